#include "engine/advice/proposals.hpp"

#include "advise/score/suitability.hpp"
#include "engine/advice/charts.hpp"
#include "engine/advice/pictures.hpp"

#include <fmt/format.h>

namespace chartlore {

Option options::no_rows() {
    return flag("no_rows",
                "Leave the rows out: a spec then names its data \"table\", for your program to fill in");
}

Recommender recommender_for(const Call& call) {
    const Format& format = **std::ranges::find_if(call.resources.formats(), [](const Format* one) {
        return one->writer() != nullptr && one->domain();
    });
    const std::string kind = *format.domain();
    const KnowledgeBasePtr kb =
        call.arguments.has("kb") ? call.knowledge_base("kb") : call.resources.built_in(kind);
    check_kind(*kb, kind, fmt::format("a table is drawn as {} charts", kind));
    if (kb->kb().needs_drawing())
        call.observer.notice(
            "these rules were learned from drawn charts, and proposals are not drawn, so rules about what is seen cannot choose among them");
    const Scorer scorer = call.resources.scorer(kb, call.domain(kind));
    return {scorer, call.resources.search_space(scorer.domain), &format};
}

std::string picture_of_proposal(Json spec, const TablePtr& data, const Format& format,
                                const std::filesystem::path& file, const Call& call) {
    constexpr double png_scale = 2;
    spec.erase("data");
    ReadContext context{.table = data, .draws = true};
    const Document document = format.read(spec, {}, context);
    return at_place({file.string()}, [&] {
        return document.renderer->picture(document.outline, picture_kind_for(file), png_scale, call.observer)
            .bytes;
    });
}

} // namespace chartlore

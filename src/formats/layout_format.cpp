#include "formats/layout_format.hpp"

#include "chart/nested.hpp"
#include "layout/geometry/metrics.hpp"
#include "layout/geometry/sketch.hpp"
#include "layout/geometry/traits.hpp"
#include "support/text.hpp"

#include <cmath>

namespace chartlore {
namespace layout {
namespace {

/// `places` gets each view's JSON pointer.
Chart chart_of(const Layout& layout, std::map<Term, std::string>& places) {
    const auto rounded = [](double value) { return std::round(100 * value) / 100; };
    const Metrics metrics = measure(layout.views);
    Json chart = metrics_json({rounded(metrics.mar), rounded(metrics.waar), metrics.topology});
    if (layout.factors.contains("coordination"))
        chart["coordination"] = split(layout.factors.at("coordination"), '+');
    const std::vector<Traits> traits = traits_of(layout.views);
    for (std::size_t v = 0; v < traits.size(); ++v) {
        const std::string id = "view" + std::to_string(v + 1);
        places[Term::text(id)] = layout.views[v].place;
        chart["view"].push_back(
            {{"__id__", id},
             {"type", layout.views[v].type},
             {"shape", rounded(ratio_at(shape, traits[v][shape]))},
             {"share", rounded(ratio_at(share, traits[v][share]))},
             {"twin", traits[v][twin] > 0},
             {"across", std::array{"left", "centre", "right"}.at(nearest_bin(across, traits[v][across]))},
             {"down", std::array{"top", "middle", "bottom"}.at(nearest_bin(down, traits[v][down]))}});
    }
    return chart_from_facts(facts_of_nested(chart));
}

} // namespace
} // namespace layout

Document LayoutFormat::read(const Json& spec, const SpecOrigin& origin, ReadContext& /*context*/) const {
    Document document{.drawing = {.outline = spec.dump()}};
    document.reading.chart = layout::chart_of(
        layout::checked(*layout_of(spec, 1, origin.observer), origin.observer), document.reading.places);
    return document;
}

Json LayoutFormat::picture(const Drawing& drawing) const {
    const layout::Layout boxes = layout::checked(*layout_of(Json::parse(drawing.outline), 1, {}), {});
    return {{"kind", "sketch"}, {"svg", layout::sketch_of(boxes.views)}};
}

} // namespace chartlore

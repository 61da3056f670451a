#include "advise/recommend/probes.hpp"

#include "chartlore/error.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

Query probe_query(const JsonView& request, const JsonView& fields) {
    request.allow_only({"rows", "fields", "key"});
    const std::vector<std::string> key = mapped(request.items("key"), &JsonView::text);
    Json described{{"number_rows", request["rows"].number()}};
    for (const std::string& name : mapped(request["fields"].items(), &JsonView::text)) {
        Json field = fields[name].json();
        if (!field.is_object())
            fields[name].fail("this is no field", "write an object with its type and statistics");
        field["name"] = name;
        if (contains(key, name)) field["key"] = 0;
        described["field"].push_back(std::move(field));
    }
    return query_of(described);
}

} // namespace

std::vector<std::vector<Chart>> probe_charts(const SearchSpace& space, const Scorer& scorer) {
    const std::optional<DomainFiles::File> file = scorer.domain->files().own_or_inherited("probes.json");
    if (!file) return {};
    const std::vector<Query> queries = at_place({file->name}, [&] {
        const Json json = parse_json(file->text);
        const JsonView root{json};
        return mapped(root["requests"].items(),
                      [&](const JsonView& request) { return probe_query(request, root["fields"]); });
    });
    return parallel_map(queries.size(),
                        [&](std::size_t q) { return sound_charts(queries[q], space, scorer); });
}

} // namespace chartlore

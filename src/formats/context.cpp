#include "formats/context.hpp"

#include "table/read.hpp"

namespace chartlore {

TablePtr ReadContext::table_at(const std::filesystem::path& path, const TableOptions& options) {
    const std::filesystem::path file = std::filesystem::canonical(path);
    TablePtr& known = tables[{file, options}];
    if (known) return known;
    files.insert(file);
    known = std::make_shared<SharedTable>(
        allowed.read_discreetly(path, [&] { return read_table(path, options); }), allowed.name_of(path),
        allowed.has(path) ? std::nullopt : std::optional{path});
    return known;
}

Chart chart_with_task(std::vector<Fact> facts, const std::optional<std::string>& task) {
    if (facts.empty()) throw InputError{"the chart is empty", "give its entities and attributes"};
    if (task) {
        const Term key = key_of(root_term(), "task");
        std::erase_if(facts, [&](const Fact& fact) { return fact.name == key; });
        facts.push_back({Fact::Predicate::attribute, key, root_term(), Term::text(*task)});
    }
    return chart_from_facts(facts);
}

} // namespace chartlore

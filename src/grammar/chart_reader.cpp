#include "grammar/chart_reader.hpp"

#include "chart/nested.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "vegalite/source.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

bool holds_facts(std::string_view text) {
    return text.find("entity(") != std::string_view::npos ||
           text.find("attribute(") != std::string_view::npos;
}

/// Read as a plain tree, a Gosling spec would lose its defaults and mean something else.
bool is_gosling(const Json& object) { return object.contains("tracks"); }

/// A chart of facts with the statistics of `table` in place of its own.
Chart with_statistics(const Chart& chart, vegalite::Store& table) {
    static const Term name_key = key_of(Term::text("field"), "name");
    const vegalite::Source source{&table};
    std::map<std::string, Term> ids;
    Json described{{"number_rows", table.table.rows}, {"field", Json::array()}};
    for (const Entity& entity : chart.entities) {
        const std::optional<Term> shown = value_of(entity, key_of(entity.kind, "field"));
        if (!shown || !ids.emplace(shown->label(), *shown).second) continue;
        const std::string field = vegalite::escaped_field(shown->label());
        if (table.table.find(shown->label()) == nullptr)
            throw InputError{"the data has no field " + excerpt(shown->label()),
                             suggestion(field, source.fields())};
        described["field"].push_back(source.describe(field, vegalite::Usage::category));
        described["field"].back()["__id__"] = "field " + shown->label();
    }
    std::vector<Fact> facts = facts_of_nested(described);
    for (Fact& fact : facts) {
        if (fact.name == name_key) fact.value = ids.at(fact.value.label());
    }
    for (const Fact& fact : facts_of(chart)) {
        const bool is_of_field = fact.name.label() == "field" || fact.name.label().starts_with("field.");
        if (!is_of_field && fact.name.label() != "number_rows") facts.push_back(fact);
        if (fact.name.label() != "field.interesting") continue;
        const auto name = value_of(*std::ranges::find(chart.entities, fact.owner, &Entity::id), name_key);
        if (name && ids.contains(name->label()))
            facts.push_back({fact.predicate, fact.name, Term::text("field " + name->label()), fact.value});
    }
    return chart_from_facts(facts);
}

Reading reading_of(vegalite::Imported imported) {
    return {std::move(imported.chart), std::move(imported.places), std::move(imported.missing)};
}

} // namespace

Chart ChartReader::read(const Json& chart, const fs::path& folder) {
    if (chart.is_string() && holds_facts(chart.get_ref<const std::string&>()))
        return read_text(chart.get_ref<const std::string&>());
    if (!chart.is_string() && !vegalite::is_spec(chart)) return read_inline(chart);
    Document document = chart.is_string() ? open(folder / chart.get<std::string>()) : open(chart, folder, "");
    at_place({document.name}, [&] { check_fields(document.reading); });
    return std::move(document.reading.chart);
}

Document ChartReader::open(const fs::path& path) {
    const std::string text = read_file(path);
    files_.insert(fs::canonical(path));
    return at_place({path.string()}, [&]() -> Document {
        // No fact starts with a bracket, whatever the file is called.
        const bool is_json =
            extension_of(path) == ".json" || trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
        if (!is_json) return {path.string(), {read_text(text)}};
        const Json json = parse_json(text);
        return vegalite::is_spec(json) ? open(json, path.parent_path(), path.string())
                                       : Document{path.string(), {read_inline(json)}};
    });
}

Document ChartReader::open(const Json& spec, const fs::path& folder, const std::string& name) {
    const Observer named{
        [&](const std::string& text) { observer_.notice(name.empty() ? text : name + ": " + text); }};
    Json whole = spec;
    if (task_) vegalite::set_note(whole, "task", *task_);
    const vegalite::BoundSpec bound = data_.bind(whole, folder, named);
    vegalite::Imported imported = vegalite::import_spec(bound);
    for (const std::string& notice : imported.notices) named.notice(notice);
    Document document{.name = name,
                      .spec = std::move(whole),
                      .outline = bound.spec,
                      .defaults = std::move(imported.defaults)};
    document.reading = reading_of(std::move(imported));
    document.read_variant = [stores = bound.stores](const Json& outline) {
        return reading_of(vegalite::import_spec({outline, stores}));
    };
    return document;
}

bool ChartReader::has_read(const fs::path& path) const {
    const fs::path file = fs::weakly_canonical(path);
    return files_.contains(file) || data_.has_read(file);
}

Chart ChartReader::read_inline(const Json& chart) {
    if (chart.is_object()) {
        if (is_gosling(chart) || chart.contains("$schema"))
            throw InputError{"this spec is of a grammar that cannot be read",
                             "give Vega-Lite, Draco's facts or its nested form"};
        return assemble(facts_of_nested(chart));
    }
    if (!chart.is_array()) {
        throw InputError{fmt::format("a JSON {} is not a chart", chart.type_name()),
                         "give a list of facts, a nested object or a path"};
    }
    std::vector<Fact> facts;
    for (std::size_t i = 0; i < chart.size(); ++i) {
        try {
            if (!chart[i].is_string()) {
                throw InputError{fmt::format("a JSON {} is not a fact", chart[i].type_name()),
                                 "write facts as text"};
            }
            fact_reader_.read(chart[i].get_ref<const std::string&>(), facts);
        } catch (const InputError& error) {
            throw error.within({.part = fmt::format("fact {}", i + 1)});
        }
    }
    return assemble(std::move(facts));
}

Chart ChartReader::read_text(std::string_view text) {
    std::vector<Fact> facts;
    fact_reader_.read(text, facts);
    return assemble(std::move(facts));
}

Chart ChartReader::assemble(std::vector<Fact> facts) {
    if (facts.empty()) throw InputError{"the chart is empty", "give its entities and attributes"};
    static const Term misspelt = key_of(Term::text("field"), "unqiue");
    static const Term meant = key_of(Term::text("field"), "unique");
    bool corrected = false;
    for (Fact& fact : facts) {
        if (fact.name != misspelt) continue;
        fact.name = meant;
        corrected = true;
    }
    if (corrected) ++respelt_;
    if (task_) {
        const Term key = key_of(root_term(), "task");
        std::erase_if(facts, [&](const Fact& fact) { return fact.name == key; });
        facts.push_back({Fact::Predicate::attribute, key, root_term(), Term::text(*task_)});
    }
    const Chart chart = chart_from_facts(facts);
    return data_.replacement() ? with_statistics(chart, *data_.replacement()) : chart;
}

} // namespace chartlore

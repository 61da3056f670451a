#include "formats/reader/chart_reader.hpp"

#include "chart/nested.hpp"
#include "formats/gosling/check.hpp"
#include "formats/gosling/import.hpp"
#include "formats/vegalite/source.hpp"
#include "layout/chart.hpp"
#include "layout/read.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/bytes.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

bool holds_facts(std::string_view text) {
    return text.find("entity(") != std::string_view::npos ||
           text.find("attribute(") != std::string_view::npos;
}

/// Draco's nested form describes a chart, but nothing draws it, so there is no spec to edit.
bool is_dracos(const Chart& chart) {
    static const Term key = key_of(Term::text("encoding"), "channel");
    return std::ranges::any_of(chart.entities,
                               [](const Entity& entity) { return value_of(entity, key).has_value(); });
}

/// "peaks.stats.json" for "peaks.json" and for "peaks.gos.json".
fs::path statistics_beside(fs::path spec) {
    spec.replace_extension();
    if (spec.extension() == ".gos" || spec.extension() == ".gosling") spec.replace_extension();
    return spec += ".stats.json";
}

Chart with_task(std::vector<Fact> facts, const std::optional<std::string>& task) {
    if (facts.empty()) throw InputError{"the chart is empty", "give its entities and attributes"};
    if (task) {
        const Term key = key_of(root_term(), "task");
        std::erase_if(facts, [&](const Fact& fact) { return fact.name == key; });
        facts.push_back({Fact::Predicate::attribute, key, root_term(), Term::text(*task)});
    }
    return chart_from_facts(facts);
}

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

/// Boxes cannot be changed one by one, so there is no spec to edit.
Document open_layout(const Json& json, const Observer& observer) {
    Document document{.grammar = Grammar::layout};
    document.reading.chart = layout::chart_of(layout::layout_of(json, observer), document.reading.places);
    return document;
}

std::string read_standard_input() {
    const std::string text = read_bytes("-").data;
    require_utf8(text);
    return std::string{without_byte_order_mark(text)};
}

Reading reading_of(vegalite::Imported imported) {
    return {std::move(imported.chart), std::move(imported.places), std::move(imported.missing)};
}

} // namespace

Document ChartReader::read_document(const Json& chart, const fs::path& folder) {
    if (chart.is_string() && holds_facts(chart.get_ref<const std::string&>()))
        return {.reading = {read_text(chart.get_ref<const std::string&>())}};
    const auto checked = [](Document document) {
        for (MissingField& missing : document.reading.missing) {
            if (!document.drawing.withheld_files().empty()) missing.known.clear();
        }
        at_place({document.name}, [&] { check_fields(document.reading); });
        return document;
    };
    if (!chart.is_string()) return checked(open(chart, folder, ""));
    const fs::path file =
        (chart == "-" ? folder / "." : folder) / chart.get<std::string>(); // not standard input
    return allowed().read_discreetly(file, [&] { return checked(open(file)); });
}

Document ChartReader::open(const fs::path& path) {
    std::string text = path == "-" ? at_place({table_name(path)}, read_standard_input) : read_file(path);
    files_.insert(fs::weakly_canonical(path));
    const bool is_allowed = allowed().has(path);
    Document document = at_place({path.string()}, [&]() -> Document {
        if (contains(std::array{".csv", ".tsv"}, extension_of(path)))
            throw InputError{"this is a table, and no chart", "name a chart, and give the table with --data"};
        // No fact starts with a bracket, whatever the file is called.
        const bool is_json =
            extension_of(path) == ".json" || trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
        if (!is_json) return {path.string(), {read_text(text)}};
        return open_json(parse_json(text), path.parent_path(), path.string(),
                         is_allowed ? observer_ : Observer{});
    });
    document.text = std::move(text);
    document.drawing.origin = table_name(allowed().name_of(path));
    if (!is_allowed) document.drawing.outside_file = path;
    return document;
}

Document ChartReader::open(const Json& spec, const fs::path& folder, const std::string& name) {
    return open_json(spec, folder, name, observer_);
}

Document ChartReader::open_json(const Json& spec, const fs::path& folder, const std::string& name,
                                const Observer& observer) {
    if (!spec.is_structured()) {
        throw InputError{fmt::format("a JSON {} is not a chart", spec.type_name()),
                         "give a spec, a list of facts or a path"};
    }
    const Observer named{
        [&](const std::string& text) { observer.notice(name.empty() ? text : name + ": " + text); }};
    const bool is_list_of_facts = spec.is_array() && (spec.empty() || !spec.front().is_structured());
    Document document = is_list_of_facts          ? Document{.reading = {read_list(spec)}}
                        : gosling::is_spec(spec)  ? open_gosling(spec, name, named)
                        : layout::is_layout(spec) ? open_layout(spec, named)
                        : vegalite::is_spec(spec) ? open_vega_lite(spec, folder, named)
                                                  : open_tree(spec);
    document.name = name;
    if (document.grammar == Grammar::gosling || document.grammar == Grammar::layout)
        document.drawing.outline = spec.dump();
    document.drawing.grammar = document.grammar;
    return document;
}

Document ChartReader::open_vega_lite(Json spec, const fs::path& folder, const Observer& observer) {
    if (task_) vegalite::set_note(spec, "task", *task_);
    const vegalite::BoundSpec bound = data_.bind(spec, folder, observer);
    vegalite::Imported imported = vegalite::import_spec(bound);
    for (const std::string& notice : imported.notices) observer.notice(notice);
    Document document{.grammar = Grammar::vega_lite,
                      .spec = std::move(spec),
                      .outline = bound.spec,
                      .defaults = std::move(imported.defaults)};
    document.reading = reading_of(std::move(imported));
    document.drawing = {Grammar::vega_lite, bound.spec.dump(), bound.stores};
    document.read_variant = [stores = bound.stores](const Json& outline) {
        return reading_of(vegalite::import_spec({outline, stores}));
    };
    return document;
}

Document ChartReader::open_gosling(const Json& spec, const std::string& name, const Observer& observer) {
    if (data_.replacement()) throw InputError{"a Gosling spec names its own data", "leave out the table"};
    Json given = statistics_.given();
    if (const fs::path beside = statistics_beside(name);
        given.is_null() && !name.empty() && fs::exists(beside)) {
        given = allowed().read_discreetly(beside, [&] {
            return at_place({beside.string()},
                            [&] { return gosling::Statistics{read_json(beside)}.given(); });
        });
        files_.insert(fs::canonical(beside));
    }
    if (task_) given["task"] = *task_;
    const gosling::Statistics statistics{given};
    gosling::Imported imported = gosling::import_spec(spec, statistics);
    for (const std::string& notice : imported.notices) observer.notice(notice);
    const auto read_variant = [statistics](const Json& outline) {
        gosling::Imported variant = gosling::import_spec(outline, statistics);
        return Reading{std::move(variant.chart), std::move(variant.places)};
    };
    return {.reading = {std::move(imported.chart), std::move(imported.places)},
            .grammar = Grammar::gosling,
            .spec = spec,
            .statistics = given,
            .outline = spec,
            .read_variant = read_variant};
}

Document ChartReader::open_tree(const Json& tree) {
    Chart chart = assemble(facts_of_nested(tree));
    if (is_dracos(chart)) return {.reading = {std::move(chart)}};
    const auto read_variant = [task = task_](const Json& outline) {
        Reading reading;
        reading.chart = with_task(facts_of_nested(outline, &reading.places), task);
        return reading;
    };
    return {.reading = read_variant(tree),
            .grammar = Grammar::tree,
            .spec = tree,
            .outline = tree,
            .read_variant = read_variant};
}

bool ChartReader::has_read(const fs::path& path) const {
    const fs::path file = fs::weakly_canonical(path);
    return files_.contains(file) || data_.has_read(file);
}

Chart ChartReader::read_list(const Json& chart) {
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
    static const Term misspelt = key_of(Term::text("field"), "unqiue");
    static const Term meant = key_of(Term::text("field"), "unique");
    bool corrected = false;
    for (Fact& fact : facts) {
        if (fact.name != misspelt) continue;
        fact.name = meant;
        corrected = true;
    }
    if (corrected) ++respelt_;
    const Chart chart = with_task(std::move(facts), task_);
    return data_.replacement() ? with_statistics(chart, *data_.replacement()) : chart;
}

} // namespace chartlore

#include "grammar/chart_reader.hpp"

#include "grammar/nested.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/json.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

bool holds_facts(std::string_view text) {
    return text.find("entity(") != std::string_view::npos ||
           text.find("attribute(") != std::string_view::npos;
}

/// Read as plain trees, these grammars would lose their defaults and mean something else.
bool is_foreign_spec(const Json& object) {
    const auto has_object = [&](const char* key) { return object.contains(key) && object[key].is_object(); };
    return object.contains("$schema") || object.contains("tracks") ||
           (object.contains("mark") && has_object("encoding"));
}

} // namespace

Chart ChartReader::read(const Json& chart, const fs::path& folder) {
    if (!chart.is_string()) return read_inline(chart);
    const auto& text = chart.get_ref<const std::string&>();
    return holds_facts(text) ? read_text(text) : read_file(folder / text);
}

Chart ChartReader::read_file(const fs::path& path) {
    const std::string text = chartlore::read_file(path);
    files_.insert(fs::canonical(path));
    return at_place({path.string()}, [&] {
        return extension_of(path) == ".json" ? read_inline(parse_json(text)) : read_text(text);
    });
}

bool ChartReader::has_read(const fs::path& path) const { return files_.contains(fs::weakly_canonical(path)); }

Chart ChartReader::read_inline(const Json& chart) {
    if (chart.is_object()) {
        if (is_foreign_spec(chart)) {
            throw InputError{"Vega-Lite and Gosling specs cannot be read",
                             "give Draco's facts or its nested form"};
        }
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
    return chart_from_facts(facts);
}

} // namespace chartlore

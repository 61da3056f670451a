#include "advise/demand.hpp"

#include "chart/term.hpp"
#include "formats/vegalite/channel.hpp"
#include "formats/vegalite/fields.hpp"
#include "support/error.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

using vegalite::is_among;
using vegalite::Words;

/// The values that each key may have, apart from `field`, and a number of bins.
const std::map<std::string, Words>& vocabulary() {
    static const std::map<std::string, Words> values{
        {"mark", {"point", "bar", "line", "area", "tick", "rect", "text", "arc", "boxplot"}},
        {"channel",
         {"x", "y", "color", "size", "shape", "detail", "text", "row", "column", "facet", "opacity"}},
        {"aggregate", {"count", "mean", "median", "sum", "min", "max", "stdev", "distinct", "any"}},
        {"scale", {"linear", "log", "symlog", "sqrt", "ordinal", "categorical"}},
        {"stack", {"zero", "normalize", "center", "any"}},
        {"zero", {"true", "false"}},
        {"bin", {"any"}}};
    return values;
}

using Tests = std::vector<std::pair<std::string, std::string>>;

/// All that a word on its own could mean.
Tests meanings_of(const std::string& word, const Table& table) {
    Tests meanings;
    if (table.find(word) != nullptr) meanings.emplace_back("field", word);
    if (is_among(word, "aggregate stack bin")) meanings.emplace_back(word, "any");
    if (word == "zero") meanings.emplace_back(word, "true");
    for (const char* key : {"mark", "channel", "aggregate", "scale"}) {
        const bool repeats_the_mark = word == "text" && std::string_view{key} == "channel";
        if (word != "any" && !repeats_the_mark && contains(vocabulary().at(key), word))
            meanings.emplace_back(key, word);
    }
    return meanings;
}

Tests tests_of(const std::string& term, const Table& table) {
    const std::size_t equals = term.find('=');
    if (equals == std::string::npos || table.find(term) != nullptr) {
        const Tests meanings = meanings_of(term, table);
        if (meanings.size() == 1) return meanings;
        if (!meanings.empty()) {
            throw InputError{excerpt(term) + " is both a column and a word of Chartlore's",
                             fmt::format("write field={0} or {1}={2}", term, meanings.back().first,
                                         meanings.back().second)};
        }
        Words known = mapped(table.columns, &Column::name);
        for (const char* key : {"mark", "channel", "aggregate", "scale"}) append(known, vocabulary().at(key));
        const auto meant = likely_meant(term, known);
        throw InputError{excerpt(term) + " is no column, mark, channel, aggregate or scale",
                         meant ? suggestion(term, known) : "see --help for the forms"};
    }
    const std::string key{trimmed(term.substr(0, equals))};
    const std::string value{trimmed(term.substr(equals + 1))};
    if (key == "field") return {{key, column_called(value, table).name}};
    if (contains(vocabulary().at("channel"), key))
        return {{"channel", key}, {"field", column_called(value, table).name}};
    const auto values = vocabulary().find(key);
    if (values == vocabulary().end())
        throw InputError{"unknown key " + excerpt(key),
                         "use mark, field, channel, aggregate, scale, bin, stack, zero or a channel"};
    const bool is_count = key == "bin" && value.size() <= 4 &&
                          value.find_first_not_of("0123456789") == std::string::npos && value > "0" &&
                          value[0] != '0';
    if (!is_count && !contains(values->second, value))
        throw InputError{fmt::format("unknown {} {}", key, excerpt(value)),
                         key == "bin" ? "give a number of bins" : suggestion(value, values->second)};
    return {{key, value}};
}

Demand channel_demand(const vegalite::Channel& channel, const Table& table) {
    Demand demand{.text = "the spec's " + channel.place};
    auto& tests = demand.tests;
    tests["channel"] = channel.name == "facet" ? "column" : *vegalite::chart_channel(channel.name);
    if (!channel.field.empty() && channel.aggregate != "count") {
        tests["field"] = at_place({.part = "at " + channel.place + "/field"}, [&] {
            const Column* column = vegalite::column_of(channel.definition, table);
            return (column != nullptr ? *column : column_called(vegalite::field_name(channel.field), table))
                .name;
        });
    }
    const Json& stated = channel.definition;
    if (!channel.aggregate.empty()) tests["aggregate"] = channel.aggregate;
    if (channel.has_bins()) tests["bin"] = "any";
    if (stated.value("stack", Json{}).is_string()) tests["stack"] = stated["stack"];
    if (channel.scale("zero").is_boolean()) tests["zero"] = channel.scale("zero").dump();
    if (is_among(tests["channel"], "row col column")) return demand;
    if (stated.contains("type") && channel.is_discrete())
        tests["scale"] = channel.type == "nominal" && tests["channel"] == "color" ? "categorical" : "ordinal";
    if (stated.contains("type") && !channel.is_discrete()) tests["scale"] = "linear";
    const Json scale = channel.scale("type");
    if (scale.is_string() && is_among(scale.get<std::string>(), "log symlog sqrt pow"))
        tests["scale"] = scale;
    return demand;
}

std::string literal_of(const std::string& key, const std::string& value) {
    const std::string term = value == "any" && key != "field" ? "_" : Term::text(value).asp();
    if (key == "mark") return fmt::format("_mark(_,{})", term);
    if (key == "field") return fmt::format("attribute(((encoding;facet),field),E,{})", term);
    if (key == "channel")
        return fmt::format("_channel(E,{})", value == "facet"    ? "(row;col)"
                                             : value == "column" ? "col"
                                                                 : term);
    if (key == "scale") return fmt::format("_scale(E,{})", term);
    if (key == "bin")
        return fmt::format("attribute(((encoding;facet),binning),E,{})", value == "any" ? "_" : value);
    if (key == "zero") return value == "true" ? "_from_zero(E)" : "_continuous(E), not _from_zero(E)";
    return fmt::format("attribute((encoding,{}),E,{})", key, term);
}

} // namespace

std::optional<std::string> Demand::field() const {
    return tests.contains("field") ? std::optional{tests.at("field")} : std::nullopt;
}

const Column& column_called(const std::string& name, const Table& table) {
    if (const Column* column = table.find(name)) return *column;
    if (contains(table.skipped, name))
        throw InputError{"the column " + excerpt(name) + " has nothing to chart", "choose another"};
    throw InputError{"the table has no column " + excerpt(name),
                     suggestion(name, mapped(table.columns, &Column::name))};
}

Demand parse_demand(const std::string& text, bool is_prohibition, const Table& table) {
    Demand demand{fmt::format("{} {}", is_prohibition ? "--forbid" : "--require", text), is_prohibition};
    at_place({.part = demand.text}, [&] {
        for (std::string rest = text; !rest.empty() || demand.tests.empty();) {
            // A column's name may hold commas, if it comes last.
            const std::string tail = rest.substr(rest.find('=') + 1);
            const bool is_one = table.find(rest) != nullptr ||
                                (table.find(tail) != nullptr && rest.find(',') > rest.find('='));
            const std::size_t end = is_one ? rest.size() : std::min(rest.find(','), rest.size());
            for (const auto& [key, value] : tests_of(std::string{trimmed(rest.substr(0, end))}, table)) {
                if (!demand.tests.emplace(key, value).second)
                    throw InputError{fmt::format("it names more than one {}", key),
                                     "give each as an option of its own"};
            }
            rest.erase(0, end + 1);
        }
    });
    return demand;
}

std::vector<Demand> demands_of(const Json& partial, const Table& table) {
    const JsonView spec{partial};
    for (const char* key : {"layer", "concat", "hconcat", "vconcat", "facet", "repeat", "transform"}) {
        if (spec.has(key))
            spec[key].fail("only one mark, with no transform, can be completed",
                           "give a whole chart with --near");
    }
    std::vector<Demand> demands;
    if (spec.has("mark") && (!spec["mark"].json().is_object() || spec["mark"].has("type"))) {
        const JsonView type = spec["mark"].json().is_object() ? spec["mark"]["type"] : spec["mark"];
        const std::string mark = type.one_of(vegalite::mark_names(), "mark");
        demands.push_back({"the spec's " + type.path(),
                           false,
                           {{"mark", mark == "arc" ? mark : vegalite::chart_mark(mark)}}});
    }
    if (spec.has("encoding")) spec["encoding"].allow_only(vegalite::channel_names());
    for (const auto& [name, definition] : spec.members("encoding")) {
        if (!vegalite::chart_channel(name) || definition.json().is_null()) continue;
        Demand demand = channel_demand(vegalite::channel_of(name, definition), table);
        // A channel that is set to a constant is taken.
        if (definition.has("value") || definition.has("datum"))
            demand = {demand.text, true, {{"channel", demand.tests["channel"]}}};
        demands.push_back(demand);
    }
    return demands;
}

std::string demand_rules(std::span<const Demand> demands) {
    std::string rules;
    for (std::size_t d = 0; d < demands.size(); ++d) {
        rules += fmt::format("_met({}) :- _shown(E)", d);
        for (const auto& [key, value] : demands[d].tests) rules += ", " + literal_of(key, value);
        rules += fmt::format(".\nfault(demand({0}),root) :- {1}_met({0}).\n", d,
                             demands[d].is_prohibition ? "" : "not ");
        for (const auto& [key, value] : demands[d].tests) {
            const bool is_offer = key == "zero" || (!demands[d].is_prohibition && key != "field" &&
                                                    (key == "bin" || value != "any"));
            const std::string offered = is_among(value, "column facet") ? "col"
                                        : key == "bin"                  ? value
                                                                        : Term::text(value).asp();
            if (is_offer) rules += fmt::format("_asked({},{}).\n", key, offered);
        }
    }
    return rules;
}

} // namespace chartlore

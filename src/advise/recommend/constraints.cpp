#include "advise/recommend/constraints.hpp"

#include "chartlore/error.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

using Words = std::vector<std::string>;

/// The values that each key may have, apart from `field`, and a number of bins.
const std::map<std::string, Words>& vocabulary() {
    static const std::map<std::string, Words> values{
        {"mark", {"point", "bar", "line", "area", "tick", "rect", "text", "arc", "boxplot"}},
        {"channel",
         {"x", "y", "color", "size", "shape", "detail", "text", "row", "column", "facet", "opacity"}},
        {"aggregate", {"count", "mean", "median", "sum", "min", "max", "stdev", "distinct", "any"}},
        {"scale", {"linear", "log", "symlog", "sqrt", "ordinal", "categorical"}},
        {"stack", {"zero", "normalize", "center", "any"}},
        {"layer", {"labels", "shares", "names", "trend", "means", "highlights", "any"}},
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
    // These yield to a column of the same name.
    if (meanings.empty() && word != "any" && (word == "layer" || contains(vocabulary().at("layer"), word)))
        meanings.emplace_back("layer", word == "layer" ? "any" : word);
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
        static const std::map<std::string, std::string> everyday{
            {"pie", "arc"},     {"scatter", "point"}, {"histogram", "bin"}, {"heatmap", "rect"},
            {"box", "boxplot"}, {"average", "mean"},  {"total", "sum"},     {"colour", "color"}};
        if (everyday.contains(term))
            throw InputError{excerpt(term) + " is not Vega-Lite's word", "write " + everyday.at(term)};
        const auto meant = likely_meant(term, known);
        throw InputError{excerpt(term) + " is no column, mark, channel, aggregate or scale",
                         meant ? suggestion(term, known)
                               : "write a column's name, a word such as bar or log, or KEY=VALUE"};
    }
    const std::string key{trimmed(term.substr(0, equals))};
    const std::string value{trimmed(term.substr(equals + 1))};
    if (key == "field") return {{key, column_called(value, table).name}};
    if (contains(vocabulary().at("channel"), key))
        return {{"channel", key}, {"field", column_called(value, table).name}};
    const auto values = vocabulary().find(key);
    if (values == vocabulary().end())
        throw InputError{"unknown key " + excerpt(key),
                         "use mark, field, channel, aggregate, scale, bin, stack, zero, layer or a channel"};
    const bool is_count = key == "bin" && value.size() <= 4 &&
                          value.find_first_not_of("0123456789") == std::string::npos && value > "0" &&
                          value[0] != '0';
    if (!is_count && !contains(values->second, value))
        throw InputError{fmt::format("unknown {} {}", key, excerpt(value)),
                         key == "bin" ? "give a number of bins" : suggestion(value, values->second)};
    return {{key, value}};
}

/// A bin count is a number, and any other value a word.
Term test_term(const std::string& key, const std::string& value) {
    return key == "bin" && value != "any" ? Term::number(std::stoi(value)) : Term::text(value);
}

} // namespace

Constraint parse_constraint(const std::string& text, bool is_prohibition, const Table& table) {
    Constraint constraint{option(is_prohibition ? "forbid" : "require", text), is_prohibition};
    at_place({.part = constraint.text}, [&] {
        for (std::string rest = text; !rest.empty() || constraint.tests.empty();) {
            // A column's name may hold commas, if it comes last.
            const std::string tail = rest.substr(rest.find('=') + 1);
            const bool is_one = table.find(rest) != nullptr ||
                                (table.find(tail) != nullptr && rest.find(',') > rest.find('='));
            const std::size_t end = is_one ? rest.size() : std::min(rest.find(','), rest.size());
            for (const auto& [key, value] : tests_of(std::string{trimmed(rest.substr(0, end))}, table)) {
                if (!constraint.tests.emplace(key, value).second)
                    throw InputError{fmt::format("it names more than one {}", key),
                                     "give each as an option of its own"};
            }
            rest.erase(0, end + 1);
        }
    });
    return constraint;
}

std::vector<Fact> constraint_facts(std::span<const Constraint> constraints,
                                   const std::function<Term(const std::string&)>& field_term) {
    std::vector<Fact> facts;
    const auto state = [&](Term key, Term value) {
        facts.push_back({Fact::Predicate::attribute, key, root_term(), value});
    };
    for (std::size_t c = 0; c < constraints.size(); ++c) {
        const Term number = Term::number(static_cast<double>(c));
        state(Term::function("constraint", {number}),
              Term::text(constraints[c].is_prohibition ? "forbidden" : "required"));
        for (const auto& [key, value] : constraints[c].tests)
            state(Term::function("test", {number, Term::text(key)}),
                  key == "field" ? field_term(value) : test_term(key, value));
    }
    return facts;
}

} // namespace chartlore

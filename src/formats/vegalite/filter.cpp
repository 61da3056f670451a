#include "formats/vegalite/filter.hpp"

#include "formats/vegalite/vocabulary.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/time_unit.hpp"

#include <cmath>

namespace chartlore::vegalite {
namespace {

using MaybeTest = std::optional<RowTest>;

MaybeTest negated(const MaybeTest& test) {
    if (!test) return std::nullopt;
    return [inner = *test](std::size_t row) { return !inner(row); };
}

MaybeTest combined(const std::vector<MaybeTest>& tests, bool needs_all) {
    if (contains(mapped(tests, &MaybeTest::has_value), false)) return std::nullopt;
    return [tests, needs_all](std::size_t row) {
        const auto decides = [&](const MaybeTest& test) { return (*test)(row) != needs_all; };
        return std::ranges::any_of(tests, decides) != needs_all;
    };
}

/// A column, or one part of its times.
struct Operand {
    const Column* column = nullptr;
    std::string part;

    [[nodiscard]] double at(std::size_t row) const {
        const double value = column->values[row];
        return part.empty() || std::isnan(value) ? value : time_part(value, part);
    }

    /// The constant in the terms of `at`, if it is of the same type.
    [[nodiscard]] std::optional<double> code_of(const Json& constant) const {
        if (constant.is_number() && (column->type == FieldType::number || !part.empty()))
            return constant.get<double>();
        if (constant.is_boolean() && column->type == FieldType::boolean) return constant.get<bool>() ? 1 : 0;
        if (!constant.is_string() || column->type != FieldType::string) return std::nullopt;
        const auto label = std::ranges::find(column->labels, constant.get<std::string>());
        return static_cast<double>(label - column->labels.begin());
    }
};

std::optional<Operand> operand_of(const Column* column, std::string_view unit) {
    if (column == nullptr) return std::nullopt;
    if (unit.empty()) return Operand{column};
    const std::vector<std::string_view> parts = time_parts(unit);
    if (parts.size() != 1 || column->type != FieldType::datetime) return std::nullopt;
    return Operand{column, std::string{parts.front()}};
}

/// `relation` is "equal", "lt", "lte", "gt" or "gte".
MaybeTest comparison(const Operand& operand, const std::string& relation, const Json& constant) {
    if (constant.is_null() && relation == "equal")
        return [operand](std::size_t row) { return std::isnan(operand.at(row)); };
    const std::optional<double> code = operand.code_of(constant);
    if (!code || (constant.is_string() && relation != "equal")) return std::nullopt;
    const bool below = relation.starts_with("lt");
    const bool above = relation.starts_with("gt");
    const bool equal = relation != "lt" && relation != "gt";
    return [=](std::size_t row) {
        const double stored = operand.at(row);
        const double value = std::isnan(stored) && (below || above) ? 0 : stored; // as JavaScript orders null
        return (below && value < *code) || (above && value > *code) || (equal && value == *code);
    };
}

MaybeTest field_predicate(const Json& filter, const ColumnLookup& column_named) {
    const Json unit = filter.value("timeUnit", Json(""));
    if (!filter["field"].is_string() || !unit.is_string()) return std::nullopt;
    const Words path = field_path(filter["field"].get<std::string>());
    const auto operand =
        operand_of(path.size() == 1 ? column_named(path.front()) : nullptr, unit.get<std::string>());
    if (!operand) return std::nullopt;
    for (const char* relation : {"equal", "lt", "lte", "gt", "gte"}) {
        if (filter.contains(relation)) return comparison(*operand, relation, filter[relation]);
    }
    if (filter.contains("valid")) {
        const MaybeTest is_missing = comparison(*operand, "equal", nullptr);
        return filter["valid"] == false ? is_missing : negated(is_missing);
    }
    if (filter.contains("oneOf") && filter["oneOf"].is_array()) {
        const auto equals = [&](const Json& value) { return comparison(*operand, "equal", value); };
        return combined(mapped(filter["oneOf"], equals), false);
    }
    const Json range = filter.value("range", Json{});
    if (!range.is_array() || range.size() != 2) return std::nullopt;
    std::vector<MaybeTest> ends;
    if (!range[0].is_null()) ends.push_back(comparison(*operand, "gte", range[0]));
    if (!range[1].is_null()) ends.push_back(comparison(*operand, "lte", range[1]));
    return combined(ends, true);
}

/// The pieces of an expression between the occurrences of `mark` that are in no string or bracket.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view mark) {
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    int depth = 0;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (quote != 0) {
            if (c == quote) quote = 0;
        } else if (c == '\'' || c == '"') {
            quote = c;
        } else if (c == '(' || c == '[' || c == ')' || c == ']') {
            depth += c == '(' || c == '[' ? 1 : -1;
        } else if (depth == 0 && i >= start && text.substr(i).starts_with(mark)) {
            pieces.push_back(trimmed(text.substr(start, i - start)));
            start = i + mark.size();
        }
    }
    pieces.push_back(trimmed(text.substr(start)));
    return pieces;
}

/// `datum.name`, `datum['name']`, or the `year` of either.
std::optional<Operand> operand_in(std::string_view text, const ColumnLookup& column_named) {
    std::string_view unit;
    if (text.starts_with("year(") && text.ends_with(')')) {
        unit = "year";
        text = text.substr(5, text.size() - 6);
    }
    const Words path = field_path(text);
    if (path.size() != 2 || path.front() != "datum") return std::nullopt;
    const bool is_quoted = text.ends_with("']") || text.ends_with("\"]");
    if (!is_quoted && text.find_first_of(" +-*/%[") != std::string_view::npos) return std::nullopt;
    return operand_of(column_named(path.back()), unit);
}

MaybeTest expression(std::string_view text, const ColumnLookup& column_named, int depth) {
    if (depth > 32 || text.find('\\') != std::string_view::npos) return std::nullopt;
    const auto inner = [&](std::string_view piece) { return expression(piece, column_named, depth + 1); };
    for (const std::string_view connective : {"||", "&&"}) {
        if (const auto pieces = pieces_of(text, connective); pieces.size() > 1)
            return combined(mapped(pieces, inner), connective == "&&");
    }
    static const std::vector<std::pair<std::string_view, std::string>> relations{
        {"!==", "equal"}, {"===", "equal"}, {"!=", "equal"}, {"==", "equal"},
        {"<=", "lte"},    {">=", "gte"},    {"<", "lt"},     {">", "gt"}};
    for (const auto& [mark, relation] : relations) {
        const auto sides = pieces_of(text, mark);
        if (sides.size() != 2) continue;
        const auto operand = operand_in(sides[0], column_named);
        const Json constant = Json::parse(replaced(std::string{sides[1]}, "'", "\""), nullptr, false);
        if (!operand || !constant.is_primitive() || constant.is_discarded()) return std::nullopt;
        const MaybeTest test = comparison(*operand, relation, constant);
        return mark.starts_with('!') ? negated(test) : test;
    }
    if (!text.starts_with('(') || !text.ends_with(')')) return std::nullopt;
    return inner(trimmed(text.substr(1, text.size() - 2)));
}

} // namespace

std::optional<RowTest> row_test(const Json& filter, const ColumnLookup& column_named) {
    if (filter.is_string()) return expression(trimmed(filter.get_ref<const std::string&>()), column_named, 0);
    if (!filter.is_object()) return std::nullopt;
    const auto inner = [&](const Json& part) { return row_test(part, column_named); };
    if (filter.contains("not")) return negated(inner(filter["not"]));
    if (filter.contains("and")) return combined(mapped(filter["and"], inner), true);
    if (filter.contains("or")) return combined(mapped(filter["or"], inner), false);
    if (filter.contains("field")) return field_predicate(filter, column_named);
    // An empty selection keeps every row, unless it is told to keep none.
    if (filter.contains("param") && filter.value("empty", Json(true)) == true)
        return [](std::size_t) { return true; };
    return std::nullopt;
}

} // namespace chartlore::vegalite

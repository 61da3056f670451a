#include "table/json_text.hpp"

#include "support/json.hpp"
#include "support/json_source.hpp"
#include "support/option.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "table/json_rows.hpp"
#include "table/json_shapes.hpp"

#include <map>

namespace chartlore {
namespace {

/// Python's words for numbers that JSON lacks, as texts of the same length that a table takes for gaps.
std::optional<std::string> with_strict_numbers(std::string_view text) {
    static const std::map<std::string_view, std::string_view> words{
        {"NaN", R"("" )"}, {"Infinity", R"("inf"   )"}, {"-Infinity", R"("-inf"   )"}};
    if (text.find("NaN") == std::string_view::npos && text.find("Infinity") == std::string_view::npos)
        return std::nullopt;
    std::string strict{text};
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        end = end_of_json_token(text, at);
        if (const auto word = words.find(text.substr(at, end - at)); word != words.end())
            strict.replace(at, end - at, word->second);
    }
    return strict == text ? std::nullopt : std::optional{strict};
}

Json parse_line(std::string_view text, std::size_t line) {
    try {
        const std::optional<std::string> strict = with_strict_numbers(text);
        return parse_json(strict ? *strict : text);
    } catch (const InputError& error) {
        throw error.moved_to({.line = line, .column = error.place().column});
    }
}

bool has_object_on_each_line(std::string_view text) {
    text = trimmed(text);
    const std::size_t end = text.find('\n');
    const std::string_view first = trimmed(text.substr(0, end));
    return end != std::string_view::npos && first.starts_with('{') && first.ends_with('}') &&
           trimmed(text.substr(end)).starts_with('{');
}

} // namespace

RawTable split_json(std::string_view text, const std::optional<std::string>& list, const Observer& observer) {
    if (trimmed(text).empty()) return {};
    if (has_object_on_each_line(text)) return split_json_lines(text, observer);
    const std::optional<std::string> strict = with_strict_numbers(text);
    if (strict) text = *strict;

    // The usual list of objects is taken row by row, so that it is never in memory as JSON.
    RowCollector collector;
    Json first_items = Json::array();
    JsonOptions options{.most_keys = SIZE_MAX}; // pandas writes a key for each row
    options.take = [&](const Json& item) {
        const bool has_lists = !first_items.empty() && first_items[0].is_array();
        if (has_lists || first_items.size() < 3) first_items.push_back(item);
        if (!has_lists) collector.add_row(item);
    };
    const Json rest = parse_json(text, options);
    if (!rest.is_array()) return split_value(rest, list, observer);
    if (list) throw InputError{"this has only one list of rows", "leave out " + option("sheet")};
    if (!first_items.empty() &&
        (first_items[0].is_array() || (first_items.size() == 2 && first_items[1].is_array())))
        return split_value(first_items, list, observer);
    RawTable table = std::move(collector).finish(observer);
    // Our parser allows comments, but JavaScript's does not.
    const bool may_have_comment =
        text.find("//") != std::string_view::npos || text.find("/*") != std::string_view::npos;
    table.is_plain = table.is_plain && !strict && (!may_have_comment || Json::accept(text));
    return table;
}

RawTable split_json_lines(std::string_view text, const Observer& observer) {
    if (trimmed(text).starts_with('[')) return split_json(text, std::nullopt, observer);
    const std::vector<std::string_view> texts = split(text, '\n');
    std::vector<std::size_t> lines;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const std::string_view row = trimmed(texts[i]);
        if (!row.empty() && !row.starts_with("//")) lines.push_back(i + 1);
    }
    // In batches, so that all threads parse but few rows are in memory as JSON.
    constexpr std::size_t batch = 2048;
    RowCollector collector;
    for (std::size_t first = 0; first < lines.size(); first += batch) {
        const auto parse = [&](std::size_t i) {
            return parse_line(texts[lines[first + i] - 1], lines[first + i]);
        };
        for (const Json& row : parallel_map(std::min(batch, lines.size() - first), parse))
            collector.add_row(row);
    }
    RawTable table = std::move(collector).finish(observer);
    table.lines = std::move(lines);
    table.is_plain = false;
    return table;
}

} // namespace chartlore

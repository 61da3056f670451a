#include "table/json_rows.hpp"

#include "support/json.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "table/numbers.hpp"
#include "table/table.hpp"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

namespace chartlore {
namespace {

constexpr const char* list_shape = R"(write the rows as [{"name": value, ...}, ...])";

std::string text_of(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_boolean()) return value.get<bool>() ? "true" : "false";
    if (value.is_number_unsigned()) return fmt::to_string(value.get<std::uint64_t>());
    if (value.is_number_integer()) return fmt::to_string(value.get<std::int64_t>());
    return value.is_number() ? number_text(value.get<double>()) : "";
}

/// What a value says of its column. A gap such as null or "NA" says nothing.
Stored kind_of(const Json& value) {
    if (value.is_number()) return Stored::numbers;
    if (value.is_boolean()) return Stored::booleans;
    if (value.is_array()) return Stored::unchartable;
    return value.is_string() && !is_gap(value.get_ref<const std::string&>()) ? Stored::strings
                                                                             : Stored::untyped;
}

Stored joined(Stored a, Stored b) {
    if (a == b || b == Stored::untyped) return a;
    if (a == Stored::untyped) return b;
    return a == Stored::unchartable || b == Stored::unchartable ? Stored::unchartable : Stored::mixed;
}

class RowCollector {
  public:
    void add_row(const Json& row) {
        const std::size_t known = table_.columns.size();
        cells_in_row_ = 0;
        if (row.is_object()) {
            add_members(row, "");
        } else {
            add_cell("data", row, false);
        }
        // To Vega, a key that is absent is not the same as null.
        const bool has_same_keys = cells_in_row_ == known && table_.columns.size() == known;
        table_.is_plain &= row.is_object() && (table_.rows == 0 || has_same_keys);
        check_size(table_.columns.size(), ++table_.rows);
    }

    TextTable finish(const Observer& observer) && {
        // A null in place of a nested object is a gap in that object's columns, and no column itself.
        std::erase_if(table_.columns, [&](const TextColumn& column) {
            return parents_.contains(column.name) && column.stored == Stored::untyped;
        });
        for (TextColumn& column : table_.columns) {
            column.cells.resize(table_.rows);
            if (column.stored == Stored::untyped) column.stored = Stored::strings;
        }
        settle_names(table_, observer);
        return std::move(table_);
    }

  private:
    void add_members(const Json& object, const std::string& prefix) {
        for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
            const std::string name = prefix + key;
            if (value.is_object()) {
                parents_.insert(name);
                table_.is_plain = false;
                add_members(value, name + '.');
            } else {
                add_cell(name, value, !prefix.empty());
            }
        }
    }

    void add_cell(const std::string& name, const Json& value, bool is_nested) {
        const auto [entry, is_new] = positions_.try_emplace(name, table_.columns.size());
        if (is_new) table_.columns.push_back({.name = name, .is_nested = is_nested});
        TextColumn& column = table_.columns[entry->second];
        if (column.cells.size() > table_.rows) {
            throw InputError{table_.place_of(table_.rows),
                             fmt::format("{} is both a key and the path to a nested key", excerpt(name)),
                             "rename one of them"};
        }
        const std::string text = text_of(value);
        column.cells.resize(table_.rows);
        column.cells.push_back(text);
        column.stored = joined(column.stored, kind_of(value));
        table_.is_plain &= !text.empty() || value.is_null();
        ++cells_in_row_;
    }

    TextTable table_;
    std::unordered_map<std::string, std::size_t> positions_;
    std::set<std::string> parents_;
    std::size_t cells_in_row_ = 0;
};

/// The rows in an answer such as {"count": 2, "results": [{...}, {...}]}.
TextTable split_wrapped_rows(const Json& json, const Observer& observer) {
    std::vector<std::string> keys;
    for (const auto& item : json.items()) {
        const Json& value = item.value();
        if (value.is_array() && !value.empty() && value.front().is_object()) keys.push_back(item.key());
    }
    if (keys.size() != 1) return split_rows(json, observer);
    observer.notice(one_line("the rows are taken from the list " + excerpt(keys.front())));
    return split_rows(json.at(keys.front()), observer);
}

Json parse_line(std::string_view text, std::size_t line) {
    try {
        return parse_json(text);
    } catch (const InputError& error) {
        throw error.moved_to({.line = line, .column = error.place().column});
    }
}

} // namespace

TextTable split_rows(const Json& rows, const Observer& observer) {
    if (!rows.is_array())
        throw InputError{fmt::format("a JSON {} is not a list of rows", rows.type_name()), list_shape};
    RowCollector collector;
    for (const Json& row : rows) collector.add_row(row);
    return std::move(collector).finish(observer);
}

TextTable split_json(std::string_view text, const Observer& observer) {
    if (trimmed(text).empty()) return {};
    RowCollector collector;
    const Json rest = parse_json(text, [&](const Json& row) { collector.add_row(row); });
    TextTable table =
        rest.is_array() ? std::move(collector).finish(observer) : split_wrapped_rows(rest, observer);
    // Our parser allows comments, but JavaScript's does not.
    const bool may_have_comment =
        text.find("//") != std::string_view::npos || text.find("/*") != std::string_view::npos;
    table.is_plain = table.is_plain && rest.is_array() && (!may_have_comment || Json::accept(text));
    return table;
}

TextTable split_json_lines(std::string_view text, const Observer& observer) {
    if (trimmed(text).starts_with('[')) return split_json(text, observer);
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
    TextTable table = std::move(collector).finish(observer);
    table.lines = std::move(lines);
    return table;
}

} // namespace chartlore

#include "table/json_rows.hpp"

#include "support/json.hpp"
#include "support/text.hpp"
#include "table/numbers.hpp"
#include "table/table.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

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

} // namespace

std::string cell_text_of(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_boolean()) return value.get<bool>() ? "true" : "false";
    if (value.is_number_unsigned()) return fmt::to_string(value.get<std::uint64_t>());
    if (value.is_number_integer()) return fmt::to_string(value.get<std::int64_t>());
    return value.is_number() ? number_text(value.get<double>()) : "";
}

void RowCollector::add_row(const Json& row) {
    const std::size_t known = table_.columns.size();
    cells_in_row_ = 0;
    if (row.is_object()) {
        add_members(row, "");
    } else {
        add_cell("data", row);
    }
    // To Vega, a key that is absent is not the same as null.
    const bool has_same_keys = cells_in_row_ == known && table_.columns.size() == known;
    table_.is_plain &= row.is_object() && (table_.rows == 0 || has_same_keys);
    check_size(table_.columns.size(), ++table_.rows);
}

RawTable RowCollector::finish(const Observer& observer) && {
    // A null in place of a nested object is a gap in that object's columns, and no column itself.
    std::erase_if(table_.columns, [&](const RawColumn& column) {
        return parents_.contains(column.name) && column.stored == Stored::untyped;
    });
    for (RawColumn& column : table_.columns) {
        if (column.rows.size() == table_.rows) column.rows = std::vector<std::uint32_t>{};
        if (column.stored == Stored::untyped) column.stored = Stored::strings;
    }
    settle_names(table_, observer);
    return std::move(table_);
}

void RowCollector::add_members(const Json& object, const std::string& prefix) {
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        const std::string name = prefix + key;
        path_.emplace_back(key);
        if (value.is_object()) {
            parents_.insert(name);
            table_.is_plain = false;
            add_members(value, name + '.');
        } else {
            add_cell(name, value);
        }
        path_.pop_back();
    }
}

void RowCollector::add_cell(const std::string& name, const Json& value) {
    const auto [entry, is_new] = positions_.try_emplace(name, table_.columns.size());
    if (is_new) table_.columns.push_back({.name = name});
    RawColumn& column = table_.columns[entry->second];
    if (is_new && path_.size() > 1) column.path.assign(path_.begin(), path_.end());
    if (!is_new && column.rows.back() == table_.rows) {
        throw InputError{table_.place_of(table_.rows),
                         fmt::format("{} is both a key and the path to a nested key", excerpt(name)),
                         "rename one of them"};
    }
    const std::string text = cell_text_of(value);
    column.rows.push_back(static_cast<std::uint32_t>(table_.rows));
    column.cells.push_back(text);
    column.stored = joined(column.stored, kind_of(value));
    table_.is_plain &= !text.empty() || value.is_null();
    ++cells_in_row_;
}

} // namespace chartlore

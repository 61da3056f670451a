#include "table/remarks.hpp"

#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/numbers.hpp"
#include "table/order.hpp"
#include "table/unicode.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace chartlore {
namespace {

/// The unit that follows the number in each of the first cells, as in "12 kg", if there is one.
std::optional<std::string_view> common_unit(const Cells& cells) {
    std::optional<std::string_view> unit;
    for (std::size_t row = 0; row < std::min<std::size_t>(cells.size(), 100); ++row) {
        const std::string_view cell = cells[row];
        if (is_gap(cell)) continue;
        const std::size_t space = cell.rfind(' ');
        if (space == std::string_view::npos || !is_number(cell.substr(0, space))) return std::nullopt;
        if (!unit) unit = cell.substr(space + 1);
        if (*unit != cell.substr(space + 1)) return std::nullopt;
    }
    return unit;
}

/// Why a column is a string though most of it looks like something else, if it does.
std::optional<std::string> why_string(const RawColumn& column, const RawTable& table) {
    const std::string start = fmt::format("the column {} is read as strings, because", excerpt(column.name));
    const auto unless = [&](std::string_view reason, FieldType type) {
        return fmt::format("{} {}; give {} if that is wrong", start, reason, type_option(column.name, type));
    };
    if (holds_versions(column)) return unless("its values look like versions", FieldType::number);
    if (holds_seasons(column)) return unless("its values look like seasons", FieldType::datetime);
    for (const FieldType type : {FieldType::number, FieldType::datetime, FieldType::boolean}) {
        const double share = share_spelt(column.cells, {.type = type, .has_periods = true});
        const double european_share =
            share_spelt(column.cells, {.type = type, .is_european = true, .has_periods = true});
        if (std::max(share, european_share) <= 0.5) continue;
        const ColumnReading reading = read_cells(
            column.cells, {.type = type, .is_european = european_share > share, .has_periods = true});
        if (!reading.stray && reading.percent)
            return unless("it mixes percentages with larger numbers", type);
        if (!reading.stray) return std::nullopt;
        const std::string_view cell = column.cells[*reading.stray];
        const bool is_code = type == FieldType::number && read_number(cell, false).value_or(Number{}).is_code;
        const std::string stray =
            fmt::format("{} {} in {} is", start, excerpt(cell), table.where(column.row_of(*reading.stray)));
        if (is_code) return stray + " a code";
        constexpr std::size_t longest_marker = 30;
        return fmt::format("{} not a {} like the others{}", stray, name_of(type),
                           cell.size() > longest_marker
                               ? ""
                               : "; give " + option("missing", std::string{cell}) + " if it means no value");
    }
    if (const std::optional<std::string_view> unit = common_unit(column.cells))
        return fmt::format("{} its numbers end in {}; move a unit to the name", start, excerpt(*unit));
    if (table.delimiter == ',' && table.columns.size() == 1 && std::ranges::count(column.name, ' ') > 0 &&
        std::ranges::count(column.cells[0], ' ') >= std::ranges::count(column.name, ' '))
        return "the table is read as one column; give " + option("delimiter", " ") +
               " if spaces part its cells";
    return std::nullopt;
}

/// Two categories that differ only in case, in the width of letters, in spaces round them or in a full stop,
/// if there are any.
std::optional<std::string> near_twins(const std::vector<std::string>& labels, const std::string& name) {
    if (labels.size() > 100) return std::nullopt; // Free text has many by chance.
    std::map<std::string, const std::string*> seen;
    for (const std::string& label : labels) {
        std::string key = lowercase(trimmed(simplified(label)));
        if (key.ends_with('.')) key.pop_back();
        const auto [twin, is_new] = seen.try_emplace(key, &label);
        if (is_new) continue;
        return fmt::format("{} and {} in the column {} count as two values", excerpt(*twin->second),
                           excerpt(label), excerpt(name));
    }
    return std::nullopt;
}

/// Whether the name says dates and the values may count days, but from a year that they do not show.
bool has_serial_dates(const std::vector<double>& values, const std::string& name) {
    const std::vector<std::string> words = words_of(name);
    const auto is_serial = [](double value) {
        return std::isnan(value) || (value > 10'000 && value < 65'000);
    };
    const bool says_date = contains(words, "date") || contains(words, "datum") || lowercase(name) == "day";
    return says_date && std::ranges::all_of(values, is_serial);
}

} // namespace

std::vector<std::string> remarks_on(const TypeGuess& guess, const RawColumn& column, const RawTable& table,
                                    bool is_inferred) {
    std::vector<std::string> remarks;
    const auto add = [&](const std::optional<std::string>& remark) {
        if (remark) remarks.push_back(one_line(*remark));
    };
    const auto add_about = [&](std::optional<std::size_t> cell, std::string_view remark) {
        if (!cell) return;
        const std::string value = column.values.empty() ? excerpt(column.cells[*cell]) : "the value";
        add(fmt::format("{} in {} of the column {} {}", value, table.where(column.row_of(*cell)),
                        excerpt(column.name), remark));
    };
    const ColumnReading& reading = guess.reading;
    add_about(reading.infinity, "is infinite, and such values count as missing");
    add_about(reading.short_year, "has no century, and such years are taken as 1969 to 2068");
    if (!has_value(reading)) {
        const bool is_empty = column.stored != Stored::unchartable;
        add(fmt::format("the column {} is skipped, because it {}", excerpt(column.name),
                        is_empty ? "has no values" : "holds lists or other values that no chart shows"));
        return remarks;
    }
    if (reading.has_several_zones) {
        add(fmt::format(
            "the column {} has times of several zones, or of an hour that the clocks repeat, and each is taken as "
            "it is written; convert them to UTC to compare instants",
            excerpt(column.name)));
    } else if (reading.has_offset) {
        add(fmt::format("the times in the column {} are taken as they are written, and not moved to UTC",
                        excerpt(column.name)));
    }
    add(near_twins(reading.labels, column.name));
    if (is_inferred && guess.type == FieldType::string && column.stored != Stored::categories)
        add(why_string(column, table));
    if (is_inferred && guess.type == FieldType::number && has_serial_dates(reading.values, column.name)) {
        add(fmt::format(
            "the column {} is read as numbers; if they stand for days, format them as dates before saving",
            excerpt(column.name)));
    }
    return remarks;
}

} // namespace chartlore

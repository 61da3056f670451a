#include "table/summary_rows.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/numbers.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace chartlore {
namespace {

bool says_total(std::string_view cell) {
    constexpr std::array names{"total", "totals", "sum", "summe", "gesamt", "insgesamt", "totale", "totaal"};
    const std::vector<std::string> words = words_of(cell);
    if (cell == "All") return true; // as pandas calls a margin
    return !words.empty() && (contains(names, words.front()) || contains(names, words.back()));
}

bool ends_with_sum(const Cells& cells, bool decimal_comma) {
    const std::size_t last = cells.size() - 1;
    const std::optional<Number> total = read_number(cells[last], decimal_comma);
    if (!total || total->value == 0) return false;
    double sum = 0;
    for (std::size_t row = 0; row < last; ++row)
        sum += read_number(cells[row], decimal_comma).value_or(Number{}).value;
    // A spreadsheet adds the exact values, but saves rounded ones.
    return std::abs(sum - total->value) <= 0.002 * std::abs(total->value);
}

bool is_number_or_date(std::string_view cell) {
    return is_number(cell) || read_date(cell, true) || read_date(cell, false) || read_period(cell);
}

/// Whether the cells below the first are numbers or dates, to judge by a hundred of them.
bool has_values_below(const Cells& cells) {
    std::size_t numbers = 0;
    for (std::size_t row = 1; row < std::min<std::size_t>(cells.size(), 100); ++row) {
        if (is_gap(cells[row])) continue;
        if (!is_number_or_date(cells[row])) return false;
        ++numbers;
    }
    return numbers >= 2;
}

bool adds_up(const RawTable& table) {
    return std::ranges::any_of(table.columns, [](const RawColumn& column) {
        return ends_with_sum(column.cells, false) || ends_with_sum(column.cells, true);
    });
}

/// Rows such as "North Total" above a grand total.
void note_subtotals(const RawTable& table, const Observer& observer) {
    for (const std::size_t row : indices(table.rows - 1)) {
        const std::string_view label = table.columns.front().cells[row];
        if (!says_total(label)) continue;
        observer.notice(fmt::format("{} ({}) is read as data; remove such rows if they are subtotals",
                                    table.where(row), one_line(excerpt(label))));
        return;
    }
}

} // namespace

void drop_totals(RawTable& table, const Observer& observer) {
    if (table.rows < 3) return;
    const std::size_t last = table.rows - 1;
    const auto labels = std::ranges::find_if(
        table.columns, [&](const RawColumn& column) { return !column.cells[last].empty(); });
    if (labels == table.columns.end()) return;
    if (!says_total(labels->cells[last])) {
        if (labels != table.columns.begin() && adds_up(table))
            observer.notice(table.where(last) +
                            " has no label and holds the sums of the rows above; remove it if it is a total");
        return;
    }
    const std::string label{labels->cells[last]};
    // A label that other rows have too is a category.
    if (std::ranges::any_of(indices(last), [&](std::size_t row) { return labels->cells[row] == label; }))
        return;

    note_subtotals(table, observer);
    const bool is_total = adds_up(table);
    observer.notice(fmt::format("{} ({}) {}", table.where(last), one_line(excerpt(label)),
                                is_total ? "is left out, because it holds the sums of the rows above"
                                         : "is read as data; remove it if it sums up other rows"));
    if (!is_total) return;
    for (RawColumn& column : table.columns) column.cells.pop_back();
    table.lines.pop_back();
    table.rows = last;
    table.is_plain = false;
}

void check_header(const RawTable& table, const TableOptions& options, const Observer& observer) {
    std::vector<const RawColumn*> worded;
    for (const RawColumn& column : table.columns) {
        if (!has_values_below(column.cells)) continue;
        if (is_number(column.name) && column.name.size() != 4) { // Years are common as names.
            observer.notice(fmt::format("the name {} looks like a value; add a header row if there is none",
                                        excerpt(column.name)));
            return;
        }
        if (is_number_or_date(column.cells[0]) || options.types.contains(column.name)) return;
        if (!is_gap(column.cells[0])) worded.push_back(&column);
    }
    // In one column alone, a word is as likely a stray value.
    if (worded.size() < 2) return;
    throw InputError{table.place_of(0),
                     fmt::format("this row has words such as {} above the values, like a second header",
                                 excerpt(worded[0]->cells[0])),
                     fmt::format("keep one row of names, or give {} if it is data",
                                 type_option(worded[0]->name, FieldType::string))};
}

} // namespace chartlore

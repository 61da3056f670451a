#include "table/layout.hpp"

#include "chartlore/error.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/numbers.hpp"

#include <map>
#include <span>

namespace chartlore {
namespace {

using Records = std::span<const Record>;

std::size_t filled(const Record& record) {
    return record.cells.size() - static_cast<std::size_t>(std::ranges::count(record.cells, ""));
}

/// The width without the empty cells at the end.
std::size_t extent(const Record& record) {
    std::size_t width = record.cells.size();
    while (width > 0 && record.cells[width - 1].empty()) --width;
    return width;
}

std::size_t numbers_in(const Record& record) {
    return static_cast<std::size_t>(std::ranges::count_if(record.cells, is_number));
}

/// The first records that have any text.
std::vector<Record> sample_of(std::string_view text, char delimiter, bool is_sheet = false) {
    constexpr std::size_t enough = 100;
    std::vector<Record> records;
    RecordReader reader{text, delimiter, is_sheet};
    for (Record record; records.size() < enough && reader.read(record);) {
        if (filled(record) > 0 || record.is_cut_off) records.push_back(record);
    }
    return records;
}

struct Shape {
    std::size_t width = 1;
    std::size_t records = 0;
};

/// The commonest width above one, and how many records have it. Ties go to the first to get there.
Shape usual_shape(Records records) {
    std::map<std::size_t, std::size_t> counts;
    Shape usual;
    for (const Record& record : records) {
        const std::size_t width = record.cells.size();
        if (width > 1 && ++counts[width] > usual.records) usual = {width, counts[width]};
    }
    return usual;
}

/// How many records the delimiter splits alike, or 0 if it only turns up in some texts of one column.
std::size_t support_for(Records records) {
    const auto is_split = [](const Record& record) { return record.cells.size() > 1; };
    const auto first = std::ranges::find_if(records, is_split);
    const std::size_t alike = usual_shape(records).records;
    const bool is_usual = alike >= 2 && 2 * alike > static_cast<std::size_t>(records.end() - first);
    return first == records.begin() || is_usual ? alike : 0;
}

/// Whether the records are one name above numbers such as 1,5, which the comma would cut in two.
bool is_one_column_of_numbers(Records whole_lines) {
    const auto is_value = [](const Record& line) {
        return is_number(line.cells[0]) || is_gap(line.cells[0]);
    };
    return whole_lines.size() > 1 && whole_lines[0].cells[0].find(',') == std::string::npos &&
           std::ranges::all_of(whole_lines.subspan(1), is_value);
}

bool is_quoted(const Record& record) { return record.text.starts_with('"'); }

/// R leaves the names of the rows out of the header. It quotes them, or else they count the rows.
bool has_row_names(const Record& header, Records rows) {
    std::size_t number = 0;
    return !rows.empty() && std::ranges::all_of(rows, [&](const Record& row) {
        const bool is_name =
            (is_quoted(header) && is_quoted(row)) || row.cells[0] == std::to_string(++number);
        return is_name && row.cells.size() == header.cells.size() + 1 &&
               (!row.cells.back().empty() || is_quoted(row));
    });
}

/// Most single columns have spaces in them. So these only part columns if all records agree, and either the
/// names are quoted or the rows hold numbers as no one value would.
bool is_parted_by_spaces(std::string_view text) {
    const std::vector<Record> records = sample_of(text, ' ');
    if (records.size() < 3 || records[0].cells.size() < 2) return false;
    const Record& header = records[0];
    const Records rows = Records{records}.subspan(1);
    const auto fits = [&](const Record& row) { return row.cells.size() == header.cells.size(); };
    const auto has_values = [](const Record& row) {
        const bool is_one_value = is_number(row.text) || read_date(row.text, false) || read_period(row.text);
        return !is_one_value &&
               (is_number(row.cells.back()) || is_gap(row.cells.back()) || numbers_in(row) > 1);
    };
    return has_row_names(header, rows) ||
           (std::ranges::all_of(rows, fits) && (is_quoted(header) || std::ranges::all_of(rows, has_values)));
}

char likely_delimiter(std::string_view text) {
    char best = ',';
    std::size_t most = 0;
    // Tabs and semicolons win a tie, because commas also occur in numbers and names.
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        const std::size_t support = support_for(sample_of(text, delimiter));
        if (support <= most) continue;
        best = delimiter;
        most = support;
    }
    if (most == 0) return is_parted_by_spaces(text) ? ' ' : best;
    return best == ',' && is_one_column_of_numbers(sample_of(text, ';')) ? ';' : best;
}

/// The delimiter that a first line such as `sep=;` names for Excel.
std::optional<char> declared_delimiter(std::string_view text) {
    std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (line.size() == 7 && line.starts_with('"')) line = line.substr(1, 5);
    if (line.size() != 5 || !lowercase(line).starts_with("sep=")) return std::nullopt;
    return line.back();
}

bool has_gap_after_first(Records records) { return records[1].line > records[0].line + 1; }

/// Whether the first of at least two records is a title or a comment.
bool starts_with_title(Records records) {
    const Record& first = records[0];
    const Record& next = records[1];
    const std::size_t widest = std::ranges::max(mapped(records, filled));
    if (first.cells[0].starts_with('#') && first.cells.size() != usual_shape(records).width) return true;
    const bool next_names_numbers = numbers_in(next) == 0 && records.size() > 2 && numbers_in(records[2]) > 0;
    if (first.cells[0].starts_with("# ") && next_names_numbers) return true;
    if (filled(first) > 1) return false;
    // The header of a table of one or two columns may itself be a single cell.
    if (widest == 1) return has_gap_after_first(records) && next_names_numbers;
    if (widest == 2 && first.cells.size() > 1) {
        const bool is_above_last_column = extent(first) == std::ranges::max(mapped(records, extent));
        return !is_above_last_column && numbers_in(next) == 0;
    }
    return has_gap_after_first(records) || numbers_in(next) < filled(next);
}

/// How many records form a block such as "Exported,today" that an empty row parts from a wider header.
std::size_t details_above(Records records) {
    std::size_t widest = 0;
    for (std::size_t count = 1; count + 1 < records.size(); ++count) {
        widest = std::max(widest, extent(records[count - 1]));
        if (!has_gap_after_first(records.subspan(count - 1))) continue;
        return widest < filled(records[count]) && numbers_in(records[count]) == 0 ? count : 0;
    }
    return 0;
}

/// The rows' own width if only empty cells at the end make it differ from the header's.
std::size_t row_width(const Record& header, Records rows) {
    const std::size_t usual = usual_shape(rows).width;
    const auto fits = [&](const Record& row) { return extent(row) <= header.cells.size(); };
    return extent(header) <= usual && std::ranges::all_of(rows, fits) ? usual : header.cells.size();
}

} // namespace

Layout layout_of(std::string_view text, const Dialect& dialect) {
    const std::optional<char> declared = declared_delimiter(text);
    const char delimiter = dialect.delimiter ? *dialect.delimiter
                           : declared        ? *declared
                                             : likely_delimiter(text);
    const std::vector<Record> sample = sample_of(text, delimiter, dialect.is_sheet);
    const Records records = Records{sample}.subspan(declared ? 1 : 0);
    if (records.empty()) throw InputError{"the table has no rows", "give a header and at least one row"};

    std::size_t header = details_above(records);
    while (header + 1 < records.size() && starts_with_title(records.subspan(header))) ++header;
    const Records titles = records.first(header);
    const Records rows = records.subspan(header + 1);
    Layout layout{delimiter, {titles.begin(), titles.end()}, records[header]};
    if (has_row_names(layout.header, rows)) layout.header.cells.emplace(layout.header.cells.begin());
    layout.width = row_width(layout.header, rows);
    return layout;
}

} // namespace chartlore

#include "table/records.hpp"

#include "support/parallel.hpp"

#include <arrow/buffer.h>
#include <arrow/csv/parser.h>
#include <arrow/util/utf8.h>

#include <limits>
#include <map>
#include <utility>

namespace chartlore {
namespace {

constexpr std::int32_t parser_limit = std::numeric_limits<std::int32_t>::max();

arrow::csv::ParseOptions options_for(char delimiter) {
    return {.delimiter = delimiter, .newlines_in_values = true, .ignore_empty_lines = false};
}

void check(const arrow::Status& status) {
    if (!status.ok()) throw InputError{"cannot read the rows: " + status.message(), "save it again as CSV"};
}

std::size_t line_breaks(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"))) ++count;
    }
    return count;
}

std::string_view text_of(const std::uint8_t* data, std::uint32_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

std::string_view tidied(std::string_view cell, bool is_quoted) {
    constexpr std::string_view no_break_space = "\u00A0";
    const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!cell.empty() && is_space(cell.front())) cell.remove_prefix(1);
    while (!cell.empty() && is_space(cell.back())) cell.remove_suffix(1);
    while (cell.starts_with(no_break_space)) cell.remove_prefix(no_break_space.size());
    while (cell.ends_with(no_break_space)) cell.remove_suffix(no_break_space.size());
    // The parser takes quotes for text if a space comes before them, as in `1, "a"`.
    const bool has_quotes = !is_quoted && cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
    return has_quotes ? cell.substr(1, cell.size() - 2) : cell;
}

struct ParsedColumn {
    Cells cells;
    std::map<std::size_t, std::size_t> breaks; ///< The line breaks inside cells, by row.
    bool was_trimmed = false;
};

ParsedColumn column_of(const arrow::csv::BlockParser& parser, std::size_t index) {
    ParsedColumn column;
    column.cells.reserve(static_cast<std::size_t>(parser.num_rows()));
    const auto take = [&](const std::uint8_t* data, std::uint32_t size, bool is_quoted) {
        const std::string_view raw = text_of(data, size);
        if (const std::size_t breaks = is_quoted ? line_breaks(raw) : 0; breaks > 0)
            column.breaks[column.cells.size()] = breaks;
        const std::string_view cell = tidied(raw, is_quoted);
        column.was_trimmed |= cell.size() != size;
        column.cells.push_back(cell);
        return arrow::Status::OK();
    };
    check(parser.VisitColumn(static_cast<std::int32_t>(index), take));
    return column;
}

/// Turns each row's count of inner line breaks, and each misfit's position among all records,
/// into a line number. Returns the line after the last record.
std::size_t number_lines(Grid& grid, std::size_t line) {
    auto misfit = grid.misfits.begin();
    auto row = grid.lines.begin();
    for (std::size_t record = 0; record < grid.lines.size() + grid.misfits.size(); ++record) {
        if (misfit != grid.misfits.end() && misfit->line == record) {
            misfit->line = line;
            line += 1 + line_breaks(misfit++->text);
        } else {
            const std::size_t breaks = std::exchange(*row++, line);
            line += 1 + breaks;
        }
    }
    return line;
}

} // namespace

std::vector<Record> first_records(std::string_view text, char delimiter, std::size_t count) {
    constexpr std::size_t longest_record = 1U << 20U; // The parser allocates as much as it is shown.
    std::vector<Record> records;
    for (std::size_t offset = 0, line = 1; offset < text.size() && records.size() < count;) {
        arrow::csv::BlockParser parser{options_for(delimiter), -1, -1, /*max_num_rows=*/1};
        std::uint32_t used = 0;
        check(parser.ParseFinal(text.substr(offset, longest_record), &used));
        if (parser.num_rows() == 0) break;
        Record record{.line = line, .end = offset + used};
        check(parser.VisitLastRow([&](const std::uint8_t* data, std::uint32_t size, bool is_quoted) {
            record.cells.emplace_back(tidied(text_of(data, size), is_quoted));
            record.was_trimmed |= record.cells.back().size() != size;
            return arrow::Status::OK();
        }));
        line += line_breaks(text.substr(offset, used));
        offset += used;
        records.push_back(std::move(record));
    }
    return records;
}

Grid grid_of(std::string_view text, std::size_t offset, char delimiter, std::size_t width) {
    if (text.size() >= parser_limit) throw InputError{"the text is larger than 2 GB", "save it as Parquet"};
    Grid grid;
    arrow::csv::ParseOptions options = options_for(delimiter);
    options.invalid_row_handler = [&](const arrow::csv::InvalidRow& row) {
        grid.misfits.push_back({std::string{row.text}, static_cast<std::size_t>(row.number),
                                static_cast<std::size_t>(row.actual_columns)});
        return arrow::csv::InvalidRowResult::Skip;
    };
    // ParseFinal would close an open quote without a word. Parse stops before it, but also before
    // a last line that has no line break.
    std::string_view body = text.substr(offset);
    std::string completed;
    if (!body.empty() && !body.ends_with('\n')) body = completed = std::string{body} + '\n';
    arrow::csv::BlockParser parser{options, static_cast<std::int32_t>(width), /*first_row=*/0, parser_limit};
    std::uint32_t used = 0;
    check(parser.Parse(body, &used));

    grid.lines.resize(static_cast<std::size_t>(parser.num_rows()));
    for (ParsedColumn& column : parallel_map(width, [&](std::size_t i) { return column_of(parser, i); })) {
        for (const auto& [row, breaks] : column.breaks) grid.lines[row] += breaks;
        grid.was_trimmed |= column.was_trimmed;
        grid.columns.push_back(std::move(column.cells));
    }
    const std::size_t next_line = number_lines(grid, 1 + line_breaks(text.substr(0, offset)));
    if (used < body.size()) {
        throw InputError{{.line = next_line},
                         "a quote opens in this row and is never closed",
                         "close it, or check whether the file is cut off"};
    }
    return grid;
}

void require_utf8(std::string_view text) {
    arrow::util::InitializeUTF8();
    if (!arrow::util::ValidateUTF8(text)) throw InputError{"this is not UTF-8 text", "save it as UTF-8"};
}

} // namespace chartlore

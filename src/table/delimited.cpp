#include "table/delimited.hpp"

#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/layout.hpp"
#include "table/table.hpp"

#include <fmt/format.h>

#include <array>

namespace chartlore {
namespace {

/// Whether a lone text below the rows is a remark, and not a row that lacks its other values.
bool is_note(std::string_view text, bool is_set_apart) {
    const std::string lower = lowercase(text);
    const auto opens = [&](std::string_view start) { return lower.starts_with(start); };
    return (is_set_apart && text.find(' ') != std::string_view::npos) ||
           std::ranges::any_of(std::array{"# ", "* ", "source:", "sources:", "note:", "notes:"}, opens);
}

void note_skipped(std::size_t line, std::string_view text, const Observer& observer) {
    observer.notice(fmt::format("line {} is left out as a note: {}", line, one_line(excerpt(text))));
}

bool is_empty_from(const Grid& grid, std::size_t row, std::size_t column) {
    return std::ranges::all_of(grid.columns | std::views::drop(column),
                               [&](const Cells& cells) { return cells[row].empty(); });
}

/// The rows that are neither empty nor notes at the foot of the table.
std::vector<std::size_t> data_rows(const Grid& grid, const Observer& observer) {
    std::vector<std::size_t> rows = indices(grid.lines.size());
    std::erase_if(rows, [&](std::size_t row) { return is_empty_from(grid, row, 0); });
    std::size_t end = rows.size();
    while (end > 0 && is_empty_from(grid, rows[end - 1], 1)) --end;
    if (end == 0) return rows;
    while (end < rows.size() && !is_note(grid.columns[0][rows[end]], rows[end] > rows[end - 1] + 1)) ++end;
    for (const std::size_t row : rows | std::views::drop(end))
        note_skipped(grid.lines[row], grid.columns[0][row], observer);
    rows.resize(end);
    return rows;
}

InputError wrong_width(std::size_t line, std::size_t width, const Layout& layout) {
    const std::size_t expected =
        width == layout.header.cells.size() ? layout.width : layout.header.cells.size();
    const std::string fix = width < expected ? "add the missing cells or remove the row"
                                             : "put quotes round cells that hold the delimiter";
    return {{.line = line},
            fmt::format("this row has {}, but the table from line {} on has {}", counted(width, "cell"),
                        layout.header.line, expected),
            fmt::format("{}, or give --delimiter C if it is not {}", fix,
                        layout.delimiter == '\t' ? "a tab" : excerpt({&layout.delimiter, 1}))};
}

/// Refuses the first record of another width that is neither empty nor a note.
void check_misfits(const Grid& grid, std::size_t last_line, const Layout& layout, const Observer& observer) {
    const std::string padding{' ', '\t', layout.delimiter};
    bool in_notes = false;
    for (const Misfit& misfit : grid.misfits) {
        if (misfit.text.find_first_not_of(padding) == std::string::npos) continue;
        if (misfit.line > last_line) in_notes = in_notes || is_note(misfit.text, misfit.line > last_line + 1);
        const bool is_comment = misfit.text.starts_with("# ");
        if (!in_notes && !is_comment) throw wrong_width(misfit.line, misfit.width, layout);
        note_skipped(misfit.line, misfit.text, observer);
    }
}

/// Refuses a value to the right of the header's last cell.
void check_margin(const Grid& grid, const Layout& layout) {
    for (std::size_t row = 0; row < grid.lines.size(); ++row) {
        if (!is_empty_from(grid, row, layout.header.cells.size()))
            throw wrong_width(grid.lines[row], layout.width, layout);
    }
}

void keep_rows(Grid& grid, const std::vector<std::size_t>& rows) {
    grid.lines = mapped(rows, [&](std::size_t row) { return grid.lines[row]; });
    parallel_for(grid.columns.size(), [&](std::size_t i) {
        Cells kept;
        for (const std::size_t row : rows) kept.push_back(grid.columns[i][row]);
        grid.columns[i] = std::move(kept);
    });
}

} // namespace

TextTable split_delimited(std::string_view text, std::optional<char> delimiter, const Observer& observer) {
    if (constexpr std::string_view mark = "\uFEFF"; text.starts_with(mark)) text.remove_prefix(mark.size());
    require_utf8(text);
    const Layout layout = layout_of(text, delimiter);
    check_size(layout.width, 1);
    const Record& header = layout.header;
    if (!layout.titles.empty()) {
        observer.notice(fmt::format("line {} is taken as the header, below {} of title", header.line,
                                    counted(layout.titles.size(), "row")));
    }

    Grid grid = grid_of(text, header.end, layout.delimiter, layout.width);
    const std::vector<std::size_t> rows = data_rows(grid, observer);
    check_misfits(grid, rows.empty() ? header.line : grid.lines[rows.back()], layout, observer);
    const bool has_every_row = rows.size() == grid.lines.size();
    if (!has_every_row) keep_rows(grid, rows);
    check_margin(grid, layout);

    TextTable table{.rows = rows.size(),
                    .lines = std::move(grid.lines),
                    .delimiter = layout.delimiter,
                    .is_plain = header.line == 1 && header.cells.size() == layout.width && has_every_row &&
                                grid.misfits.empty() && !header.was_trimmed && !grid.was_trimmed};
    for (std::size_t i = 0; i < std::min(header.cells.size(), layout.width); ++i)
        table.columns.push_back({header.cells[i], std::move(grid.columns[i])});
    settle_names(table, observer);
    return table;
}

} // namespace chartlore

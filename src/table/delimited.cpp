#include "table/delimited.hpp"

#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/grid.hpp"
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

/// Takes out the notes at the foot of the table that are as wide as its rows.
void drop_notes(Grid& grid, const Observer& observer) {
    const std::size_t rows = grid.lines.size();
    std::size_t end = rows;
    while (end > 0 && is_empty_from(grid, end - 1, 1)) --end;
    if (end == 0) return;
    while (end < rows && !is_note(grid.columns[0][end], grid.lines[end] > grid.lines[end - 1] + 1)) ++end;
    for (std::size_t row = end; row < rows; ++row)
        note_skipped(grid.lines[row], grid.columns[0][row], observer);
    for (Cells& cells : grid.columns) {
        while (cells.size() > end) cells.pop_back();
    }
    grid.lines.resize(end);
    grid.is_as_written &= end == rows;
}

InputError wrong_width(std::size_t line, std::size_t width, const Layout& layout) {
    const std::size_t expected =
        width == layout.header.cells.size() ? layout.width : layout.header.cells.size();
    const std::string fix = width < expected ? "add the missing cells or remove the row"
                                             : "put quotes round cells that hold the delimiter";
    return {{.line = line},
            fmt::format("this row has {}, but the table from line {} on has {}", counted(width, "cell"),
                        layout.header.line, expected),
            fmt::format("{}, or give {} if it is not {}", fix, option("delimiter", "C"),
                        layout.delimiter == '\t' ? "a tab" : excerpt({&layout.delimiter, 1}))};
}

/// Refuses the first record of another width that is no note.
void check_misfits(const Grid& grid, std::size_t last_line, const Layout& layout, const Observer& observer) {
    bool in_notes = false;
    for (const Misfit& misfit : grid.misfits) {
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

} // namespace

RawTable split_delimited(std::string_view text, const Dialect& dialect, const Observer& observer) {
    const Layout layout = layout_of(text, dialect);
    check_size(layout.width, 1);
    const Record& header = layout.header;
    if (!layout.titles.empty()) {
        observer.notice(fmt::format("line {} is taken as the header, below {} of title", header.line,
                                    counted(layout.titles.size(), "row")));
    }

    Grid grid = grid_of(text, layout, dialect.is_sheet);
    drop_notes(grid, observer);
    check_misfits(grid, grid.lines.empty() ? header.line : grid.lines.back(), layout, observer);
    check_margin(grid, layout);

    RawTable table{.rows = grid.lines.size(),
                   .lines = std::move(grid.lines),
                   .delimiter = layout.delimiter,
                   .is_plain = header.line == 1 && header.cells.size() == layout.width &&
                               !header.was_trimmed && grid.is_as_written};
    for (std::size_t i = 0; i < std::min(header.cells.size(), layout.width); ++i)
        table.columns.push_back({.name = std::string{header.cells[i]}, .cells = std::move(grid.columns[i])});
    settle_names(table, observer);
    return table;
}

} // namespace chartlore

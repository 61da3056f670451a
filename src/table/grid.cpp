#include "table/grid.hpp"

#include "support/parallel.hpp"

#include <algorithm>
#include <utility>

namespace chartlore {
namespace {

/// Dashes alone are a rule under the header, or a row of units in which there are none.
bool is_blank(const Record& record) {
    return std::ranges::all_of(record.cells, [&](std::string_view cell) {
        return cell.empty() || (record.cells.size() > 1 && cell.find_first_not_of('-') == std::string::npos);
    });
}

/// A stretch of the text, with its lines counted from its own start.
struct Block {
    Grid grid;
    std::size_t line_count = 0;
    std::size_t cut_off_line = 0; ///< Where a quote opens that the block does not close, or 0.
};

Block read_block(std::string_view text, const Layout& layout, bool is_sheet) {
    Block block{{std::vector<Cells>(layout.width)}};
    Grid& grid = block.grid;
    RecordReader reader{text, layout.delimiter, is_sheet};
    for (Record record; reader.read(record);) {
        if (record.is_cut_off) block.cut_off_line = record.line;
        if (record.text.begin() <= layout.header.text.begin()) continue;
        const bool is_empty = is_blank(record);
        const bool fits = record.cells.size() == layout.width;
        grid.is_as_written &= fits && !is_empty && !record.was_trimmed;
        if (is_empty) continue;
        if (!fits) {
            grid.misfits.push_back({record.text, record.line, record.cells.size()});
            continue;
        }
        grid.lines.push_back(record.line);
        for (std::size_t c = 0; c < layout.width; ++c) grid.columns[c].push_back(record.cells[c]);
    }
    block.line_count = reader.lines_read();
    return block;
}

/// All threads read, each from some line break on. If that lies inside quotes, the block before it ends with
/// an open quote, and the rest is read again in one piece.
std::vector<Block> read_blocks(std::string_view text, const Layout& layout, bool is_sheet) {
    constexpr std::size_t block_size = std::size_t{1} << 20U;
    std::vector<std::size_t> starts{0};
    while (starts.back() < text.size())
        starts.push_back(std::min(text.find('\n', starts.back() + block_size), text.size() - 1) + 1);
    std::vector<Block> blocks = parallel_map(starts.size() - 1, [&](std::size_t b) {
        return read_block(text.substr(starts[b], starts[b + 1] - starts[b]), layout, is_sheet);
    });
    for (std::size_t b = 0; b + 1 < blocks.size(); ++b) {
        if (blocks[b].cut_off_line == 0) continue;
        blocks.resize(b + 1);
        blocks[b] = read_block(text.substr(starts[b]), layout, is_sheet);
    }
    return blocks;
}

} // namespace

Grid grid_of(std::string_view text, const Layout& layout, bool is_sheet) {
    std::vector<Block> blocks = read_blocks(text, layout, is_sheet);
    Grid whole;
    for (std::size_t lines_before = 0; const auto& [grid, line_count, cut_off_line] : blocks) {
        if (cut_off_line != 0) {
            throw InputError{{.line = lines_before + cut_off_line},
                             "a quote opens in this row and is never closed",
                             "close it, or check whether the file is cut off"};
        }
        for (const std::size_t line : grid.lines) whole.lines.push_back(lines_before + line);
        for (const Misfit& misfit : grid.misfits)
            whole.misfits.push_back({misfit.text, lines_before + misfit.line, misfit.width});
        whole.is_as_written &= grid.is_as_written;
        lines_before += line_count;
    }
    whole.columns = parallel_map(layout.width, [&](std::size_t c) {
        Cells cells;
        for (Block& block : blocks) cells.append(std::exchange(block.grid.columns[c], {}));
        return cells;
    });
    return whole;
}

} // namespace chartlore

#include "table/records.hpp"

#include <algorithm>

namespace chartlore {
namespace {

bool is_line_break(char c) { return c == '\n' || c == '\r'; }

std::size_t line_breaks(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"))) ++count;
    }
    return count;
}

std::string_view tidied(std::string_view cell) {
    constexpr std::string_view no_break_space = "\u00A0";
    const auto is_space = [](char c) { return c == ' ' || c == '\t' || is_line_break(c); };
    while (!cell.empty() && is_space(cell.front())) cell.remove_prefix(1);
    while (!cell.empty() && is_space(cell.back())) cell.remove_suffix(1);
    while (cell.starts_with(no_break_space)) cell.remove_prefix(no_break_space.size());
    while (cell.ends_with(no_break_space)) cell.remove_suffix(no_break_space.size());
    return cell;
}

} // namespace

bool RecordReader::read(Record& record) {
    if (rest_.empty()) return false;
    const std::string_view start = rest_;
    record.line = line_++;
    record.was_trimmed = record.is_cut_off = false;
    std::size_t width = 0;
    for (bool has_more = true; has_more; ++width) {
        if (width == record.cells.size()) record.cells.emplace_back();
        read_cell(record.cells[width], record);
        has_more = rest_.starts_with(delimiter_);
        if (has_more) rest_.remove_prefix(1);
        if (delimiter_ != ' ') continue;
        skip_spaces();
        has_more = !rest_.empty() && !is_line_break(rest_.front());
    }
    record.cells.resize(width);
    record.text = start.substr(0, start.size() - rest_.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    return true;
}

void RecordReader::read_cell(std::string& cell, Record& record) {
    cell.clear();
    record.was_trimmed |= rest_.starts_with(' ');
    skip_spaces();
    if (rest_.starts_with('"')) read_quoted(cell, record);
    const auto* end =
        std::ranges::find_if(rest_, [&](char c) { return c == delimiter_ || is_line_break(c); });
    cell.append(rest_.begin(), end);
    rest_ = {end, rest_.end()};
    if (const std::string_view bare = tidied(cell); bare.size() != cell.size()) {
        cell = std::string{bare};
        record.was_trimmed = true;
    }
}

void RecordReader::read_quoted(std::string& cell, Record& record) {
    while (true) {
        const std::size_t close = rest_.find('"', 1);
        if (close == std::string_view::npos) {
            record.is_cut_off = true;
            rest_.remove_prefix(rest_.size());
            return;
        }
        cell += rest_.substr(1, close - 1);
        rest_.remove_prefix(close + 1);
        if (!rest_.starts_with('"')) break;
        cell += '"';
    }
    if (!is_sheet_) line_ += line_breaks(cell);
}

void RecordReader::skip_spaces() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
}

} // namespace chartlore

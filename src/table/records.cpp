#include "table/records.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <utility>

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
    record.cells.clear();
    record.unquoted.clear();
    for (bool has_more = true; has_more;) {
        record.cells.push_back(read_cell(record));
        has_more = rest_.starts_with(delimiter_);
        if (has_more) rest_.remove_prefix(1);
        if (delimiter_ != ' ') continue;
        skip_spaces();
        has_more = !rest_.empty() && !is_line_break(rest_.front());
    }
    record.text = start.substr(0, start.size() - rest_.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    return true;
}

std::string_view RecordReader::read_cell(Record& record) {
    record.was_trimmed |= rest_.starts_with(' ');
    skip_spaces();
    const std::string_view cell = rest_.starts_with('"') ? read_quoted(record) : read_bare();
    const std::string_view tidy = tidied(cell);
    record.was_trimmed |= tidy.size() != cell.size();
    return tidy;
}

std::string_view RecordReader::read_bare() {
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != delimiter_ && !is_line_break(rest_[length])) ++length;
    return std::exchange(rest_, rest_.substr(length)).substr(0, length);
}

std::string_view RecordReader::read_quoted(Record& record) {
    std::size_t close = rest_.find('"', 1);
    while (close != std::string_view::npos && rest_.substr(close).starts_with("\"\""))
        close = rest_.find('"', close + 2);
    if (close == std::string_view::npos) {
        record.is_cut_off = true;
        rest_.remove_prefix(rest_.size());
        return {};
    }
    const std::string_view inside = std::exchange(rest_, rest_.substr(close + 1)).substr(1, close - 1);
    if (!is_sheet_) line_ += line_breaks(inside);
    const std::string_view after = read_bare();
    if (after.empty() && inside.find('"') == std::string_view::npos) return inside;
    return *record.unquoted.emplace_back(
        std::make_shared<std::string>(replaced(std::string{inside}, "\"\"", "\"").append(after)));
}

void RecordReader::skip_spaces() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
}

} // namespace chartlore

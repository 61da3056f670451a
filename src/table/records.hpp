#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chartlore {

struct Dialect {
    std::optional<char> delimiter; ///< A space stands for any run of spaces.
    bool is_sheet = false; ///< Its records are a sheet's rows, so a line break in a cell starts no line.
};

/// One row of delimited text, which spans several lines if a quoted cell does.
struct Record {
    std::vector<std::string_view> cells; ///< Without the spaces round them.
    std::string_view text;               ///< As it was written, without its line break.
    std::size_t line = 0;
    bool was_trimmed = false;
    bool is_cut_off = false; ///< A quote opens in it and is never closed.

    /// Cells point into the text, or else into these, if they had quotes inside.
    std::vector<std::shared_ptr<const std::string>> unquoted;
};

/// Cuts text into records as RFC 4180 says. Titles, notes and the messages about a table need each record
/// with its line, be it empty or of another width, and DuckDB's reader gives neither.
class RecordReader {
  public:
    RecordReader(std::string_view text, char delimiter, bool is_sheet = false)
        : rest_{text}, delimiter_{delimiter}, is_sheet_{is_sheet} {}

    /// False at the end of the text. `record` is reused, so that it keeps its memory.
    bool read(Record& record);

    [[nodiscard]] std::size_t lines_read() const { return line_ - 1; }

  private:
    std::string_view read_cell(Record& record);
    std::string_view read_quoted(Record& record);
    std::string_view read_bare();
    void skip_spaces();

    std::string_view rest_;
    char delimiter_;
    bool is_sheet_;
    std::size_t line_ = 1;
};

} // namespace chartlore

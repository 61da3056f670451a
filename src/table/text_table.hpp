#pragma once

#include "support/error.hpp"
#include "support/observer.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Every format is first read into texts, so that one stage decides the types for all of them.
namespace chartlore {

/// A column's texts, packed end to end. An empty text is a missing value.
class Cells {
  public:
    [[nodiscard]] std::size_t size() const { return ends_.size(); }
    [[nodiscard]] bool all_empty() const { return bytes_.empty(); }

    [[nodiscard]] std::string_view operator[](std::size_t row) const {
        const std::size_t start = row == 0 ? 0 : ends_[row - 1];
        return {bytes_.data() + start, ends_[row] - start};
    }

    void push_back(std::string_view text) {
        bytes_ += text;
        ends_.push_back(bytes_.size());
    }

    void reserve(std::size_t rows) { ends_.reserve(rows); }

    /// Drops cells from the end, or adds empty ones.
    void resize(std::size_t rows) {
        ends_.resize(rows, bytes_.size());
        bytes_.resize(rows == 0 ? 0 : ends_.back());
    }

  private:
    std::string bytes_;
    std::vector<std::size_t> ends_;
};

/// What the format itself says of a column's values. Delimited text says nothing.
enum class Stored : std::uint8_t { untyped, numbers, booleans, strings, mixed, unchartable };

struct TextColumn {
    std::string name;
    Cells cells;
    Stored stored = Stored::untyped;
    bool is_nested = false;
};

struct TextTable {
    std::size_t rows = 0;
    std::vector<TextColumn> columns;
    std::vector<std::size_t> lines; ///< Where each row starts, or nothing if the format has no lines.
    char delimiter = '\0';          ///< Of delimited text.
    bool is_plain = true;           ///< No name, row or cell had to be changed or left out.

    /// The row's line, or else its number.
    [[nodiscard]] Place place_of(std::size_t row) const;

    /// The same for a sentence: "line 7" or "row 6".
    [[nodiscard]] std::string where(std::size_t row) const;
};

/// Calls a nameless column "column 3" after its position, or drops it if it is empty as well.
/// A repeated name gets a suffix, with a notice.
void settle_names(TextTable& table, const Observer& observer);

} // namespace chartlore

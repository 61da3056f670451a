#pragma once

#include "chartlore/error.hpp"
#include "chartlore/observer.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// A table as its format gives it. One stage then decides the types for all formats.
namespace chartlore {

/// A column's texts, packed end to end. An empty text is a missing value.
class Cells {
  public:
    [[nodiscard]] std::size_t size() const { return ends_.size(); }
    [[nodiscard]] bool all_empty() const { return bytes_.empty(); }

    [[nodiscard]] std::string_view operator[](std::size_t cell) const {
        const std::size_t start = cell == 0 ? 0 : ends_[cell - 1];
        return {bytes_.data() + start, ends_[cell] - start};
    }

    void push_back(std::string_view text) {
        if (bytes_.size() + text.size() > UINT32_MAX)
            throw InputError{"a column has more than 4 GB of text, which is the limit", "leave it out"};
        bytes_ += text;
        ends_.push_back(static_cast<std::uint32_t>(bytes_.size()));
    }

    /// Both together must be within the limit, as the parts of one text file are.
    void append(const Cells& more) {
        const auto start = static_cast<std::uint32_t>(bytes_.size());
        bytes_ += more.bytes_;
        for (const std::uint32_t end : more.ends_) ends_.push_back(start + end);
    }

    void pop_back() {
        ends_.pop_back();
        bytes_.resize(ends_.empty() ? 0 : ends_.back());
    }

  private:
    std::string bytes_;
    std::vector<std::uint32_t> ends_;
};

/// What the format itself says of a column's values. Delimited text says nothing.
enum class Stored : std::uint8_t {
    untyped,
    numbers,
    booleans,
    times,
    strings,
    categories,
    mixed,
    unchartable
};

struct RawColumn {
    std::string name;
    Stored stored = Stored::untyped;

    /// A text format fills `cells`. A binary one gives numbers, booleans and times as `values`, as in Column.
    Cells cells;
    std::vector<double> values;

    std::vector<std::uint32_t> rows; ///< The row of each cell, unless every row has one.
    std::vector<std::string> path;   ///< The keys that lead to it, if it is in a nested object.
    std::vector<std::string> order;  ///< Of its categories, if the format states one.
    std::string zone;                ///< Where its times were taken, if the format states them in UTC.

    [[nodiscard]] std::size_t row_of(std::size_t cell) const { return rows.empty() ? cell : rows[cell]; }
};

struct RawTable {
    std::size_t rows = 0;
    std::vector<RawColumn> columns;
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
void settle_names(RawTable& table, const Observer& observer);

} // namespace chartlore

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chartlore {

/// From here on, a double cannot tell a whole number from the next.
inline constexpr double exact_limit = 0x1p53;

struct Number {
    double value = 0;      ///< May be infinite. "12%" is 12.
    std::string_view unit; ///< A percent or currency sign.
    bool has_mark = false; ///< It has a point or a comma, so the decimal mark matters.
    bool is_code = false;  ///< It would lose something as a number: leading zeros, or its last digits.
    bool is_plain = true;  ///< JavaScript reads the same value.
};

/// A number as spreadsheets write it, such as "1,234.5", "1 234,5 €", "(12)" or "−3%".
[[nodiscard]] std::optional<Number> read_number(std::string_view text, bool decimal_comma);

/// Whether it is a number with either decimal mark.
[[nodiscard]] bool is_number(std::string_view text);

/// Whether it is empty or stands for a missing value, as "NA", "null" and "#DIV/0!" do.
[[nodiscard]] bool is_gap(std::string_view text);

/// The shortest text that `read_number` reads as the same value, and not as a code.
[[nodiscard]] std::string number_text(double value);

} // namespace chartlore

#include "table/numbers.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <span>

namespace chartlore {
namespace {

using namespace std::string_view_literals;
using Signs = std::span<const std::string_view>;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr std::array minuses{"-"sv, "\u2212"sv, "\u2013"sv};
constexpr std::array spaces{" "sv, "\u00A0"sv, "\u202F"sv, "\u2009"sv};
constexpr std::array apostrophes{"'"sv, "\u2019"sv};
constexpr std::array units{"%"sv, "$"sv, "€"sv, "£"sv, "¥"sv, "₹"sv, "₩"sv, "₽"sv, "R$"sv, "CHF"sv};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::size_t leading_digits(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
}

/// Removes one of `signs` from the start of `text`, and returns it.
std::string_view take_first(std::string_view& text, Signs signs) {
    const auto sign = std::ranges::find_if(signs, [&](std::string_view s) { return text.starts_with(s); });
    if (sign == signs.end()) return {};
    text.remove_prefix(sign->size());
    return *sign;
}

std::string_view take_last(std::string_view& text, Signs signs) {
    const auto sign = std::ranges::find_if(signs, [&](std::string_view s) { return text.ends_with(s); });
    if (sign == signs.end()) return {};
    text.remove_suffix(sign->size());
    return *sign;
}

/// Digits with at most a point and an exponent.
std::optional<Number> read_bare(std::string_view text) {
    if (text.empty() || (!is_digit(text[0]) && text[0] != '.')) return std::nullopt;
    Number number;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number.value);
    if (end != text.data() + text.size()) return std::nullopt;
    if (error == std::errc::result_out_of_range)
        number.value = text.find('-') == std::string_view::npos ? infinity : 0;
    const std::size_t whole = leading_digits(text);
    number.has_mark = whole < text.size() && text[whole] == '.';
    number.is_code = (whole > 1 && text[0] == '0') || (whole == text.size() && number.value >= exact_limit);
    return number;
}

/// The same with groups of thousands, and with either decimal mark.
std::optional<Number> read_grouped(std::string_view text, bool decimal_comma) {
    const bool has_mark = text.find_first_of(".,") != std::string_view::npos;
    std::string bare{text.substr(0, leading_digits(text))};
    text.remove_prefix(bare.size());
    const bool may_have_groups = !bare.empty() && bare.size() <= 3 && bare[0] != '0';
    const std::array other_mark{decimal_comma ? "."sv : ","sv};
    while (may_have_groups && (!take_first(text, other_mark).empty() || !take_first(text, spaces).empty() ||
                               !take_first(text, apostrophes).empty())) {
        if (leading_digits(text) != 3) return std::nullopt;
        bare += text.substr(0, 3);
        text.remove_prefix(3);
    }
    if (text.starts_with(other_mark[0])) return std::nullopt;
    if (text.starts_with(',')) {
        bare += '.';
        text.remove_prefix(1);
    }
    std::optional<Number> number = read_bare(bare += text);
    if (number) number->has_mark = has_mark;
    return number;
}

/// The same with a sign and a unit, in any of the usual orders.
std::optional<Number> read_decorated(std::string_view text, bool decimal_comma) {
    int signs = 0;
    bool is_telephone_number = false;
    std::string_view unit;
    const auto peel_unit = [&] {
        if (unit.empty()) unit = take_first(text, units);
        if (unit.empty()) unit = take_last(text, units);
        while (!take_first(text, spaces).empty() || !take_last(text, spaces).empty()) {
        }
    };
    peel_unit();
    if (text == "-" && !unit.empty() && unit != "%")
        return Number{.unit = unit, .is_plain = false}; // an accountant's 0
    if (text.starts_with('(') && text.ends_with(')')) {
        text = text.substr(1, text.size() - 2);
        ++signs;
    }
    if (!take_first(text, minuses).empty() || !take_last(text, minuses).empty()) {
        ++signs;
    } else if (text.starts_with('+')) {
        text.remove_prefix(1);
        constexpr std::size_t shortest_telephone_number = 9;
        is_telephone_number = text.size() >= shortest_telephone_number && leading_digits(text) == text.size();
    }
    peel_unit();
    std::optional<Number> number = read_grouped(text, decimal_comma);
    if (!number && contains(std::array{"inf"sv, "infinity"sv, "∞"sv}, lowercase(text))) number = {infinity};
    if (!number || signs > 1) return std::nullopt;
    if (signs == 1) number->value = -number->value;
    number->unit = unit;
    number->is_code |= is_telephone_number;
    number->is_plain = false;
    return number;
}

} // namespace

std::optional<Number> read_number(std::string_view text, bool decimal_comma) {
    const bool is_negative = text.starts_with('-');
    std::optional<Number> number = read_bare(text.substr(is_negative ? 1 : 0));
    if (!number || (decimal_comma && number->has_mark)) return read_decorated(text, decimal_comma);
    if (is_negative) number->value = -number->value;
    return number;
}

bool is_number(std::string_view text) { return read_number(text, false) || read_number(text, true); }

bool is_gap(std::string_view text) {
    static constexpr auto markers = std::to_array<std::string_view>(
        {"",        "na",      "n/a",   "n.a.",   "<na>",  "nan",    "-nan", "nat", "null", "none", "nil",
         "\\n",     "-",       "--",    "–",      "—",     "?",      ".",    "..",  "#n/a", "#na",  "#nv",
         "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", ":",    "...", "…",    "'-"});
    return text.size() <= 7 && contains(markers, lowercase(text));
}

std::string number_text(double value) {
    std::string text = fmt::to_string(value);
    if (std::abs(value) >= exact_limit && text.find_first_of("ei") == std::string::npos) text += ".0";
    return text;
}

} // namespace chartlore

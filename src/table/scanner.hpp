#pragma once

#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

// The parts that dates and periods are spelt with.
namespace chartlore {

inline constexpr auto month_names =
    std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july", "august",
                                     "september", "october", "november", "december"});
inline constexpr auto day_names = std::to_array<std::string_view>(
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"});

struct Digits {
    int value = 0;
    std::size_t count = 0;

    [[nodiscard]] bool is_short() const { return count == 1 || count == 2; }
};

/// Each function takes what it names from the front of the text, if it is there.
struct Scanner {
    std::string_view rest;

    /// Digits after the sixth are taken but not counted.
    Digits digits() {
        Digits found;
        for (; !rest.empty() && rest[0] >= '0' && rest[0] <= '9'; rest.remove_prefix(1)) {
            if (found.count < 6) found = {(found.value * 10) + (rest[0] - '0'), found.count + 1};
        }
        return found;
    }

    /// Returns the character, or 0.
    char one_of(std::string_view characters) {
        if (rest.empty() || std::ranges::find(characters, rest[0]) == characters.end()) return 0;
        return std::exchange(rest, rest.substr(1))[0];
    }

    void skip(std::string_view characters) {
        while (one_of(characters) != 0) {
        }
    }

    /// In any case.
    bool word(std::string_view lower) {
        if (rest.size() < lower.size() || lowercase(rest.substr(0, lower.size())) != lower) return false;
        rest.remove_prefix(lower.size());
        return true;
    }

    /// One of `names`, or three letters or more of it. Returns its position from 1, or 0.
    int name(std::span<const std::string_view> names) {
        const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
        const std::string_view letters{rest.begin(), std::ranges::find_if_not(rest, is_letter)};
        if (letters.size() < 3) return 0;
        const std::string lower = lowercase(letters);
        const auto found = std::ranges::find_if(names, [&](auto full) { return full.starts_with(lower); });
        if (found == names.end()) return 0;
        rest.remove_prefix(letters.size());
        return static_cast<int>(found - names.begin()) + 1;
    }

    void ordinal_ending() { (void)(word("st") || word("nd") || word("rd") || word("th")); }
};

} // namespace chartlore

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chartlore {

/// `text` with control characters as spaces, so that it cannot leave a comment or steer a terminal.
[[nodiscard]] std::string one_line(std::string_view text);

/// The start of `text` in double quotes, short enough for a message.
[[nodiscard]] std::string excerpt(std::string_view text);

[[nodiscard]] std::string lowercase(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The pieces between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// Whether `word` is one of `words`, which stand between separators.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words, char separator = ' ');

/// The lower-case ASCII words of a name: "rowCount" and "Row count" both give "row", "count".
[[nodiscard]] std::vector<std::string> words_of(std::string_view name);

/// "a", "a and b", "a, b and c".
[[nodiscard]] std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");

/// "1 pair", "1,384 pairs".
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

/// The entry of `known` that `word` is most likely a slip of the keyboard for, if any is near.
[[nodiscard]] std::optional<std::string> likely_meant(std::string_view word,
                                                      std::span<const std::string> known);

/// Whether two names differ only in case and separators, or by one slip in a word of some length. Names such
/// as gdp_2021 and gdp_2022, gdp_uk and gdp_us, or date and rate, are as near and mean different things.
[[nodiscard]] bool are_spellings_of_one_name(std::string_view a, std::string_view b);

/// The remedy for an unknown word: the likely one if there is one, and otherwise some of those known.
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string> known);

/// `text` as it must be written in HTML or SVG, be it between tags or in an attribute.
[[nodiscard]] std::string markup_escaped(std::string_view text);

/// `text` as one word for a POSIX shell, in quotes only if it needs them.
[[nodiscard]] std::string shell_quoted(std::string_view text);

/// `text` with `replacement` for each `pattern`.
[[nodiscard]] std::string replaced(std::string text, std::string_view pattern, std::string_view replacement);

} // namespace chartlore

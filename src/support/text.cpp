#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace chartlore {
namespace {

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower_or_digit(char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); }
char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

/// Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> d(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                d[i][j] = i + j;
                continue;
            }
            const std::size_t replaced = d[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            d[i][j] = std::min({d[i - 1][j] + 1, d[i][j - 1] + 1, replaced});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                d[i][j] = std::min(d[i][j], d[i - 2][j - 2] + 1);
            }
        }
    }
    return d[a.size()][b.size()];
}

} // namespace

std::string one_line(std::string_view text) {
    std::string line{text};
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == '\x7f'; }, ' ');
    return line;
}

std::string excerpt(std::string_view text) {
    std::size_t length = 70;
    if (text.size() <= length) return fmt::format("\"{}\"", text);
    while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        --length; // inside a character
    return fmt::format("\"{}...\"", text.substr(0, length));
}

std::string lowercase(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blank = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blank);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blank) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

bool is_among(std::string_view word, std::string_view words, char separator) {
    for (std::size_t start = 0, end = 0; start <= words.size(); start = end + 1) {
        end = std::min(words.find(separator, start), words.size());
        if (words.substr(start, end - start) == word) return true;
    }
    return false;
}

std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    char previous = ' ';
    for (const char c : name) {
        if (is_upper(c) || is_lower_or_digit(c)) {
            const bool continues = is_upper(previous) || (is_lower_or_digit(previous) && !is_upper(c));
            if (!continues) words.emplace_back();
            words.back() += to_lower(c);
        }
        previous = c;
    }
    return words;
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
    if (items.size() < 2) return items.empty() ? "" : items.front();
    return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), conjunction, items.back());
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

std::optional<std::string> likely_meant(std::string_view word, std::span<const std::string> known) {
    // Short words lie close to one another by chance, so they may differ in case alone.
    std::size_t best = std::min<std::size_t>(word.size() / 4, 2) + 1;
    std::optional<std::string> meant;
    for (const std::string& other : known) {
        const std::size_t longer = std::max(word.size(), other.size());
        if (other == word || longer - std::min(word.size(), other.size()) >= best || longer > 64) continue;
        const std::size_t distance = edit_distance(lowercase(word), lowercase(other));
        if (distance < best) {
            best = distance;
            meant = other;
        }
    }
    return meant;
}

bool are_spellings_of_one_name(std::string_view a, std::string_view b) {
    const auto without = [](std::string_view name, std::string_view unwanted) {
        std::string rest = lowercase(name);
        std::erase_if(rest, [&](char c) { return unwanted.find(c) != std::string_view::npos; });
        return rest;
    };
    constexpr std::string_view separators = " \t_-.\\";
    if (without(a, separators) == without(b, separators)) return true;
    const std::vector<std::string> ours = words_of(a);
    const std::vector<std::string> theirs = words_of(b);
    const auto [one, other] = std::ranges::mismatch(ours, theirs);
    if (one == ours.end() || other == theirs.end()) return false;
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    if (edit_distance(without(a, separators), without(b, separators)) > 1 ||
        without(*one, letters) != without(*other, letters))
        return false;
    const bool has_another_letter =
        one->size() == other->size() && !std::ranges::is_permutation(*one, *other);
    return std::max(one->size(), other->size()) >= (has_another_letter ? 6U : 4U);
}

std::string suggestion(std::string_view word, std::span<const std::string> known) {
    if (const auto meant = likely_meant(word, known)) return fmt::format("did you mean \"{}\"?", *meant);
    if (known.empty()) return "check its spelling";
    constexpr std::size_t most = 20;
    if (known.size() <= most) return "use " + listed(known, "or");
    return fmt::format("use one such as {}", listed(known.first(most / 2), "or"));
}

std::string markup_escaped(std::string_view text) {
    std::string escaped;
    for (const char c : one_line(text))
        escaped += std::string_view{"&<>\"'"}.find(c) == std::string_view::npos
                       ? std::string{c}
                       : fmt::format("&#{};", int{c});
    return escaped;
}

std::string shell_quoted(std::string_view text) {
    const auto is_safe = [](char c) {
        return is_upper(c) || is_lower_or_digit(c) || static_cast<unsigned char>(c) >= 0x80 ||
               std::string_view{"_-./=,:+@%"}.find(c) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_safe)) return std::string{text};
    return "'" + replaced(std::string{text}, "'", "'\\''") + "'";
}

std::string replaced(std::string text, std::string_view pattern, std::string_view replacement) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = text.find(pattern); at != std::string::npos; at = text.find(pattern, done)) {
        result.append(text, done, at - done).append(replacement);
        done = at + pattern.size();
    }
    if (done == 0) return text;
    return result.append(text, done);
}

} // namespace chartlore

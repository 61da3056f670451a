#include "draw/source.hpp"

#include "support/json.hpp"
#include "support/json_source.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::draw {
namespace {

/// A line break in quotes belongs to its cell. A quote inside a bare cell, as in 12" pipe, opens nothing.
std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    std::size_t start = 0;
    bool is_quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"')
            is_quoted = !is_quoted && (at == 0 || contains(std::string_view{",;|\t\n\""}, text[at - 1]));
        if (text[at] != '\n' || is_quoted) continue;
        lines.push_back(text.substr(start, at - start));
        start = at + 1;
    }
    if (start < text.size()) lines.push_back(text.substr(start));
    return lines;
}

} // namespace

Source source_of(std::string text) {
    return {fmt::format("{:x}-{}", std::hash<std::string>{}(text), text.size()), std::move(text)};
}

Source sampled_source(std::string text, Source::Layout layout, std::size_t most_rows) {
    const bool is_json = layout == Source::Layout::json;
    const auto may_be_long = [&](char separator) {
        return std::cmp_greater_equal(std::ranges::count(text, separator), most_rows);
    };
    if (!may_be_long(is_json ? ',' : '\n') ||
        (is_json && !(trimmed(text).starts_with('[') && Json::accept(text))))
        return source_of(std::move(text));
    const std::vector<std::string_view> records = is_json ? written_items(text) : lines_of(text);
    const std::span rows = std::span{records}.subspan(is_json ? 0 : 1);
    if (rows.size() <= most_rows) return source_of(std::move(text));
    const auto kept = mapped(sample_of(rows.size(), most_rows), [&](std::size_t row) { return rows[row]; });
    Source sample = source_of(is_json ? fmt::format("[{}]", fmt::join(kept, ","))
                                      : fmt::format("{}\n{}\n", records.front(), fmt::join(kept, "\n")));
    sample.sample_of = rows.size();
    return sample;
}

} // namespace chartlore::draw

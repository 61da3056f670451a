#pragma once

#include <memory>
#include <optional>
#include <string>

namespace chartlore::draw {

/// The text of some data, for Vega to read as it would in a browser.
struct Source {
    std::string id; ///< The same for the same text.
    std::string text;
    bool is_typed =
        false; ///< Whether Chartlore wrote it from a table, so that its spellings are not the user's.
    std::size_t sample_of = 0; ///< If it is a sample, of how many rows.
};

using SourcePtr = std::shared_ptr<const Source>;

[[nodiscard]] Source source_of(std::string text);

/// The source of a text, or of a random `most_rows` of its rows if it has more. With a delimiter the text
/// has a header, and without one it is JSON.
[[nodiscard]] Source sampled_source(std::string text, std::optional<char> delimiter, std::size_t most_rows);

} // namespace chartlore::draw

#pragma once

#include "chartlore/json_fwd.hpp"

#include <string>
#include <string_view>

// JSON as text, for what parsing would lose: comments, layout, and the digits of long numbers.
namespace chartlore {

/// The position after the string, comment, word or single sign that starts at `at`.
[[nodiscard]] std::size_t end_of_json_token(std::string_view text, std::size_t at);

/// The text of `value`, which is an edit of the valid JSON in `source`. Whatever the edit left alone is
/// copied as it was written, and every comment is kept.
[[nodiscard]] std::string rewritten_json(std::string_view source, const Json& value);

/// The text of an `object` that is not empty, with one more member whose value is `written`, less its
/// comments.
[[nodiscard]] std::string with_json_member(const Json& object, const std::string& key,
                                           std::string_view written);

} // namespace chartlore

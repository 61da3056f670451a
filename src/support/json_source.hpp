#pragma once

#include "support/json.hpp"

#include <map>
#include <string>
#include <string_view>

// JSON as text, for what parsing would lose: comments, layout, and the digits of long numbers.
namespace chartlore {

/// The position after the string, comment, word or single sign that starts at `at`.
[[nodiscard]] std::size_t end_of_json_token(std::string_view text, std::size_t at);

/// The text of each item of a list, which must be valid JSON.
[[nodiscard]] std::vector<std::string_view> written_items(std::string_view list);

/// Finds the parts of valid JSON in its text, which must outlive this.
class JsonPositions {
  public:
    explicit JsonPositions(std::string_view text) : text_{text} {}

    /// The line and column, from 1, of the key or item at a JSON pointer, or else of the nearest around it.
    [[nodiscard]] std::pair<std::size_t, std::size_t> of(const std::string& pointer);

  private:
    struct Part {
        const char* start = nullptr;
        std::string_view value;
    };

    Part part_at(const Json::json_pointer& pointer);

    std::string_view text_;
    std::map<const char*, std::map<std::string, Part>> parts_; ///< By the start of what holds them.
};

/// The text of `value`, which is an edit of the valid JSON in `source`. Whatever the edit left alone is
/// copied as it was written, and every comment is kept.
[[nodiscard]] std::string rewritten_json(std::string_view source, const Json& value);

/// The text of an `object` that is not empty, with one more member whose value is `written`, less its
/// comments.
[[nodiscard]] std::string with_json_member(const Json& object, const std::string& key,
                                           std::string_view written);

} // namespace chartlore

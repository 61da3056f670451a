#pragma once

#include "chartlore/json_fwd.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace chartlore {

inline constexpr int max_json_depth = 200;

struct JsonOptions {
    /// If it is set, the items of an outermost list go here one by one and are left out of the result, so
    /// that a long list is never in memory as a whole.
    std::function<void(const Json&)> take;

    std::size_t most_keys = 10'000; ///< In one object, where finding a key takes time by their number.
};

/// Comments are allowed. Throws InputError, with line and column, for bad syntax, a repeated key or too
/// deep a nesting.
[[nodiscard]] Json parse_json(std::string_view text, const JsonOptions& options = {});

[[nodiscard]] Json read_json(const std::filesystem::path& path);

[[nodiscard]] bool is_json_lines(const std::filesystem::path& path);

/// The value on each line that is not blank, with the line's number.
[[nodiscard]] std::vector<std::pair<Json, std::size_t>> read_json_lines(const std::filesystem::path& path);

/// Indented, with a final newline.
[[nodiscard]] std::string json_text(const Json& json);

/// The value of `key`, or null if `json` is no object or lacks it.
[[nodiscard]] const Json& member(const Json& json, std::string_view key);

/// Gives an object `key`, unless it has it. Returns whether it did.
bool set_default(Json& object, const std::string& key, Json value);

/// A value in a file that people write, whose accessors throw InputError with the value's path.
class JsonView {
  public:
    explicit JsonView(const Json& json, std::string path = "") : json_{&json}, path_{std::move(path)} {}

    [[nodiscard]] const Json& json() const { return *json_; }
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool has(const std::string& key) const;
    [[nodiscard]] JsonView operator[](const std::string& key) const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] bool flag() const;

    /// The text, which must be one of `known`. `noun` says what it is, for the message.
    [[nodiscard]] std::string one_of(const std::vector<std::string>& known, std::string_view noun) const;

    /// A list's items. Any other value stands for a list of itself.
    [[nodiscard]] std::vector<JsonView> items() const;

    /// The items under `key`, or none if it is absent.
    [[nodiscard]] std::vector<JsonView> items(const std::string& key) const;

    /// The keys and values of the object under `key`, or none if it is absent.
    [[nodiscard]] std::vector<std::pair<std::string, JsonView>> members(const std::string& key) const;

    /// Refuses an object with any other key, which is most likely a misspelling.
    void allow_only(const std::vector<std::string>& keys) const;

    /// Refuses a file whose "format" is above `newest`.
    void check_format(int newest) const;

    [[noreturn]] void fail(const std::string& cause, const std::string& remedy) const;

  private:
    void expect(bool found, std::string_view wanted) const;

    const Json* json_;
    std::string path_;
};

} // namespace chartlore

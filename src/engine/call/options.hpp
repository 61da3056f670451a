#pragma once

#include "chartlore/operation.hpp"

// Ways to declare an option, and the options that several operations have.
namespace chartlore::options {

using Type = Option::Type;
using Use = Option::Use;
using Options = std::vector<Option>;

[[nodiscard]] Option flag(const std::string& name, const std::string& help);
[[nodiscard]] Option value(const std::string& name, Type type, const std::string& placeholder,
                           const std::string& help);

/// A whole number, unless `fallback` has a fraction's type.
[[nodiscard]] Option number(const std::string& name, const Json& fallback, double least, double most,
                            const std::string& help);

[[nodiscard]] Option choice(const std::string& name, std::vector<std::string> choices,
                            const std::string& help);

/// A required one that the command takes by its position.
[[nodiscard]] Option positional(const std::string& name, Type type, const std::string& flag,
                                const std::string& help, std::size_t most_items = 1);

// Each of these is the same option with one more trait.
[[nodiscard]] Option flagged(const std::string& flag, Option option);
[[nodiscard]] Option defaulting(const Json& fallback, Option option);
[[nodiscard]] Option repeated(Option option);
[[nodiscard]] Option used(Use use, Option option);
[[nodiscard]] Option needing(const std::string& other, Option option);
[[nodiscard]] Option excluding(std::vector<std::string> others, Option option);

[[nodiscard]] Options joined(std::initializer_list<Options> lists);

[[nodiscard]] Option output(const std::string& placeholder, const std::string& help);
[[nodiscard]] Option seed(const std::string& help);
[[nodiscard]] Option force();
[[nodiscard]] Option allow();
[[nodiscard]] Options page(); ///< `html` and `force`.
[[nodiscard]] Options table_reading();

} // namespace chartlore::options

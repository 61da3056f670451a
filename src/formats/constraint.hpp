#pragma once

#include <map>
#include <optional>
#include <string>

namespace chartlore {

/// Something that a recommended chart must have, or must not.
struct Constraint {
    std::string text; ///< As the user gave it, for messages.
    bool is_prohibition = false;

    /// By the keys mark, field, channel, aggregate, scale, bin, stack, zero and layer. All but the mark and
    /// layer are about one and the same encoding. Values are in a chart's terms.
    std::map<std::string, std::string> tests;

    [[nodiscard]] std::optional<std::string> field() const {
        return tests.contains("field") ? std::optional{tests.at("field")} : std::nullopt;
    }
};

} // namespace chartlore

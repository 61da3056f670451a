#pragma once

#include "formats/vegalite/source.hpp"

namespace chartlore::vegalite {

/// What one channel shows: a field, a count of rows, or a constant.
struct Channel {
    std::string name;
    std::string place; ///< A JSON pointer.
    Json definition;   ///< With what it inherits, and with any repeated field filled in.

    bool is_inherited = false; ///< From a layer around the mark.
    bool is_repeated = false;

    std::string field;
    std::string type;      ///< As stated or inferred. Empty for a constant value.
    std::string aggregate; ///< "mean" for "average".
    std::string time_unit; ///< Without "utc" or "binned".
    int time_step = 1;

    [[nodiscard]] bool shows_data() const { return !field.empty() || aggregate == "count"; }
    [[nodiscard]] bool has_bins() const;
    [[nodiscard]] bool is_prebinned() const;
    [[nodiscard]] bool is_discrete() const { return type == "nominal" || type == "ordinal"; }

    /// A quantity that is not binned.
    [[nodiscard]] bool is_measure() const { return type == "quantitative" && !has_bins(); }

    /// A key of its scale, or null.
    [[nodiscard]] Json scale(const std::string& key) const;
};

/// Checks a channel's definition and infers its type as Vega-Lite does. Throws InputError.
[[nodiscard]] Channel channel_of(const std::string& name, const JsonView& definition);

} // namespace chartlore::vegalite

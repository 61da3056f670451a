#pragma once

#include "formats/vegalite/views.hpp"

// What Vega-Lite's compiler decides where a spec is silent. The tests check each against it.
namespace chartlore::vegalite {

struct Scale {
    std::string type; ///< In a chart's terms: times are "linear", and hues "categorical".
    bool zero = false;
    bool is_zero_stated = false;
};

/// `config` is the spec's, or null.
[[nodiscard]] Scale scale_of(const Unit& unit, const Channel& channel, const Json& config);

struct Stack {
    const Channel* channel = nullptr;
    std::string offset;
    bool has_series = false; ///< Whether some other channel divides each stack. If not, rows pile up.
};

[[nodiscard]] std::optional<Stack> stack_of(const Unit& unit);

/// The most bins that a binned channel has. `field` holds whichever statistics are known.
[[nodiscard]] int bin_count(const Channel& channel, const Json& field);

} // namespace chartlore::vegalite

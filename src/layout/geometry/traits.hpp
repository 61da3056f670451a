#pragma once

#include "layout/geometry/layout.hpp"

#include <array>

// The paper's metrics describe a whole layout. These describe one view, so that each type can be given its
// due.
namespace chartlore::layout {

enum Trait : std::uint8_t {
    shape,  ///< Width over height, in half octaves from 1:8 to 16:1.
    share,  ///< Its area over the mean, in half octaves from 1/16 to 8.
    twin,   ///< Whether another view has its size.
    kin,    ///< Among the views of its type: alone, the size of none, of some, or of one that it touches.
    across, ///< The third of the width that its centre is in.
    down,   ///< The same for the height.
};

inline constexpr std::array<std::string_view, 6> trait_names{"shape", "share",  "twin",
                                                             "kin",   "across", "down"};
inline constexpr std::array<std::size_t, 6> trait_bins{15, 15, 2, 4, 3, 3};

/// A position among each trait's bins. It lies between two for a shape or share that does, and may lie
/// outside.
using Traits = std::array<double, trait_names.size()>;

[[nodiscard]] std::vector<Traits> traits_of(std::span<const View> views);

[[nodiscard]] std::size_t nearest_bin(std::size_t trait, double position);

/// The ratio that a position among the bins of `shape` or `share` stands for.
[[nodiscard]] double ratio_at(Trait trait, double position);

} // namespace chartlore::layout

#pragma once

#include "layout/geometry/layout.hpp"
#include "support/random.hpp"

namespace chartlore::layout {

/// A way to slice a rectangle: into strips, each strip into cells, and each cell into stacked views.
/// Areas are in proportion to the weights, so every plan tiles its rectangle.
struct Plan {
    /// What comes between one view and the next.
    enum Cut : std::uint8_t { new_strip, new_cell, same_cell };

    bool has_rows = true; ///< Or else the strips are columns.
    std::vector<std::size_t> order;
    std::vector<Cut> cuts;
    std::vector<double> weights; ///< By view, not by position.
};

/// Strips of about equal length, of views that are all as large.
[[nodiscard]] Plan plain_plan(std::span<const View> views, Random& random);

/// Makes one small change at random.
void perturb(Plan& plan, std::span<const View> views, Random& random);

/// Sets each view's box. If `cell` has a size, all edges fall on its grid, and a box may be left with no
/// area.
void lay_out(const Plan& plan, const Box& room, const Box& cell, std::vector<View>& views);

/// The same for plans that differ only in sizes, or in the order of strips, cells and views.
[[nodiscard]] std::string structure_of(const Plan& plan);

} // namespace chartlore::layout

#pragma once

#include "formats/presentation.hpp"
#include "layout/geometry/layout.hpp"

namespace chartlore {

/// One number that sums a table up.
struct Headline {
    std::string label;
    const Column* column = nullptr; ///< Null for the number of rows.
    std::string aggregate;          ///< count, distinct, sum or mean.
    Preparation preparation;
};

struct DashboardView {
    Presentation presentation;
    layout::Box box; ///< With its title, axes and legend, in pixels below the headlines.
};

/// It stands near the start of a dashboard's file, which tells that from a file of the user's.
inline constexpr const char* dashboard_description = "A dashboard by Chartlore";

struct Dashboard {
    /// The room for the title and the headlines, and the gap around each view.
    static constexpr int header_height = 108;
    static constexpr int gap = 24;

    static constexpr int most_label_width = 190; ///< Of a name on an axis.

    std::string title;
    TablePtr table;
    Extent size;
    std::vector<Headline> headlines;
    std::vector<DashboardView> views; ///< Their boxes tile a rectangle, and can be parted by straight cuts.
};

/// The room for the labels down the left side of a chart, with their title.
[[nodiscard]] inline int left_margin_of(const Presentation& presentation) {
    const Encodings encodings = encodings_of(presentation.chart);
    const Encoded* y = encodings.on("y");
    return y == nullptr || encodings.is_map
               ? 0
               : 28 + std::min(label_width(*y, presentation), Dashboard::most_label_width);
}

/// Views that start at the same place have their plots lined up, and so the widest margin of any. Rows of
/// the whole dashboard only line up at its left edge.
[[nodiscard]] inline int shared_left_margin(const DashboardView& view, std::span<const DashboardView> views) {
    const auto row_of = [&](const DashboardView& one) {
        return std::ranges::count_if(views, [&](const DashboardView& above) {
            const double cut = above.box.bottom();
            const auto crosses_it = [&](const DashboardView& any) {
                return any.box.y < cut - 1 && any.box.bottom() > cut + 1;
            };
            return cut < one.box.y + 1 && std::ranges::none_of(views, crosses_it);
        });
    };
    int margin = 0;
    for (const DashboardView& other : views) {
        if (std::abs(other.box.x - view.box.x) < 1 && (view.box.x < 1 || row_of(other) == row_of(view)))
            margin = std::max(margin, left_margin_of(other.presentation));
    }
    return margin;
}

} // namespace chartlore

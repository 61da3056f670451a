#include "formats/vegalite/present/plot.hpp"

// A chart with its title, axes and legends is to fit 1280 by 900 pixels.
namespace chartlore::vegalite {
namespace {

constexpr Extent most_plot{760, 750};
constexpr Extent room_for_panels{920, 700};
constexpr Extent panel_gap{24, 44}; ///< With a panel's label.
constexpr int least_label_step = 14;
constexpr int most_panel_columns = 5;

int bars_in_a_group(const Plot& plot) {
    const Encoded* colour = plot.encodings.on("color");
    return colour != nullptr && colour->is_grouped ? plot.count_of(*colour) : 1;
}

int plain_width(const Plot& plot) {
    const Encoded* x = plot.encodings.on("x");
    if (x == nullptr) return 80;
    if (!x->is_discrete()) {
        const Column* column = plot.column_of(*x);
        return column != nullptr && meaning_of(*column) == FieldType::datetime ? 620 : 460;
    }
    const Column* column = plot.column_of(*x);
    const int label = 7 * (plot.presentation.shown->field_of(*column).value("max_length", 4) + 2);
    const int step = plot.encodings.mark() == "rect"
                         ? std::clamp(label, 40, 64)
                         : std::max({52, label, 16 * (bars_in_a_group(plot) + 1)});
    return std::clamp(plot.count_of(*x) * step, plot.encodings.mark() == "line" ? 420 : 200, most_plot.width);
}

int plain_height(const Plot& plot) {
    const Encoded* y = plot.encodings.on("y");
    if (y == nullptr) return 60;
    if (!y->is_discrete())
        return plot.encodings.mark() == "point" || plot.encodings.mark() == "rect" ? 360 : 300;
    const int count = plot.count_of(*y);
    const int bars = bars_in_a_group(plot);
    const int step = bars > 1 ? 13 * (bars + 1) : std::clamp(440 / count, least_label_step + 1, 34);
    return std::min(count * step, count > 50 ? 480 : most_plot.height);
}

/// Names down the side need a line each, however many panels there are.
int least_height(const Plot& plot) {
    const Encoded* y = plot.encodings.on("y");
    const int count = y != nullptr && y->is_discrete() ? plot.count_of(*y) : 0;
    return std::min(plot.size.height, count > 0 && count <= 50
                                          ? count * std::max(least_label_step, 8 * bars_in_a_group(plot))
                                          : 70);
}

int rows_of(int panels, int columns) { return (panels + columns - 1) / columns; }

void share_among_panels(Plot& plot) {
    const Encoded* across = plot.encodings.on("col");
    const Encoded* down = plot.encodings.on("row");
    if (across == nullptr && down == nullptr) return;
    int columns = across == nullptr ? 1 : plot.count_of(*across);
    int rows = down == nullptr ? 1 : plot.count_of(*down);
    const int least = least_height(plot);
    if (down == nullptr && columns > 3) {
        const int panels = columns;
        columns = panels == 4 ? 2 : panels <= 9 ? 3 : 4;
        while (columns < most_panel_columns &&
               rows_of(panels, columns) * (least + panel_gap.height) > room_for_panels.height)
            ++columns;
        rows = rows_of(panels, columns);
        plot.columns = columns;
    }
    const int most_height = columns > 1 || rows > 1 ? 220 : plot.size.height;
    plot.size.width =
        std::min(plot.size.width, std::max(80, (room_for_panels.width / columns) - panel_gap.width));
    plot.size.height = std::max(
        least, std::min({plot.size.height, most_height, (room_for_panels.height / rows) - panel_gap.height}));
    if (plot.encodings.mark() == "arc")
        plot.size.width = plot.size.height = std::min(plot.size.width, plot.size.height);
}

} // namespace

void choose_size(Plot& plot) {
    plot.size = plot.encodings.mark() == "arc" ? Extent{320, 300}
                : plot.encodings.is_map        ? Extent{720, 440}
                                               : Extent{plain_width(plot), plain_height(plot)};
    share_among_panels(plot);
}

} // namespace chartlore::vegalite

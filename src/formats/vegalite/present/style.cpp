#include "formats/vegalite/present/plot.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <numeric>

namespace chartlore::vegalite {
namespace {

/// Values that lie well on both sides of zero.
bool diverges(const std::vector<double>& values) {
    const auto [least, most] = std::ranges::minmax(values);
    return least < 0 && most > 0 && std::max(-least, most) < 4 * std::min(-least, most);
}

/// As wide as the least gap between two values leaves room for.
double bar_width(const Plot& plot, const Encoded& base) {
    std::vector<double> places = plot.values_of(base);
    sort_unique(places);
    if (places.size() < 2) return 20;
    double gap = HUGE_VAL;
    for (std::size_t p = 1; p < places.size(); ++p) gap = std::min(gap, places[p] - places[p - 1]);
    const double room = plot.size.width * gap / (places.back() - places.front() + (2 * gap));
    return std::round(10 * std::clamp(room < 4 ? room : 0.85 * room, 1.0, 50.0)) / 10;
}

/// In square pixels. Bubbles together cover no more than a part of the plot, so many alike must be small.
int largest_bubble(const std::vector<double>& sizes) {
    constexpr double most_covered = 40'000;
    const double largest = std::ranges::max(sizes);
    const double total = std::reduce(sizes.begin(), sizes.end());
    return total > 0 ? static_cast<int>(std::clamp(most_covered * largest / total, 60.0, 900.0)) : 60;
}

void style_points(Plot& plot, std::size_t marks) {
    plot.mark["filled"] = true;
    plot.mark["opacity"] = marks <= 100 ? 0.85 : marks <= 1000 ? 0.65 : marks <= 10'000 ? 0.5 : 0.35;
    // Faint dots would not have the colours of their legend.
    if (const Encoded* colour = plot.encodings.on("color"); colour != nullptr && !colour->is_discrete())
        plot.mark["opacity"] = 0.85;
    if (!plot.encoding.contains("size")) {
        plot.mark["size"] = marks <= 100 ? 70 : marks <= 1000 ? 34 : marks <= 10'000 ? 14 : 5;
        return;
    }
    const bool is_grid = plot.value_axis() == nullptr;
    plot.encoding["size"]["scale"]["range"] = {
        marks <= 1000 ? 12 : 3, is_grid ? 260 : largest_bubble(plot.values_of(*plot.encodings.on("size")))};
    if (!is_grid) plot.mark["opacity"] = 0.6;
}

} // namespace

Json hues_for(std::size_t count) {
    // Okabe and Ito's colours, and Paul Tol's muted ones.
    static const Words few{"#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#444444"};
    static const Words more{"#332288", "#88ccee", "#117733", "#ddcc77", "#cc6677",
                            "#44aa99", "#882255", "#999933", "#aa4499", "#222222"};
    if (count > more.size()) return {{"scheme", "tableau20"}};
    const Words& hues = count <= few.size() ? few : more;
    return {{"range", Words{hues.begin(), hues.begin() + static_cast<std::ptrdiff_t>(count)}}};
}

void choose_colours(Plot& plot) {
    const Encoded* colour = plot.encodings.on("color");
    if (colour == nullptr) {
        plot.mark["color"] = main_colour;
        return;
    }
    // Pale colours are lost on white, except in cells that touch.
    Json scale{{"scheme", {{"name", "viridis"}, {"extent", {0.85, 0}}}}};
    if (colour->scale == "categorical") {
        scale = hues_for(static_cast<std::size_t>(plot.count_of(*colour)));
    } else if (!colour->is_discrete() && !colour->is_logarithmic() && colour->bins == 0 &&
               diverges(plot.values_of(*colour)) && plot.encoding["color"]["type"] == "quantitative") {
        scale = {{"scheme", "blueorange"}, {"domainMid", 0}};
        // That scheme is white in the middle.
        if (plot.encodings.mark() != "rect")
            scale = {{"range", {"#0b4f9e", "#a6a6a6", "#c24e00"}}, {"domainMid", 0}, {"interpolate", "lab"}};
    } else if (plot.encodings.mark() == "rect") {
        scale = {{"scheme", "yellowgreenblue"}};
    }
    for (const auto& [key, value] : scale.items()) plot.encoding["color"]["scale"][key] = value;
}

void style_mark(Plot& plot) {
    const std::string& type = plot.encodings.mark();
    const std::size_t rows = plot.presentation.shown->table.rows;
    const Encoded* values = plot.value_axis();
    const Encoded* base = plot.base_axis();
    const auto summary =
        std::ranges::find_if(plot.encodings.all, [](const Encoded& one) { return !one.aggregate.empty(); });
    const std::size_t marks = summary == plot.encodings.all.end() ? rows : plot.values_of(*summary).size();
    if (type == "point") style_points(plot, marks);
    if (type == "tick")
        plot.mark.update({{"opacity", marks <= 100    ? 0.8
                                      : marks <= 2000 ? 0.45
                                                      : 0.15},
                          {"thickness", marks <= 300 ? 2 : 1}});
    if (type == "line" && base != nullptr && plot.count_of(*base) > plot.size.width / 2)
        plot.mark["strokeWidth"] = 1.2;
    if (type == "line" && plot.encoding.contains("detail"))
        plot.mark.update({{"strokeWidth", 1}, {"opacity", 0.5}});
    if (type == "area" && values != nullptr && values->stack.empty()) plot.mark["opacity"] = 0.8;
    if (type == "arc")
        plot.mark.update({{"stroke", "white"},
                          {"outerRadius", (std::min(plot.size.width, plot.size.height) / 2) -
                                              (plot.encodings.layer.empty() ? 0 : 26)}});
    if (type == "bar" && base != nullptr && !base->is_discrete() && base->bins == 0 && base->channel == "x") {
        const double width = bar_width(plot, *base);
        plot.mark.update({{"size", width}, {"orient", "vertical"}});
        plot.encoding["x"]["scale"].update({{"nice", false}, {"padding", width}});
    }
    // A few bars would otherwise swell to fill the room that they are given.
    if (constexpr int thickest = 60;
        type == "bar" && plot.has_fixed_size && base != nullptr && base->is_discrete() &&
        plot.encodings.on("color") == nullptr &&
        (base->channel == "x" ? plot.size.width : plot.size.height) > 1.25 * thickest * plot.count_of(*base))
        plot.mark["size"] = thickest;
    if (type == "boxplot") {
        plot.mark["median"] = {{"color", "white"}};
        plot.mark["outliers"] = {{"size", 12}, {"opacity", 0.4}};
        // So many outliers would be a smear, and slow to draw.
        if (rows > 20'000) plot.mark["extent"] = "min-max";
    } else {
        plot.mark["tooltip"] = true;
    }
}

Json report_config() {
    return {{"view", {{"stroke", nullptr}}},
            {"title",
             {{"anchor", "start"},
              {"fontSize", 15},
              {"color", "#222222"},
              {"subtitleColor", "#595959"},
              {"offset", 10}}},
            {"axis",
             {{"labelFontSize", 11},
              {"labelColor", text_colour},
              {"labelLimit", 280},
              {"maxExtent", 300},
              {"titleFontSize", 12},
              {"titleFontWeight", "normal"},
              {"titleColor", text_colour},
              {"titleLimit", 420},
              {"gridColor", "#e8e8e8"},
              {"domainColor", "#999999"},
              {"tickColor", "#999999"}}},
            {"legend",
             {{"labelFontSize", 11},
              {"labelLimit", 320},
              {"titleFontSize", 12},
              {"titleFontWeight", "normal"},
              {"titleLimit", 200},
              {"symbolOpacity", 1}}},
            {"header",
             {{"labelFontSize", 12},
              {"labelFontWeight", "bold"},
              {"labelColor", text_colour},
              {"labelPadding", 4}}}};
}

} // namespace chartlore::vegalite

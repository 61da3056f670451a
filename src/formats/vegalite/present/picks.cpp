#include "formats/vegalite/present/picks.hpp"

#include "support/sequence.hpp"
#include "table/groups.hpp"
#include "table/write.hpp"

namespace chartlore::vegalite {
namespace {

constexpr double label_height = 14;

/// From 0 to `length`, as the axis would place them.
std::vector<double> in_pixels(std::vector<double> values, const Encoded& axis, int length) {
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (double& value : values) {
        if (axis.is_logarithmic()) value = std::log(value + (axis.scale == "log" ? 0 : 1));
        least = std::fmin(least, value);
        most = std::fmax(most, value);
    }
    if (axis.aggregate == "sum" || axis.aggregate == "count")
        least = axis.is_logarithmic() ? least : std::min(least, 0.0);
    // An axis reaches a little past the values.
    for (double& value : values) value = most > least ? 0.8 * length * (value - least) / (most - least) : 0;
    return values;
}

std::vector<RowGroup> marks_by(const std::vector<const Column*>& groups, const Plot& plot,
                               const Encoded& axis) {
    return summarised(groups, axis.aggregate == "count" ? nullptr : plot.column_of(axis), axis.aggregate);
}

/// A filter can name any value but a missing one or a keyword.
bool can_be_picked(const Json& name) {
    return !name.is_null() && !(name.is_string() && is_reserved(name.get<std::string>()));
}

/// One line, by where it starts and ends.
struct LineEnds {
    Json name;
    double first_x = HUGE_VAL;
    double last_x = -HUGE_VAL;
    double first_y = 0;
    double last_y = 0;

    [[nodiscard]] double rise() const { return last_y - first_y; }
};

std::vector<LineEnds> line_ends(const Plot& plot) {
    const Column& series = *plot.column_of(*plot.encodings.on("detail"));
    const Encoded& x = *plot.encodings.on("x");
    const Encoded& y = *plot.encodings.on("y");
    Column along = *plot.column_of(x);
    if (x.bins > 0) { // equal stretches are near enough to periods
        const auto period = [&](double place) { return std::floor(place / 0.8001); };
        along.values = Values{mapped(in_pixels(mapped(indices(along.values.size()),
                                                      [&](std::size_t row) { return along.values[row]; }),
                                               x, x.bins),
                                     period)};
    }
    const std::vector<RowGroup> points = marks_by({&series, &along}, plot, y);
    const std::vector<double> heights = in_pixels(mapped(points, &RowGroup::value), y, plot.size.height);
    std::map<double, LineEnds> lines;
    for (std::size_t p = 0; p < points.size(); ++p) {
        const std::size_t row = points[p].row;
        if (std::isnan(heights[p] + along.values[row] + series.values[row])) continue;
        LineEnds& line = lines[series.values[row]];
        if (line.name.is_null()) line.name = cell_json(series, row);
        if (along.values[row] < line.first_x)
            std::tie(line.first_x, line.first_y) = std::pair{along.values[row], heights[p]};
        if (along.values[row] > line.last_x)
            std::tie(line.last_x, line.last_y) = std::pair{along.values[row], heights[p]};
    }
    std::vector<LineEnds> all = mapped(lines, [](const auto& entry) { return entry.second; });
    std::erase_if(
        all, [](const LineEnds& line) { return line.first_x == line.last_x || !can_be_picked(line.name); });
    return all;
}

} // namespace

Json points_to_name(const Plot& plot) {
    constexpr std::size_t most_named_in_full = 30;
    constexpr std::size_t most_outliers = 10;
    constexpr std::size_t most_tried = 200;
    const Column& names = *plot.column_of(*plot.encodings.on("detail"));
    const auto pixels = [&](const char* channel, int length) {
        const Encoded& axis = *plot.encodings.on(channel);
        std::vector<double> values = mapped(marks_by({&names}, plot, axis), &RowGroup::value);
        // A point that lacks any of its values is not drawn, and does not stretch the axis.
        for (const Encoded& other : plot.encodings.all) {
            if (other.is_discrete()) continue;
            for (std::size_t p = 0; const RowGroup& point : marks_by({&names}, plot, other)) {
                if (std::isnan(point.value)) values[p] = missing_value;
                ++p;
            }
        }
        return in_pixels(values, axis, length);
    };
    const std::vector<RowGroup> points = summarised(std::array{&names}, nullptr, "count");
    const std::vector<double> xs = pixels("x", plot.size.width);
    const std::vector<double> ys = pixels("y", plot.size.height);
    std::vector<std::size_t> order = indices(points.size());
    std::erase_if(order, [&](std::size_t p) { return std::isnan(xs[p] + ys[p]); });
    double x_middle = 0;
    double y_middle = 0;
    for (const std::size_t p : order) {
        x_middle += xs[p] / static_cast<double>(order.size());
        y_middle += ys[p] / static_cast<double>(order.size());
    }
    std::ranges::stable_sort(order, std::greater{},
                             [&](std::size_t p) { return std::hypot(xs[p] - x_middle, ys[p] - y_middle); });

    const bool are_few = plot.encodings.is_map || order.size() <= most_named_in_full;
    Json picked = Json::array();
    std::vector<std::pair<std::size_t, double>> labels; // each point's, with its width
    for (const std::size_t p : order | std::views::take(most_tried)) {
        const Json name = cell_json(names, points[p].row);
        const double width =
            10 + std::min(140, label_width(name.is_string() ? name.get<std::string>() : name.dump()));
        const auto meets = [&](std::size_t other, double other_width, double height) {
            return other != p && std::abs(ys[other] - ys[p]) < height && xs[other] < xs[p] + width &&
                   xs[p] < xs[other] + other_width;
        };
        if (!can_be_picked(name) ||
            std::ranges::any_of(
                labels, [&](const auto& label) { return meets(label.first, label.second, label_height); }) ||
            (!are_few && std::ranges::any_of(
                             order, [&](std::size_t other) { return meets(other, 0, label_height / 2); })))
            continue;
        labels.emplace_back(p, width);
        picked.push_back(name);
        if (!are_few && picked.size() == most_outliers) break;
    }
    return picked;
}

Json lines_to_highlight(const Plot& plot) {
    std::vector<LineEnds> lines = line_ends(plot);
    if (lines.empty()) return Json::array();
    // A label in the midst of the plot would lie on other lines.
    const double end = std::ranges::max(lines, {}, &LineEnds::last_x).last_x;
    const auto ends_early = [&](const LineEnds& line) { return line.last_x < end; };
    if (std::ssize(lines) - std::ranges::count_if(lines, ends_early) >= 3) std::erase_if(lines, ends_early);
    std::ranges::stable_sort(lines, std::greater{}, &LineEnds::last_y);
    std::vector<LineEnds> chosen;
    for (const LineEnds& line :
         {lines.front(), std::ranges::min(lines, {}, &LineEnds::rise),
          std::ranges::max(lines, {}, &LineEnds::rise), lines.back(), lines[lines.size() / 2],
          lines[std::min<std::size_t>(1, lines.size() - 1)]}) {
        const auto is_near = [&](const LineEnds& other) {
            return std::abs(other.last_y - line.last_y) < label_height;
        };
        if (chosen.size() < 5 && std::ranges::none_of(chosen, is_near)) chosen.push_back(line);
    }
    return mapped(chosen, &LineEnds::name);
}

} // namespace chartlore::vegalite

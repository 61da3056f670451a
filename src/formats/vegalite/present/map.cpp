#include "formats/vegalite/present/outlines.hpp"
#include "formats/vegalite/present/plot.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numbers>

namespace chartlore::vegalite {
namespace {

/// In degrees.
struct Bounds {
    double west = HUGE_VAL;
    double south = HUGE_VAL;
    double east = -HUGE_VAL;
    double north = -HUGE_VAL;

    [[nodiscard]] bool meets(const Bounds& other) const {
        return west <= other.east && east >= other.west && south <= other.north && north >= other.south;
    }

    [[nodiscard]] Bounds widened(double share) const {
        const double margin = share * std::max({east - west, north - south, 0.001});
        return {west - margin, std::max(south - margin, -84.0), east + margin,
                std::min(north + margin, 84.0)};
    }
};

/// What the projection albersUsa can show: the 48 states, Alaska and Hawaii.
constexpr std::array<Bounds, 3> states{
    {{-125, 24.4, -66.5, 49.5}, {-170, 51, -129.5, 71.5}, {-160.5, 18.8, -154.5, 22.4}}};

/// The outlines are too coarse for a map that is narrower than this many degrees.
constexpr double least_outlined_span = 5;
constexpr double least_world_span = 120;

constexpr const char* land_colour = "#f0f0ec";
constexpr const char* border_colour = "#bdbdb8";

struct Spread {
    Bounds bounds;
    std::size_t points = 0;
    std::array<std::size_t, states.size()> in_states{};

    [[nodiscard]] std::size_t abroad() const { return points - in_states[0] - in_states[1] - in_states[2]; }

    /// Points in the USA whose far parts would make the rest small on any other map.
    [[nodiscard]] bool is_of_the_usa() const {
        return 50 * abroad() <= points && 2 * in_states[0] > points && in_states[0] < points &&
               bounds.east - bounds.west > 60;
    }
};

Spread spread_of(const Column& longitude, const Column& latitude) {
    Spread spread;
    for (std::size_t row = 0; row < longitude.values.size(); ++row) {
        const double x = longitude.values[row];
        const double y = latitude.values[row];
        if (std::isnan(x + y)) continue;
        ++spread.points;
        const Bounds& so_far = spread.bounds;
        spread.bounds = {std::min(x, so_far.west), std::min(y, so_far.south), std::max(x, so_far.east),
                         std::max(y, so_far.north)};
        for (std::size_t s = 0; s < states.size(); ++s)
            spread.in_states.at(s) += states.at(s).meets({x, y, x, y}) ? 1 : 0;
    }
    return spread;
}

void add_outlines(Plot& plot, const std::function<bool(const Json& polygon)>& is_shown) {
    static const Json polygons = Json::parse(map_files().at("outlines.json"));
    Json shown = Json::array();
    for (const Json& polygon : polygons) {
        if (is_shown(polygon)) shown.push_back(polygon["rings"]);
    }
    if (shown.empty() || plot.encoding.contains("row") || plot.encoding.contains("column")) return;
    const Json land{{"type", "Feature"}, {"geometry", {{"type", "MultiPolygon"}, {"coordinates", shown}}}};
    plot.under.push_back({{"data", {{"values", Json::array({land})}}},
                          {"mark",
                           {{"type", "geoshape"},
                            {"fill", land_colour},
                            {"stroke", border_colour},
                            {"strokeWidth", 0.6},
                            {"clip", true}}}});
}

void map_the_usa(Plot& plot, const Column& longitude, const Column& latitude, std::size_t abroad) {
    plot.rest["projection"] = {{"type", "albersUsa"}};
    add_outlines(plot, [](const Json& polygon) { return polygon["country"] == "United States of America"; });
    if (abroad == 0) return;
    const Words tests = mapped(states, [&](const Bounds& part) {
        return fmt::format("(inrange({}, [{}, {}]) && inrange({}, [{}, {}]))", datum_of(longitude), part.west,
                           part.east, datum_of(latitude), part.south, part.north);
    });
    plot.transforms.push_back({{"filter", fmt::to_string(fmt::join(tests, " || "))}});
    plot.notes.push_back(
        fmt::format("Without {} outside the map of the 50 states.", counted(abroad, "point")));
}

/// Dots alone would not look like a map, nor say how large it is.
void frame_without_outlines(Plot& plot, const Bounds& points) {
    constexpr double kilometres_per_degree = 111.2;
    plot.rest["view"] = {{"fill", land_colour}, {"stroke", border_colour}};
    const double span = kilometres_per_degree * (points.north - points.south);
    if (span >= 0.1)
        plot.notes.push_back(
            fmt::format("The dots span {:.{}f} km from north to south.", span, span < 10 ? 1 : 0));
}

void map_a_region(Plot& plot, const Bounds& points) {
    const Bounds bounds = points.widened(0.05);
    const bool is_wide = points.east - points.west >= least_world_span;
    const double middle = (bounds.north + bounds.south) / 2;
    const double width =
        (bounds.east - bounds.west) * (is_wide ? 0.8 : std::cos(middle * std::numbers::pi / 180));
    const double shape = std::clamp(width / (bounds.north - bounds.south), 0.7, 2.2);
    if (!plot.has_fixed_size)
        plot.size = {std::min(plot.size.width, static_cast<int>(1.25 * plot.size.height * shape)),
                     plot.size.height};
    if (!plot.has_fixed_size) plot.size.height = static_cast<int>(plot.size.width / shape);

    Json corners = Json::array();
    for (const double x : {bounds.west, bounds.east}) {
        for (const double y : {bounds.south, std::clamp(0.0, bounds.south, bounds.north), bounds.north})
            corners.push_back({points.east > 180 ? x : std::clamp(x, -180.0, 180.0), y});
    }
    Json projection{{"type", is_wide ? "equalEarth" : "mercator"}};
    if (points.east > 180) projection["rotate"] = {-180, 0, 0}; // longitudes from 0 to 360
    projection["fit"] = {{"type", "Feature"},
                         {"properties", Json::object()},
                         {"geometry", {{"type", "MultiPoint"}, {"coordinates", corners}}}};
    plot.rest["projection"] = projection;
    if (std::max(points.east - points.west, points.north - points.south) < least_outlined_span) {
        frame_without_outlines(plot, points);
        return;
    }
    add_outlines(plot, [&, seen = bounds.widened(0.6)](const Json& polygon) {
        const Json& own = polygon["bounds"];
        return points.east > 180 || seen.meets({own[0], own[1], own[2], own[3]});
    });
}

} // namespace

void add_map(Plot& plot) {
    if (!plot.encodings.is_map) return;
    const Column& longitude = *plot.column_of(*plot.encodings.on("x"));
    const Column& latitude = *plot.column_of(*plot.encodings.on("y"));
    // A projection would put a row that lacks a coordinate at zero.
    for (const Column* column : {&longitude, &latitude}) {
        if (column->values.has_gaps())
            plot.transforms.push_back({{"filter", {{"field", field_for(*column)}, {"valid", true}}}});
    }
    const Spread spread = spread_of(longitude, latitude);
    if (spread.is_of_the_usa()) {
        map_the_usa(plot, longitude, latitude, spread.abroad());
    } else {
        map_a_region(plot, spread.bounds);
    }
}

} // namespace chartlore::vegalite

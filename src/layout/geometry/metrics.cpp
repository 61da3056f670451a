#include "layout/geometry/metrics.hpp"

#include "support/json.hpp"

#include <fmt/format.h>

namespace chartlore::layout {
namespace {

constexpr std::array bin_starts{0.0, 1.0};
constexpr std::array bin_widths{0.1, 0.5};

/// Real boxes overlap a little. Two lie one after the other if they share at most this much of the shorter.
constexpr double slack = 0.26;

bool follow_each_other(std::span<const View> views, double Box::* start, double Box::* length) {
    for (std::size_t i = 0; i < views.size(); ++i) {
        for (const View& other : views.first(i)) {
            const Box& a = views[i].box;
            const Box& b = other.box;
            const double shared =
                std::min(a.*start + a.*length, b.*start + b.*length) - std::max(a.*start, b.*start);
            if (shared > slack * std::min(a.*length, b.*length)) return false;
        }
    }
    return true;
}

std::size_t bin_of(std::size_t metric, double value) {
    // Five equal views have a MAR of 0.2, however the division happens to round.
    const double bin = ((value - bin_starts.at(metric)) / bin_widths.at(metric)) + 1e-9;
    return static_cast<std::size_t>(std::clamp(bin, 0.0, static_cast<double>(bin_counts.at(metric) - 1)));
}

} // namespace

Metrics measure(std::span<const View> views) {
    double total = 0;
    double largest = 0;
    double weighted = 0;
    for (const View& view : views) {
        const auto [shorter, longer] = std::minmax(view.box.w, view.box.h);
        total += view.box.area();
        largest = std::max(largest, view.box.area());
        weighted += view.box.area() * longer / shorter;
    }
    const bool across = follow_each_other(views, &Box::x, &Box::w);
    const bool down = views.size() > 1 && follow_each_other(views, &Box::y, &Box::h);
    return {largest / total, weighted / total,
            across == down ? Topology::hybrid
            : across       ? Topology::horizontal
                           : Topology::vertical};
}

Bins bins_of(const Metrics& metrics) {
    return {bin_of(0, metrics.mar), bin_of(1, metrics.waar), static_cast<std::size_t>(metrics.topology)};
}

std::string bin_name(std::size_t metric, std::size_t bin) {
    if (metric == 2) return std::array{"horizontal", "vertical", "hybrid"}.at(bin);
    const double low = bin_middle(metric, bin) - (bin_widths.at(metric) / 2);
    return bin + 1 == bin_counts.at(metric) ? fmt::format("{:.1f}+", low)
                                            : fmt::format("{:.1f}-{:.1f}", low, low + bin_widths.at(metric));
}

double bin_middle(std::size_t metric, std::size_t bin) {
    return bin_starts.at(metric) + (bin_widths.at(metric) * (static_cast<double>(bin) + 0.5));
}

Json metrics_json(const Metrics& metrics) {
    return {{"mar", metrics.mar}, {"waar", metrics.waar}, {"topology", bin_name(2, bins_of(metrics)[2])}};
}

} // namespace chartlore::layout

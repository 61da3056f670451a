#include "layout/geometry/traits.hpp"

#include "support/sequence.hpp"

#include <cmath>

namespace chartlore::layout {
namespace {

/// The bins of `shape` and `share` that stand for a ratio of 1.
constexpr std::array unit_bins{6.0, 8.0};

/// Boxes that were traced from a picture are never quite equal.
bool is_same_size(const Box& a, const Box& b) {
    return std::abs(a.w - b.w) <= 0.08 * std::max(a.w, b.w) &&
           std::abs(a.h - b.h) <= 0.08 * std::max(a.h, b.h);
}

/// For boxes of one size: whether they stand in a row or a column, with no room for a third between them.
bool is_next_to(const Box& a, const Box& b) {
    const auto [nearer, further] = std::minmax({std::abs(a.x - b.x) / a.w, std::abs(a.y - b.y) / a.h});
    return nearer < 0.25 && further < 1.25;
}

} // namespace

std::vector<Traits> traits_of(std::span<const View> views) {
    const Box bounds = bounds_of(views);
    double mean_area = 0;
    for (const View& view : views) mean_area += view.box.area() / static_cast<double>(views.size());
    return mapped(views, [&](const View& view) {
        const Box& box = view.box;
        bool has_twin = false;
        double kinship = 0;
        for (const View& other : views) {
            if (&other == &view) continue;
            const bool is_twin = is_same_size(box, other.box);
            has_twin = has_twin || is_twin;
            if (other.type == view.type)
                kinship = std::max(kinship, !is_twin ? 1.0 : is_next_to(box, other.box) ? 3.0 : 2.0);
        }
        return Traits{unit_bins[shape] + (2 * std::log2(box.w / box.h)),
                      unit_bins[share] + (2 * std::log2(box.area() / mean_area)),
                      has_twin ? 1.0 : 0.0,
                      kinship,
                      std::floor(3 * (box.x + (box.w / 2) - bounds.x) / bounds.w),
                      std::floor(3 * (box.y + (box.h / 2) - bounds.y) / bounds.h)};
    });
}

std::size_t nearest_bin(std::size_t trait, double position) {
    return static_cast<std::size_t>(
        std::clamp(std::round(position), 0.0, static_cast<double>(trait_bins.at(trait) - 1)));
}

double ratio_at(Trait trait, double position) { return std::exp2((position - unit_bins.at(trait)) / 2); }

} // namespace chartlore::layout

#include "learn/statistics.hpp"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace chartlore {
namespace {

/// The upper end of a 95% interval, and the normal distribution's quantile there.
constexpr double upper_quantile = 0.975;
constexpr double normal_quantile = 1.959963984540054;

/// A smaller standard error is only rounding, and means that all splits agree.
constexpr double min_standard_error = 1e-12;

/// A ratio of sums over the splits, with its corrected standard error.
struct Pooled {
    double value = 0;
    double error = 0;
    double splits = 0;
    std::size_t pairs = 0;

    [[nodiscard]] Estimate within(double lowest) const {
        const double half_width =
            error * boost::math::quantile(boost::math::students_t{splits - 1}, upper_quantile);
        return {value, std::max(value - half_width, lowest), std::min(value + half_width, 1.0), pairs};
    }
};

/// With splits of equal weight, this is their mean and the usual s².
Pooled pool(std::span<const Tally> splits, double holdout_ratio) {
    Pooled pooled;
    double weight = 0;
    for (const Tally& split : splits) {
        pooled.value += split.credit;
        pooled.splits += split.weight > 0 ? 1 : 0;
        pooled.pairs += split.pairs;
        weight += split.weight;
    }
    if (weight > 0) pooled.value /= weight;
    if (pooled.splits < 2) return pooled;
    double squares = 0;
    for (const Tally& split : splits)
        squares += std::pow((split.credit - (pooled.value * split.weight)) * pooled.splits / weight, 2);
    pooled.error = std::sqrt(squares / (pooled.splits - 1) * ((1 / pooled.splits) + holdout_ratio));
    return pooled;
}

} // namespace

Estimate estimate_accuracy(std::span<const Tally> splits, double holdout_ratio) {
    const Pooled pooled = pool(splits, holdout_ratio);
    if (pooled.error > min_standard_error) return pooled.within(0);

    // Wilson's interval, with n the number of independent pairs that would give the corrected variance.
    constexpr double z = normal_quantile;
    const double correction = pooled.splits < 2 ? 1 : (1 / pooled.splits) + holdout_ratio;
    const double n = static_cast<double>(pooled.pairs) / pooled.splits / correction;
    const double p = pooled.value;
    const double centre = (p + (z * z / (2 * n))) / (1 + (z * z / n));
    const double half_width = z * std::sqrt((p * (1 - p) / n) + (z * z / (4 * n * n))) / (1 + (z * z / n));
    return {p, std::clamp(centre - half_width, 0.0, p), std::clamp(centre + half_width, p, 1.0),
            pooled.pairs};
}

std::optional<Comparison> compare_accuracy(std::span<const Tally> ours, std::span<const Tally> theirs,
                                           double holdout_ratio) {
    std::vector<Tally> leads{ours.begin(), ours.end()};
    for (std::size_t s = 0; s < leads.size(); ++s) leads[s].credit -= theirs[s].credit;
    const Pooled lead = pool(leads, holdout_ratio);
    if (lead.splits < 2) return std::nullopt;
    if (lead.error == 0) return Comparison{lead.within(-1), lead.value == 0 ? 1.0 : 0.0};
    const double t = std::abs(lead.value) / lead.error;
    return Comparison{lead.within(-1), 2 * boost::math::cdf(boost::math::students_t{lead.splits - 1}, -t)};
}

} // namespace chartlore

#include "select/kernels.hpp"

#include <array>
#include <vector>

#if defined(__x86_64__) && defined(__linux__)
#define CHARTLORE_VECTORISED [[gnu::target_clones("avx2", "default")]]
#else
#define CHARTLORE_VECTORISED
#endif

namespace chartlore::kernels {
namespace {

/// Σ term(i), in eight running sums, which is the freedom that the compiler needs to vectorise it.
template <class Term>
[[gnu::always_inline]] inline double sum_in_lanes(std::size_t size, Term term) {
    constexpr std::size_t lanes = 8;
    std::array<double, lanes> sums{};
    std::size_t i = 0;
    for (; i + lanes <= size; i += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane) sums[lane] += term(i + lane);
    }
    double total = ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
    for (; i < size; ++i) total += term(i);
    return total;
}

/// Four terms to a pass, so that y is loaded and stored a quarter as often.
template <class T>
[[gnu::always_inline]] inline void add_in_fours(std::span<double> y, std::span<const Scaled<T>> terms) {
    double* __restrict sums = y.data();
    for (; terms.size() >= 4; terms = terms.subspan(4)) {
        const std::array<Scaled<T>, 4> t{terms[0], terms[1], terms[2], terms[3]};
#pragma GCC ivdep
        for (std::size_t i = 0; i < y.size(); ++i) {
            sums[i] += ((t[0].factor * t[0].values[i]) + (t[1].factor * t[1].values[i])) +
                       ((t[2].factor * t[2].values[i]) + (t[3].factor * t[3].values[i]));
        }
    }
    for (const auto [factor, values] : terms) {
        for (std::size_t i = 0; i < y.size(); ++i) sums[i] += factor * values[i];
    }
}

} // namespace

CHARTLORE_VECTORISED double dot(std::span<const double> x, std::span<const double> y) {
    return sum_in_lanes(x.size(), [&](std::size_t i) { return x[i] * y[i]; });
}

CHARTLORE_VECTORISED void add_scaled(std::span<double> y, double a, std::span<const double> x) {
    for (std::size_t i = 0; i < y.size(); ++i) y[i] += a * x[i];
}

CHARTLORE_VECTORISED void add_all(std::span<double> y, std::span<const Scaled<double>> terms) {
    add_in_fours(y, terms);
}

CHARTLORE_VECTORISED void add_all(std::span<double> y, std::span<const Scaled<float>> terms) {
    add_in_fours(y, terms);
}

CHARTLORE_VECTORISED double squared_hinge(std::span<const double> margins, std::span<const double> costs) {
    return sum_in_lanes(margins.size(), [&](std::size_t i) {
        const double gap = 1 - margins[i];
        const double shortfall = (gap + __builtin_fabs(gap)) / 2; // max(0, gap) without a branch
        return costs[i] * shortfall * shortfall;
    });
}

CHARTLORE_VECTORISED void add_moments(std::span<float> slopes, std::span<float> curvatures, float slope,
                                      float curvature, std::span<const std::uint8_t* const> added,
                                      std::span<const std::uint8_t* const> subtracted) {
    thread_local std::vector<std::int16_t> storage;
    storage.assign(slopes.size(), 0);
    const std::span<std::int16_t> d{storage};
    for (const std::uint8_t* flags : added) {
        for (std::size_t i = 0; i < d.size(); ++i) d[i] = static_cast<std::int16_t>(d[i] + flags[i]);
    }
    for (const std::uint8_t* flags : subtracted) {
        for (std::size_t i = 0; i < d.size(); ++i) d[i] = static_cast<std::int16_t>(d[i] - flags[i]);
    }
    for (std::size_t i = 0; i < d.size(); ++i) {
        const auto value = static_cast<float>(d[i]);
        slopes[i] += slope * value;
        curvatures[i] += curvature * value * value;
    }
}

} // namespace chartlore::kernels

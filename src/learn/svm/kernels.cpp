#include "learn/svm/kernels.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <string_view>

#if defined(__x86_64__) && defined(__linux__)
#define CHARTLORE_VECTORISED [[gnu::target_clones("avx2", "default")]]
#else
#define CHARTLORE_VECTORISED
#endif

namespace chartlore::kernels {
namespace {

using Quad [[gnu::vector_size(32)]] = double;

/// Longer columns are added this many at a time. Chosen by timing.
constexpr std::size_t long_column = 256;
constexpr std::size_t streams = 8;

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

/// Adds all terms to y from `start` on, `Width` values at a time, which stay in registers meanwhile.
/// Returns where it had to stop.
template <std::size_t Width, class T>
[[gnu::always_inline]] inline std::size_t add_in_blocks(std::span<double> y, std::span<const Scaled<T>> terms,
                                                        std::size_t start) {
    for (; start + Width <= y.size(); start += Width) {
        std::array<Quad, Width / 4> sums;
        std::memcpy(sums.data(), &y[start], sizeof sums);
        for (const auto [factor, values] : terms) {
#pragma GCC unroll 8
            for (std::size_t q = 0; q < sums.size(); ++q) {
                const T* at = values + start + (4 * q);
                sums[q] += factor * Quad{at[0], at[1], at[2], at[3]};
            }
        }
        std::memcpy(&y[start], sums.data(), sizeof sums);
    }
    return start;
}

template <class T>
[[gnu::always_inline]] inline void add_terms(std::span<double> y, std::span<const Scaled<T>> terms) {
    for (std::size_t i = add_in_blocks<8>(y, terms, add_in_blocks<32>(y, terms, 0)); i < y.size(); ++i) {
        double sum = y[i];
        for (const auto [factor, values] : terms) sum += factor * values[i];
        y[i] = sum;
    }
}

} // namespace

CHARTLORE_VECTORISED double dot(std::span<const double> x, std::span<const double> y) {
    return sum_in_lanes(x.size(), [&](std::size_t i) { return x[i] * y[i]; });
}

CHARTLORE_VECTORISED void add_scaled(std::span<double> y, double a, std::span<const double> x) {
    for (std::size_t i = 0; i < y.size(); ++i) y[i] += a * x[i];
}

// Clang cannot clone a function that an earlier file of the same unit has called.
namespace {
CHARTLORE_VECTORISED void add_doubles(std::span<double> y, std::span<const Scaled<double>> terms) {
    add_terms(y, terms);
}
} // namespace

void add_all(std::span<double> y, std::span<const Scaled<double>> terms) { add_doubles(y, terms); }

CHARTLORE_VECTORISED void add_all(std::span<double> y, std::span<const Scaled<float>> terms) {
    // Long columns lie beyond the nearest cache, and the processor only reads ahead in a few at once.
    const std::size_t at_once = y.size() > long_column ? streams : terms.size();
    for (std::size_t first = 0; first < terms.size(); first += at_once)
        add_terms(y, terms.subspan(first, std::min(at_once, terms.size() - first)));
}

CHARTLORE_VECTORISED double squared_hinge(std::span<const double> margins, std::span<const double> costs) {
    return sum_in_lanes(margins.size(), [&](std::size_t i) {
        const double gap = 1 - margins[i];
        const double shortfall = (gap + __builtin_fabs(gap)) / 2; // max(0, gap) without a branch
        return costs[i] * shortfall * shortfall;
    });
}

CHARTLORE_VECTORISED void find_misplaced(std::span<const double> margins, std::span<const double> costs,
                                         std::span<const std::uint8_t> active, double tolerance,
                                         std::vector<std::size_t>& rows) {
    thread_local std::vector<char> storage;
    storage.resize(margins.size());
    const std::span<char> flags{storage};
    for (std::size_t i = 0; i < flags.size(); ++i) {
        const double excess = (margins[i] - 1) * ((2 * active[i]) - 1);
        flags[i] = excess * costs[i] > tolerance * costs[i] ? 1 : 0;
    }
    // Few are set, and the library's search skips many at a time.
    const std::string_view text{flags.data(), flags.size()};
    rows.clear();
    for (std::size_t i = text.find('\1'); i != std::string_view::npos; i = text.find('\1', i + 1))
        rows.push_back(i);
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

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// The inner loops. Each is compiled for several instruction sets and chosen when the program
// starts. Sums run in a fixed order, so every processor gives the same bits.
namespace chartlore::kernels {

[[nodiscard]] double dot(std::span<const double> x, std::span<const double> y);

/// y += a x
void add_scaled(std::span<double> y, double a, std::span<const double> x);

/// A factor, and the start of a vector that is as long as the one it is added to.
template <class T>
struct Scaled {
    double factor = 0;
    const T* values = nullptr;
};

/// y += Σ factor × values
void add_all(std::span<double> y, std::span<const Scaled<double>> terms);
void add_all(std::span<double> y, std::span<const Scaled<float>> terms);

/// Σ cost × max(0, 1 − margin)²
[[nodiscard]] double squared_hinge(std::span<const double> margins, std::span<const double> costs);

/// The rows with a cost whose margin is more than `tolerance` above 1 though they are active, or below it
/// though they are not.
void find_misplaced(std::span<const double> margins, std::span<const double> costs,
                    std::span<const std::uint8_t> active, double tolerance, std::vector<std::size_t>& rows);

/// With d = Σ added − Σ subtracted, whose vectors are as long as the sums:
/// slopes += slope × d, and curvatures += curvature × d².
void add_moments(std::span<float> slopes, std::span<float> curvatures, float slope, float curvature,
                 std::span<const std::uint8_t* const> added, std::span<const std::uint8_t* const> subtracted);

} // namespace chartlore::kernels

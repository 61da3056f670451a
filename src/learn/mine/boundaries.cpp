#include "learn/mine/boundaries.hpp"

#include "chart/term.hpp"
#include "learn/mine/training.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <limits>
#include <span>

namespace chartlore {
namespace {

/// As in the paper.
constexpr std::size_t max_clusters = 10;

/// Clustering takes time by the square of the distinct values, so more than this are sampled.
constexpr std::size_t max_points = 400;

/// A `Term` holds no more decimals than this.
constexpr int max_cut_decimals = 9;

constexpr double infinity = std::numeric_limits<double>::infinity();

/// A distinct value and how often it occurs.
struct Point {
    double value;
    double count;
};

std::vector<Point> points_of(std::span<const double> sorted) {
    std::vector<Point> points;
    for (const double value : sorted) {
        if (points.empty() || points.back().value != value) points.push_back({value, 0});
        points.back().count += 1;
    }
    return points;
}

/// A clustering of sorted points: where each cluster starts, and then where the last one ends.
using Edges = std::vector<std::size_t>;

/// The exact k-means clusterings for k = 1, 2, ..., by dynamic programming (Wang and Song, The R Journal 3,
/// 2011). With S(i, j) the sum of squared distances from their mean of the points from i up to j, the least
/// error of the first j points in k clusters is
///
///     E(k, j) = min over i < j of E(k − 1, i) + S(i, j)
///
/// S is updated a point at a time as i falls. j falls too, so that E(k, ·) can overwrite E(k − 1, ·).
std::vector<Edges> k_means(std::span<const Point> points) {
    const std::size_t n = points.size();
    std::vector<Edges> best;
    std::vector<double> error(n + 1, infinity); // of the first i points, in the clusters so far
    error[0] = 0;
    std::vector<Edges> edges(n + 1, Edges{0});
    while (best.size() < std::min(n, max_clusters)) {
        for (std::size_t end = n; end > 0; --end) {
            double count = 0;
            double mean = 0;
            double squares = 0;
            std::size_t best_start = 0;
            error[end] = infinity;
            for (std::size_t start = end; start-- > 0;) {
                const double offset = points[start].value - mean;
                count += points[start].count;
                mean += offset * points[start].count / count;
                squares += offset * (points[start].value - mean) * points[start].count;
                if (error[start] + squares >= error[end]) continue;
                error[end] = error[start] + squares;
                best_start = start;
            }
            edges[end] = edges[best_start];
            edges[end].push_back(end);
        }
        error[0] = infinity;
        best.push_back(edges[n]);
    }
    return best;
}

/// The sum over all values of (b − a) / max(a, b), where a is a value's mean distance from the others in its
/// cluster, and b that from the nearest other cluster, which on a line is a neighbour (Rousseeuw, J. Comput.
/// Appl. Math. 20, 1987).
double total_silhouette(std::span<const Point> points, const Edges& edges) {
    const auto mean_distance = [&](double value, std::size_t cluster, double left_out) {
        double sum = 0;
        double count = -left_out;
        for (std::size_t i = edges[cluster]; i < edges[cluster + 1]; ++i) {
            sum += points[i].count * std::abs(points[i].value - value);
            count += points[i].count;
        }
        return count > 0 ? sum / count : infinity;
    };
    double total = 0;
    for (std::size_t cluster = 0; cluster + 1 < edges.size(); ++cluster) {
        for (std::size_t i = edges[cluster]; i < edges[cluster + 1]; ++i) {
            const double value = points[i].value;
            const double inside = mean_distance(value, cluster, 1);
            if (inside == infinity) continue; // a cluster of one scores 0
            const double outside =
                std::min(cluster > 0 ? mean_distance(value, cluster - 1, 0) : infinity,
                         cluster + 2 < edges.size() ? mean_distance(value, cluster + 1, 0) : infinity);
            total += points[i].count * (outside - inside) / std::max(inside, outside);
        }
    }
    return total;
}

} // namespace

// Tries the units ..., 100, 50, 10, 5, 1, ... in turn, and of each the multiples next to the middle of the
// gap.
double roundest_between(double low, double high) {
    if (low < 0 && high >= 0) return 0;
    const double middle = (low + high) / 2;
    for (auto power = static_cast<int>(std::ceil(std::log10(std::max(-low, high))));
         power >= -max_cut_decimals; --power) {
        for (const double factor : {1.0, 0.5}) {
            const double unit = factor * std::pow(10.0, power);
            const double nearest = std::round(middle / unit);
            for (const double multiple : {nearest, nearest + 1}) {
                const double cut = Term::number(multiple * unit).as_number().value_or(high);
                if (cut > low && cut <= high) return cut;
            }
        }
    }
    return high;
}

std::vector<double> cluster_boundaries(std::vector<double> values) {
    std::ranges::sort(values);
    std::vector<Point> points = points_of(values);
    if (points.size() > max_points) {
        points = points_of(
            mapped(evenly_spaced(values.size(), max_points), [&](std::size_t i) { return values[i]; }));
    }
    Edges best;
    double best_silhouette = -infinity;
    for (const Edges& edges : k_means(points)) {
        const double silhouette = edges.size() > 2 ? total_silhouette(points, edges) : -infinity;
        if (silhouette <= best_silhouette) continue;
        best_silhouette = silhouette;
        best = edges;
    }
    std::vector<double> cuts;
    for (std::size_t i = 1; i + 1 < best.size(); ++i) {
        cuts.push_back(roundest_between(points[best[i] - 1].value, points[best[i]].value));
    }
    return cuts;
}

} // namespace chartlore

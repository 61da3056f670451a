#pragma once

#include "layout/geometry/layout.hpp"

#include <array>

namespace chartlore::layout {

enum class Topology : std::uint8_t { horizontal, vertical, hybrid };

struct Metrics {
    double mar = 1;  ///< Maximum area ratio: the largest view's share of all the views' area.
    double waar = 1; ///< Weighted average aspect ratio: long side over short side, weighted by area.
    Topology topology = Topology::horizontal;
};

[[nodiscard]] Metrics measure(std::span<const View> views);

inline constexpr std::array<std::string_view, 3> metric_names{"mar", "waar", "topology"};
inline constexpr std::array<std::size_t, 3> bin_counts{9, 8, 3};

/// The paper's bin for each metric.
using Bins = std::array<std::size_t, 3>;

[[nodiscard]] Bins bins_of(const Metrics& metrics);

/// "0.3-0.4", "4.5+" or "hybrid".
[[nodiscard]] std::string bin_name(std::size_t metric, std::size_t bin);

/// The middle of a bin of MAR or WAAR. The last one counts as no wider than the rest.
[[nodiscard]] double bin_middle(std::size_t metric, std::size_t bin);

[[nodiscard]] Json metrics_json(const Metrics& metrics);

} // namespace chartlore::layout

#pragma once

#include "layout/layout.hpp"
#include "support/observer.hpp"

namespace chartlore::layout {

/// One of the grid's 24 columns on a screen 1,920 pixels wide, and one of its rows with its margin.
inline constexpr Box grafana_cell{0, 0, 80, 38};

[[nodiscard]] bool is_grafana(const Json& json);

/// The panels as they lie with every row open. Each row is a section.
[[nodiscard]] Layout grafana_layout(const Json& dashboard, const Observer& observer);

/// `dashboard` with the `gridPos` of each panel changed as its view has moved from `before` to `after`.
[[nodiscard]] Json rearranged_grafana(Json dashboard, std::span<const View> before,
                                      std::span<const View> after);

} // namespace chartlore::layout

#pragma once

#include "advise/recommend/recommend.hpp"
#include "formats/dashboard.hpp"
#include "layout/model/model.hpp"

// The rules choose a dashboard's views, and a layout model arranges them.
namespace chartlore {

struct DashboardOptions {
    FieldSet columns; ///< To choose from.
    std::size_t views = 5;
    Extent size{1360, 780};
    std::string title;
};

struct ProposedDashboard {
    Dashboard dashboard;                ///< It has no view if no chart of the table fits.
    std::vector<Recommendation> charts; ///< For each view.
};

/// It has fewer views than asked for if the table has fewer things to show, or the room is too small.
[[nodiscard]] ProposedDashboard propose_dashboard(const TablePtr& data, const DashboardOptions& options,
                                                  const Recommender& recommender, const layout::Model& model);

} // namespace chartlore

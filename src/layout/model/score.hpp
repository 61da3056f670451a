#pragma once

#include "layout/model/model.hpp"

namespace chartlore::layout {

/// Scores arrangements of some views by their log probability: that of the three metrics, plus that of each
/// view's traits given its type. Where a view lies counts only as far as its type differs from the rest.
class Scorer {
  public:
    /// A `focus` view is meant to stand out, so its share of the area is not judged.
    Scorer(const Model& model, const Layout& layout, std::optional<std::size_t> focus = std::nullopt);

    /// `views` are the layout's, in the same order, with any boxes.
    [[nodiscard]] double operator()(std::span<const View> views) const;

  private:
    MetricCounts metric_logs_;
    std::vector<TraitCounts> trait_logs_;
};

} // namespace chartlore::layout

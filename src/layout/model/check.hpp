#pragma once

#include "layout/model/model.hpp"

#include <optional>

namespace chartlore::layout {

/// How one metric of a layout, or one trait of a view, compares with the model.
struct Remark {
    std::string subject; ///< A metric's or a trait's name.
    std::optional<std::size_t> view;
    std::string found;
    std::string typical; ///< The shortest range that holds half of such layouts or views.

    /// The chance of a value that is as rare as this one, or rarer.
    double rarity = 1;

    [[nodiscard]] bool is_unusual() const { return rarity < (view ? 0.03 : 0.1); }
};

struct Verdict {
    double score = 0;
    double percentile = 0; ///< The share of the model's layouts that are less usual, in steps of 0.05.
    std::vector<Remark> metrics;
    std::vector<Remark> views; ///< Only the unusual ones, the rarest first.
};

[[nodiscard]] Verdict check(const Layout& layout, const Model& model);

} // namespace chartlore::layout

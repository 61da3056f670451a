#pragma once

#include "advise/recommend/space.hpp"
#include "advise/score/scorer.hpp"

namespace chartlore {

struct CostedChart {
    Chart chart;
    std::int64_t cost = 0;
    std::vector<Term> sort;
    std::size_t departures = 0;
};

/// The cheapest charts with no fault among those that depart from fewest conventions, at most `count`, of
/// which no two are variations on one design. If the rules need no clingo and the charts are few, all are
/// scored. Otherwise this is `optimal_charts`.
[[nodiscard]] std::vector<CostedChart> cheapest_charts(const Query& query, const SearchSpace& space,
                                                       const Scorer& scorer, std::size_t count);

/// The same by clingo's optimisation, which may settle a tie in another way.
[[nodiscard]] std::vector<CostedChart> optimal_charts(const Query& query, const SearchSpace& space,
                                                      const SharedKnowledgeBase& rules, std::size_t count);

/// Every chart with no fault that keeps the conventions as well as any does, in the order in which
/// `cheapest_charts` would take them. Empty if there are too many to list.
[[nodiscard]] std::vector<Chart> sound_charts(const Query& query, const SearchSpace& space,
                                              const Scorer& scorer);

/// Why there is no chart: a least set of constraints that clash, and any rules that they would break.
[[nodiscard]] std::string clash_in(const Query& query, const SearchSpace& space,
                                   const SharedKnowledgeBase& rules);

} // namespace chartlore

#pragma once

#include "advise/demand.hpp"
#include "formats/vegalite/data.hpp"
#include "rules/knowledge_base.hpp"

namespace chartlore {

/// There are this many channels to put them on.
inline constexpr std::size_t max_fields = 7;

/// The charts of some fields that meet some demands. domains/general/search.lp says what they can be.
struct Space {
    Chart given;       ///< The fields, the number of rows and the task.
    std::string hints; ///< What else the search needs to know about the data, as ASP.
    std::vector<Demand> demands;
};

[[nodiscard]] Space space_of(vegalite::Store& data, std::span<const Column* const> fields,
                             const std::optional<std::string>& task, std::vector<Demand> demands);

/// The program whose answers, on `space.given`, are the charts in the space that have no fault.
/// It offers unusual marks only if `kb` has a word for them.
[[nodiscard]] std::string space_program(const Space& space, const KnowledgeBase& kb);

struct Found {
    Chart chart;
    std::int64_t cost = 0;
};

/// The cheapest charts, at most `count`, of which no two are variations on one design.
[[nodiscard]] std::vector<Found> cheapest_charts(const Space& space, const KnowledgeBase& kb,
                                                 std::size_t count);

/// Why a space is empty: a least set of demands that clash, and any rules that they would break.
[[nodiscard]] std::string clash_in(const Space& space, const KnowledgeBase& kb);

} // namespace chartlore

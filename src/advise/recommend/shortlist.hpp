#pragma once

#include "advise/recommend/search.hpp"
#include "advise/recommend/subjects.hpp"
#include "formats/presentation.hpp"

// From the best charts of each subject to one list.
namespace chartlore {

struct Finalist {
    Presentation presentation; ///< With no caption yet.
    std::int64_t cost = 0;
    std::vector<Term> sort;
    std::size_t departures = 0;
};

/// Enough of a subject's best charts to make a shortlist from.
[[nodiscard]] std::vector<Finalist> finalists_for(const Subject& subject, const TablePtr& data,
                                                  const Brief& brief, const SearchSpace& space,
                                                  const Scorer& scorer);

/// At most `count`, in the order of their costs. The first three are of different sorts if there are so
/// many, and charts that depart from conventions come last. A chart that would have to come before a cheaper
/// one is left out.
[[nodiscard]] std::vector<Finalist> shortlist(std::vector<Finalist> finalists, std::size_t count);

} // namespace chartlore

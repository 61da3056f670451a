#pragma once

#include "chart/chart.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace chartlore {

/// How a statistical chart of one mark shows its fields. Charts that are written in different ways, or are of
/// different tables, can be compared by this.
struct Sketch {
    struct Part {
        std::string channel;
        std::string type; ///< The field's, or "count".

        /// Words such as "bins" and "log", in three sets from the weightiest matter to the slightest.
        std::array<std::set<std::string>, 3> treatments;
    };

    std::string mark;
    std::map<std::string, Part> parts; ///< By field. A count has the empty name.
};

/// None unless the chart has one mark, apart from layers over it. A field on several channels counts for the
/// one that says most.
[[nodiscard]] std::optional<Sketch> sketch_of(const Chart& chart);

/// How many items are in just one of two sorted ranges.
template <class Range>
[[nodiscard]] std::size_t count_unshared(const Range& a, const Range& b) {
    std::vector<std::ranges::range_value_t<Range>> unshared;
    std::ranges::set_symmetric_difference(a, b, std::back_inserter(unshared));
    return unshared.size();
}

} // namespace chartlore

#pragma once

#include "advise/demand.hpp"
#include "advise/variant.hpp"

namespace chartlore {

struct Request {
    std::vector<std::string> fields; ///< With none, and no spec to start from, the result is an overview.
    std::optional<std::string> task;
    std::vector<Demand> demands;
    std::size_t count = 5;

    Json partial;                   ///< A Vega-Lite spec to complete, or null.
    const Document* near = nullptr; ///< A Vega-Lite chart of the same table, to stay close to.

    /// Where the specs can find the table. Without it they hold the rows that they draw.
    std::optional<std::string> url;

    std::map<std::string, FieldType> types; ///< Those that the user set, which the specs remember.
};

struct Recommendation {
    std::int64_t cost = 0;
    Json spec;
    std::string summary;            ///< The design in a line: "bar, x: mean of price, y: city".
    std::vector<Amendment> changes; ///< From the chart that it is near.
};

struct Recommendations {
    std::vector<Recommendation> charts; ///< The cheapest first, or with `near`, the closest.
    std::string clash;                  ///< If there are none, why.
};

/// Throws InputError for a field that the table lacks, too many fields, or rules for another kind of chart.
[[nodiscard]] Recommendations recommend(const std::shared_ptr<vegalite::Store>& data, const Request& request,
                                        const KnowledgeBase& kb);

} // namespace chartlore

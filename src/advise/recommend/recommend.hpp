#pragma once

#include "advise/edit/variant.hpp"
#include "advise/recommend/space.hpp"
#include "advise/recommend/subjects.hpp"
#include "formats/presentation.hpp"

namespace chartlore {

struct RecommendOptions {
    std::vector<std::string> fields; ///< With none, and no spec to start from, the result is an overview.
    std::optional<std::string> task;
    std::vector<Constraint> constraints;
    std::size_t count = 5;
    std::optional<std::size_t> top; ///< How many values of a category to show, or 0 for all.
    Json partial;                   ///< A spec to complete, or null.
    const Document* near = nullptr; ///< A chart of the same table, to stay close to.
};

struct Recommendation {
    std::int64_t cost = 0;
    Json spec;                        ///< Without its data.
    Presentation presentation;        ///< With `near`, it has only the chart.
    std::vector<AppliedEdit> changes; ///< From the chart that it is near.
    std::string reason;               ///< Why an overview has it.
};

struct Recommendations {
    std::vector<Recommendation>
        charts;        ///< The cheapest first, or the most telling of an overview, or the closest.
    std::string clash; ///< If there are none, why.
};

/// Proposes charts of tables in a format that has a writer. `partial` and `near` must be in the same.
struct Recommender {
    Scorer scorer;
    std::shared_ptr<const SearchSpace> space;
    const Format* format = nullptr;

    /// Throws InputError for a field that the table lacks, or too many fields.
    [[nodiscard]] Recommendations recommend(const TablePtr& data, const RecommendOptions& options) const;

    /// The best charts of some fields, the cheapest first. They have no spec yet.
    [[nodiscard]] std::vector<Recommendation> charts_of(const TablePtr& data, const FieldSet& fields,
                                                        const Brief& brief) const;
};

} // namespace chartlore

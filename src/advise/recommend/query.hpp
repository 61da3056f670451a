#pragma once

#include "advise/recommend/constraints.hpp"
#include "advise/recommend/survey.hpp"

namespace chartlore {

/// What a search is asked for: charts of some fields that meet some constraints.
struct Query {
    Chart given;    ///< The fields with their statistics, the number of rows and the task.
    Chart surveyed; ///< The same, with what else a domain's fields.lp can read about each field.
    std::vector<Constraint> constraints;

    /// `given` with the constraints.
    [[nodiscard]] Chart facts() const;

    /// The same with no number, and with each field's id for its name. So it is the same for many tables.
    [[nodiscard]] Chart anonymous_facts() const;

    /// The chart that `design` makes of the fields. Those are facts about other entities than the given ones.
    [[nodiscard]] Chart chart_with(std::vector<Fact> design) const;

    /// The same for a design that was found for `anonymous_facts`.
    [[nodiscard]] Chart chart_with_anonymous(std::vector<Fact> design) const;
};

/// From a chart in Draco's nested form that has only fields. They may have what fields.lp reads too.
[[nodiscard]] Query query_of(Json described);

/// `data` is a table once `preparation` is done.
[[nodiscard]] Query query_of(const SharedTable& data, const FieldSet& fields,
                             const std::optional<std::string>& task, std::vector<Constraint> constraints,
                             const Preparation& preparation = {});

} // namespace chartlore

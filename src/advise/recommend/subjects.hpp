#pragma once

#include "advise/recommend/query.hpp"

// A designer often changes the rows before drawing them. Each way to do so is searched apart.
namespace chartlore {

/// What is asked of the charts of some fields.
struct Brief {
    std::optional<std::string> task;
    std::vector<Constraint> constraints;
    std::size_t count = 5;

    /// A category with more than `most_names` values shows only its `top` ones. search.lp allows no more
    /// names
    /// than this default.
    std::size_t most_names = 50;
    std::size_t top = 20;
};

/// Some fields of a table, ready to be drawn.
struct Subject {
    Preparation preparation;
    TablePtr shown;                      ///< The table itself if nothing is done to it.
    FieldSet fields;                     ///< Of `shown`.
    std::vector<Constraint> constraints; ///< Beside those of the request.
};

/// The fields as they are, with several measures as one where they share an axis of time or names, and
/// with the top few of a category that has too many values for an axis.
[[nodiscard]] std::vector<Subject> subjects_of(const TablePtr& data, const FieldSet& named,
                                               const Brief& brief);

/// For fields that no chart can show whole: only the first few of each category, and many measures as one.
[[nodiscard]] std::vector<Subject> reduced_subjects_of(const TablePtr& data, const FieldSet& named,
                                                       const Brief& brief);

} // namespace chartlore

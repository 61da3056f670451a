#pragma once

#include "advise/recommend/survey.hpp"

namespace chartlore {

/// Some columns that are worth a chart.
struct Topic {
    FieldSet fields;
    std::optional<std::string> task;
    std::string reason; ///< A sentence on what the data shows.
};

struct OverviewOptions {
    FieldSet columns;  ///< To choose from.
    FieldSet required; ///< In every topic.
    std::size_t count = 0;
    bool are_chosen = false;  ///< Whether the user chose `columns`, so that none is to stand for another.
    bool has_one_hue = false; ///< Whether only one category may split lines and points.
};

/// At most `count` topics: a map, trends, comparisons of categories, relations between measures,
/// counts and distributions. Prominent and strongly associated columns come first, and kinds and columns that
/// have not been shown yet. What is flat or true by definition is left out, unless there is nothing else.
[[nodiscard]] std::vector<Topic> overview_of(const SharedTable& data, const OverviewOptions& options);

} // namespace chartlore

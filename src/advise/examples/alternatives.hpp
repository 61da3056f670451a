#pragma once

#include "advise/edit/variant.hpp"
#include "advise/recommend/space.hpp"

// What the author of a chart could have made of the same columns, and did not.
namespace chartlore {

struct Choice {
    struct Option {
        Chart chart;
        Drawing drawing;
    };

    Option chosen;
    std::vector<Option> passed_over;
};

/// Among the charts that `space` has for the example's fields, with the one most like it as the chosen one.
/// They are all written alike, so nothing but design tells them apart. None if the space has no chart of the
/// example's family of mark with the same fields on its axes.
[[nodiscard]] std::optional<Choice> choice_in_space(const Document& example, const SearchSpace& space,
                                                    const Scorer& scorer, std::uint64_t seed);

/// Among the charts that are one of the domain's edits away. Only edits that another edit undoes count. Any
/// other could only ever be passed over, which would make it look unwanted however many authors had made it.
[[nodiscard]] Choice choice_among_edits(const Document& example, const Scorer& scorer, std::uint64_t seed);

} // namespace chartlore

#pragma once

#include "learn/dataset.hpp"

namespace chartlore {

struct Misspelling {
    std::string found; ///< A key, or "key = value".
    std::string meant;
    bool is_corrected = false; ///< Whether Chartlore reads it as `meant` already.
};

/// What a corpus has to say about each stated property. Properties are named by their keys' labels.
struct Coverage {
    std::vector<std::string> absent;   ///< Known to the domain, but in no chart.
    std::vector<std::string> constant; ///< With one value, on every entity of its kind: "key = value".

    /// These vary between pairs but never within one, so they can only be circumstances of other rules.
    std::vector<std::string> never_contrasted;

    /// Groups that change in exactly the same pairs, so that no learner can tell which of them matters.
    std::vector<std::vector<std::string>> confounded;

    std::vector<Misspelling> misspellings;
};

[[nodiscard]] std::vector<Misspelling> misspellings_of(const Dataset& dataset);

[[nodiscard]] Coverage coverage_of(const Dataset& dataset);

} // namespace chartlore

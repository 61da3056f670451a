#pragma once

#include "advise/edit/variant.hpp"

namespace chartlore {

struct PairOptions {
    std::size_t count = 60; ///< The most pairs for one seed chart.
    std::size_t depth = 2;  ///< The most edits between the seed and a chart in a pair.
    bool labelled_only = false;
    std::uint64_t seed = 0;
};

/// Two whole specs, one edit apart.
struct MadePair {
    Json before;
    Json after;
    AppliedEdit change;
    std::string guidance; ///< By which `after` is worse. Empty if it is for a person to judge.
};

/// Pairs of distinct designs that `document` leads to by the domain's edits. None has a fault that it lacks.
[[nodiscard]] std::vector<MadePair> make_pairs(const Document& document, const Scorer& scorer,
                                               const PairOptions& options);

/// A pair as a line of a corpus. `seed` names the chart that it was made from.
[[nodiscard]] Json pair_json(const MadePair& pair, const std::string& seed, const Json& statistics);

} // namespace chartlore

#pragma once

#include "learn/dataset.hpp"

namespace chartlore {

/// Positions in `Corpus::pairs`, ascending.
using PairList = std::vector<std::size_t>;

/// Two designs that are ranked both ways.
struct Contradiction {
    PairList one_way;
    PairList other_way;
};

/// What the pairs say of one another. Charts that differ only in names count as the same.
struct PairAudit {
    std::vector<PairList> duplicates;
    std::vector<Contradiction> contradictions;
    PairList identical_sides;

    /// No ranking can do better: it must miss the lighter side of each contradiction, and tie identical
    /// sides.
    double accuracy_limit = 1;
};

[[nodiscard]] PairAudit audit_pairs(const Dataset& dataset);

/// How a knowledge base fares on a corpus, with the weights that it has.
struct RuleAudit {
    double accuracy = 0;
    PairList indistinguishable; ///< Every rule has the same count on both sides, so no weights would help.
    PairList tied;              ///< The counts differ, but the costs do not.
    PairList wrong;
    std::vector<std::string> untested; ///< Rules in which no pair differs.
};

[[nodiscard]] RuleAudit audit_rules(const KnowledgeBase& kb, const Corpus& corpus,
                                    const Observer& observer = {});

} // namespace chartlore

#pragma once

#include "domain/prepared.hpp"
#include "rules/shared.hpp"

namespace chartlore {

/// All that the rules say about one chart. Each list is sorted.
struct Score {
    std::int64_t cost = 0;
    std::vector<Occurrence> occurrences;
    std::vector<Fault> faults;
    std::vector<Fault> warnings;
};

/// Weighs charts by a knowledge base, and holds them to a domain's hard rules.
struct Scorer {
    KnowledgeBasePtr rules;
    DomainPtr domain;

    [[nodiscard]] const KnowledgeBase& kb() const { return rules->kb(); }

    [[nodiscard]] std::vector<Score> score(std::span<const Chart> charts) const;
    [[nodiscard]] Score score(const Chart& chart) const { return score({&chart, 1}).front(); }

    /// The costs alone, which saves running the hard rules.
    [[nodiscard]] std::vector<std::int64_t> costs_of(std::span<const Chart> charts) const;
};

} // namespace chartlore

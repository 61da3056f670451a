#pragma once

#include "corpus/corpus.hpp"
#include "domain/profile.hpp"
#include "rules/knowledge_base.hpp"

#include <optional>

namespace chartlore {

/// A position in `Dataset::designs`.
enum class DesignId : std::uint32_t {};

[[nodiscard]] constexpr std::size_t index_of(DesignId id) { return static_cast<std::size_t>(id); }

/// All charts that no rule can tell apart.
struct Design {
    Profile profile;
    std::vector<int> base_counts; ///< For each rule of the base.
};

/// A made-up request with the charts that could answer it, which shows what a revision does beyond its pairs.
struct Probe {
    std::vector<Chart> charts;   ///< The base's first choice is the first, and a tie goes to the earlier.
    std::vector<Design> designs; ///< For each chart.
};

/// A corpus made ready for learning. Everything here is worked out from one chart at a time, with
/// no label and no statistic, so training and holdout pairs can share it.
struct Dataset {
    const Corpus* corpus = nullptr;
    Domain domain;

    /// The rules to start from, if any, and then the domain's own. Its helpers are the domain's, then any
    /// more that its rules need.
    KnowledgeBase base;

    std::vector<Design> designs;         ///< In the order of their hashes.
    std::vector<DesignId> design_of;     ///< For each chart.
    std::vector<std::uint64_t> families; ///< For each pair; see `Families`.
    std::vector<Probe> probes;

    [[nodiscard]] DesignId better(std::size_t pair) const {
        return design_of[index_of(corpus->pairs[pair].better)];
    }
    [[nodiscard]] DesignId worse(std::size_t pair) const {
        return design_of[index_of(corpus->pairs[pair].worse)];
    }

    /// Whether there are rules to start from, other than the domain's own.
    [[nodiscard]] bool has_base() const { return !std::ranges::all_of(base.rules, &Rule::is_written); }

    /// By how much the base prefers a pair's better chart.
    [[nodiscard]] std::int64_t base_lead(std::size_t pair) const;
};

/// Without `domain`, takes that of the `given` base, or else infers one. `corpus` must outlive the result.
[[nodiscard]] Dataset prepare(const Corpus& corpus, const std::optional<Domain>& domain = std::nullopt,
                              const KnowledgeBase& given = {}, const Observer& observer = {});

/// Gives a dataset a probe for each list of charts.
void add_probes(Dataset& dataset, std::vector<std::vector<Chart>> charts);

} // namespace chartlore

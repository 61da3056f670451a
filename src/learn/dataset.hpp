#pragma once

#include "corpus/corpus.hpp"
#include "domain/profile.hpp"
#include "learn/mine/training.hpp"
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

/// A corpus made ready for learning. Everything here is worked out from one chart at a time, with
/// no label and no statistic, so training and holdout pairs can share it.
struct Dataset {
    const Corpus* corpus = nullptr;
    Domain domain;

    /// The rules to start from, if any. Its helpers are the domain's, then any more that its rules need.
    KnowledgeBase base;

    std::vector<Design> designs;         ///< In the order of their hashes.
    std::vector<DesignId> design_of;     ///< For each chart.
    std::vector<std::uint64_t> families; ///< For each pair; see `Families`.

    [[nodiscard]] DesignId better(std::size_t pair) const {
        return design_of[index_of(corpus->pairs[pair].better)];
    }
    [[nodiscard]] DesignId worse(std::size_t pair) const {
        return design_of[index_of(corpus->pairs[pair].worse)];
    }
};

/// Without `domain`, takes that of `base`, or else infers one. `corpus` must outlive the result.
[[nodiscard]] Dataset prepare(const Corpus& corpus, const std::optional<Domain>& domain = std::nullopt,
                              const KnowledgeBase& base = {}, const Observer& observer = {});

/// Some of a dataset's pairs, in the form that selection works on.
struct Sample {
    Training training;
    std::vector<DesignId> designs; ///< For each of `training.designs`.
};

/// Merges copies among `pairs` into weighted rows. With `balance`, each pair's weight is divided by
/// the square root of its source's total, so that a large study counts for more, but does not drown the rest.
[[nodiscard]] Sample sample_of(const Dataset& dataset, std::span<const std::size_t> pairs,
                               bool balance = false);

} // namespace chartlore

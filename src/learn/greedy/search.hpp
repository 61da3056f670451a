#pragma once

#include "learn/mine/candidate.hpp"
#include "learn/svm/svm.hpp"

#include <vector>

namespace chartlore {

/// A beam search for conjunctions that would lower an SVM's objective. There are far too many to list, so it
/// extends promising ones a literal at a time. In the symbols of `Svm`, a rule with the column z has
///
///     slope      g = 2 Σᵢ cᵢ (1 − w·dᵢ) zᵢ
///     curvature  h = 1 + 2 Σᵢ cᵢ zᵢ²
///     score      γ^ℓ g² / h
///
/// over the active rows, where ℓ is the sum of its literals' lengths and γ a discount. g² / 2h is how far the
/// objective falls in a Newton step on the new weight alone, as in LIBLINEAR's coordinate descent (Chang,
/// Hsieh and Lin, JMLR 9, 2008). One pass over the rows gives g and h for every extension of a rule.
class RuleSearch {
  public:
    /// `chains` and `rows` must outlive the search.
    RuleSearch(std::span<const Chains> chains, std::span<const Row> rows, bool penalties_only = false);

    /// Each of `current` with one literal fewer or changed, and then the best `limit` extensions of
    /// those rules and of the empty rule, the most promising first. Safe to call from many threads.
    [[nodiscard]] std::vector<Candidate> propose(const Svm& svm, std::span<const Candidate> current,
                                                 std::size_t limit) const;

    struct Scored {
        Candidate candidate;
        double score = 0;
        bool may_interact = false; ///< Whether it is worth extending, whatever it is worth alone.
    };

    /// An active row, with its factors of zᵢ in g and of zᵢ² in h.
    struct ActiveRow {
        Row row;
        float slope = 0;
        float curvature = 0;
    };

    /// The literals that can extend the rules of one subject.
    struct Vocabulary {
        std::vector<Literal> literals; ///< Shortest first, and no two that the same entities meet.
        std::vector<double> lengths;
        std::vector<float> discounts;
    };

  private:
    /// A line for each of a subject's entities in some designs, with a byte for each literal: how often it
    /// meets it.
    struct TruthTable {
        std::vector<std::size_t> first_line; ///< For each of those designs.
        std::vector<std::uint8_t> flags;
    };

    /// g and h of a rule's extension by each of the first literals of its vocabulary.
    struct Derivatives {
        std::vector<float> slopes;
        std::vector<float> curvatures;
    };

    [[nodiscard]] TruthTable truth_table_of(std::size_t subject, std::span<const Row> rows) const;
    [[nodiscard]] std::vector<TruthTable> truth_tables_of(std::span<const Row> rows) const;

    [[nodiscard]] Derivatives derivatives_of(const Candidate& parent, std::size_t literals,
                                             const TruthTable& table,
                                             std::span<const ActiveRow> active) const;

    /// The best rules that are `parent` with one more literal.
    [[nodiscard]] std::vector<Scored> extensions(const Candidate& parent, const TruthTable& table,
                                                 std::span<const ActiveRow> active) const;

    /// All that the beam scores on its way from `parents`.
    [[nodiscard]] std::vector<Scored> run_beam(std::vector<Candidate> parents,
                                               std::span<const TruthTable> tables,
                                               std::span<const ActiveRow> active) const;

    std::span<const Chains> chains_;
    std::span<const Row> rows_;
    bool penalties_only_;
    std::vector<Vocabulary> vocabularies_;
    std::size_t sample_size_ = 0;
    std::vector<TruthTable> whole_tables_; ///< Empty if they would be too large.
};

} // namespace chartlore

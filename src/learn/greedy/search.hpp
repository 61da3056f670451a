#pragma once

#include "learn/mine/candidate.hpp"
#include "learn/svm/svm.hpp"

#include <vector>

namespace chartlore {

/// Looks for conjunctions that would lower an SVM's objective. There are far too many to list, so it
/// extends promising ones a literal at a time. One pass over the active rows scores every extension of a
/// rule.
class RuleSearch {
  public:
    /// `chains` and `rows` must outlive the search.
    RuleSearch(std::span<const Chains> chains, std::span<const Row> rows, bool penalties_only = false);

    /// At most `limit` candidates, the most promising first. Besides a beam from the empty rule, it
    /// tries every way to narrow, widen or alter one of `current`. Safe to call from many threads.
    [[nodiscard]] std::vector<Candidate> propose(const Svm& svm, std::span<const Candidate> current,
                                                 std::size_t limit) const;

    struct Scored {
        Candidate candidate;
        double score = 0;
        bool is_contested = false; ///< Worth extending, whatever it is worth alone.
    };

    /// An active row, with its pull on a new weight and its resistance to it.
    struct Pull {
        Row row;
        float slope = 0;
        float curvature = 0;
    };

  private:
    /// The literals that can extend the rules of one subject.
    struct Vocabulary {
        std::vector<Literal> literals; ///< Shortest first, and no two that the same entities meet.
        std::vector<double> lengths;
        std::vector<float> prices;
    };

    /// A line for each of a subject's entities in some designs, with a byte for each literal: 1 if it meets
    /// it.
    struct Sheet {
        std::vector<std::size_t> first_line; ///< For each of those designs.
        std::vector<std::uint8_t> flags;
    };

    [[nodiscard]] Sheet sheet_of(std::size_t subject, std::span<const Row> rows) const;
    [[nodiscard]] std::vector<Sheet> sheets_of(std::span<const Row> rows) const;

    /// The best rules that are `parent` with one more literal, by price × slope² / curvature.
    [[nodiscard]] std::vector<Scored> extensions(const Candidate& parent, const Sheet& sheet,
                                                 std::span<const Pull> pulls) const;

    std::span<const Chains> chains_;
    std::span<const Row> rows_;
    bool penalties_only_;
    std::vector<Vocabulary> vocabularies_;
    std::size_t sample_size_ = 0;
    std::vector<Sheet> whole_sheets_; ///< Kept if the rows are so few that none is ever sampled out.
};

} // namespace chartlore

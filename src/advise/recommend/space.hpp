#pragma once

#include "advise/recommend/query.hpp"
#include "domain/prepared.hpp"
#include "rules/shared.hpp"

namespace chartlore {

/// One chart of a space, without its fields.
struct Proposal {
    std::vector<Fact> facts;    ///< A field's id may stand for its name.
    std::vector<Term> traits;   ///< In order. Charts that agree in these are variations on one design.
    std::vector<Term> sort;     ///< In order. The first few proposals differ in this.
    std::size_t departures = 0; ///< From conventions.
    std::int64_t oddity = 0;    ///< Of two charts that cost the same, the less odd one wins.

    auto operator<=>(const Proposal&) const = default;
};

/// The charts that a domain can propose, as its search.lp, fields.lp and constraints.lp define them. The
/// format is in docs/domains.md. Threads may share it.
class SearchSpace {
  public:
    /// Throws InputError if the domain has no search.lp, or a faulty one.
    explicit SearchSpace(DomainPtr domain);

    /// Every chart that may meet a query, in a fixed order, or none if there are too many. Some may turn out
    /// to have faults. A built-in search lists them without the fields' names and numbers, so that one list
    /// serves all queries of the same shape.
    [[nodiscard]] std::shared_ptr<const std::optional<std::vector<Proposal>>>
    proposals(const Query& query, const SharedKnowledgeBase& rules) const;

    [[nodiscard]] Chart chart_of(const Proposal& proposal, const Query& query) const;

    /// The program whose answers, on the query's facts, are the charts that meet the query. It derives their
    /// faults, and leaves it to the caller to rule them out.
    [[nodiscard]] std::string program(const Query& query, const SharedKnowledgeBase& rules) const;

    /// How many of the constraints a chart does not meet.
    [[nodiscard]] std::size_t count_unmet(const Chart& chart, std::span<const Constraint> constraints) const;

    /// The sentence for a rule that `program` derives.
    [[nodiscard]] std::string description_of(const std::string& rule) const;

    /// The names of the rules that only proposals are held to.
    [[nodiscard]] std::vector<std::string> proposal_rules() const;

  private:
    [[nodiscard]] std::string hints_for(const Query& query, const SharedKnowledgeBase& rules) const;
    [[nodiscard]] std::string rules_for(const Query& query) const;

    DomainPtr domain_;
    std::string hard_; ///< The hard rules whose helpers the other three files use.
    std::string search_;
    std::string constraints_;
    bool has_own_hard_rules_ = false; ///< Beside those.
    bool is_anonymous_ = true;        ///< Whether the search is known to need no name or number.
    std::set<Term> words_;            ///< The constants in `search_`.
    std::unique_ptr<asp::Deriver> hint_finder_;
    Lazy<asp::Deriver> checker_;
    Memo<std::optional<std::vector<Proposal>>> listed_;
};

/// The predicates that `proposal_in` reads.
[[nodiscard]] const std::vector<asp::Predicate>& proposal_predicates();

/// From an answer for which those predicates were asked first.
[[nodiscard]] Proposal proposal_in(std::span<const asp::Atom> answer, const Chart& given);

/// The facts in an answer, apart from those about the `given` entities. `entity/3` and `attribute/3` must be
/// the first two of the predicates that were asked for.
[[nodiscard]] std::vector<Fact> design_in(std::span<const asp::Atom> answer, const Chart& given);

} // namespace chartlore

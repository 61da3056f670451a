#pragma once

#include "asp/derive.hpp"
#include "rules/sentence.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace chartlore {

/// Pairs whose sides differ in a rule, by whether its weight pushes them the right way.
struct Votes {
    std::size_t pairs_for = 0;
    std::size_t pairs_against = 0;
};

/// What a rule rests on.
struct Evidence {
    std::size_t charts = 0; ///< Distinct designs that have it.
    Votes votes;
    std::map<std::string, Votes> by_source;

    /// The share of refits on half the pairs that give it at least half its weight, with the same sign.
    double stability = 0;
};

struct Rule {
    std::string name;
    std::string description; ///< One line. It says what is counted; the weight says whether that is good.
    int weight = 0;          ///< Added to a chart's cost for each occurrence.
    std::string asp;         ///< The statements whose head is `preference(name,_)`.
    std::optional<Evidence> evidence;
    /// What `asp` was written from. A rule that was written or edited by hand has none.
    std::optional<Feature> feature;

    std::string title;        ///< A few words, or empty.
    Terms terms;              ///< The domain's words in `title` and `description`.
    std::string exception_to; ///< The name of a broader rule that it corrects, or empty.

    /// What it rested on in the bases that it comes from. `evidence` is then about the latest pairs alone.
    std::optional<Evidence> inherited;
    int revised_by = 0;      ///< The part of its weight that revisions of a base gave it.
    bool is_written = false; ///< Whether a domain states it. Learning leaves its weight alone.
};

/// A cost gap of this much is the SVM's margin, in rules that are learned afresh.
inline constexpr int usual_margin = 100;

struct KnowledgeBase {
    std::string helpers; ///< All the other ASP that the rules need.
    std::vector<Rule> rules;
    std::string domain; ///< Its JSON definition, or empty if the rules come from elsewhere.
    std::string origin; ///< A JSON object that says how the rules were learned, or empty.

    int margin = usual_margin; ///< The same for these rules. Rules from elsewhere have a scale of their own.

    /// A hash of each pair that it or a base was learned from, in hexadecimal. See `seen_pairs`.
    std::string seen;

    /// Whether some rule is defined in terms of another, so that none can be dropped safely.
    bool entangled = false;

    /// Whether its origin says that it was learned from drawn charts, and so may ask what is seen.
    [[nodiscard]] bool needs_drawing() const;
};

/// The rules in Draco 2's block format, after their helpers.
[[nodiscard]] std::string soft_text(const KnowledgeBase& kb);

[[nodiscard]] std::string weights_text(const KnowledgeBase& kb);

/// One `preference` atom: a rule's position in its knowledge base, and the entity that it is about. Where
/// the atom has a tuple, that is its first part.
struct Occurrence {
    std::size_t rule = 0;
    Term subject;
    auto operator<=>(const Occurrence&) const = default;
};

/// Finds where a knowledge base's rules apply. Unless all of them have their structure, it has clingo do so.
class RuleFinder {
  public:
    explicit RuleFinder(const KnowledgeBase& kb);

    /// Calls `take` once for each chart, from any thread, with its occurrences in order.
    void find(std::span<const Chart> charts,
              const std::function<void(std::size_t chart, std::vector<Occurrence>)>& take,
              const Observer& observer = {}) const;

    [[nodiscard]] bool needs_clingo() const { return deriver_.needs_clingo(); }

  private:
    asp::Deriver deriver_;
    std::unordered_map<Term, std::size_t> positions_;
};

/// How often each rule applies in each chart: `counts[chart][rule]`.
[[nodiscard]] std::vector<std::vector<int>>
count_rules(const KnowledgeBase& kb, std::span<const Chart> charts, const Observer& observer = {});

/// Σ weight × count. Lower is better.
[[nodiscard]] std::int64_t cost_of(const KnowledgeBase& kb, std::span<const int> counts);

} // namespace chartlore

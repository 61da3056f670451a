#include "advise/lint/suggestions.hpp"

#include "advise/lint/harm.hpp"
#include "advise/lint/parts.hpp"
#include "advise/score/explain.hpp"
#include "support/sequence.hpp"

#include <ranges>

namespace chartlore {
namespace {

// A sound chart is seldom the very cheapest of its kind, so only a large saving is worth a word. These shares
// are a matter of taste, and were not fitted to anything.
constexpr std::size_t notable_percentile = 75;            // of the sizes of the weights
constexpr std::int64_t notable_percent_of_heaviest = 60;  // if that is less, as where all weigh much the same
constexpr std::int64_t least_percent_of_best_saving = 50; // which a smaller edit must win to be preferred

/// "This is weak" is easier to act on than "this could be had", so a penalty that goes counts double.
constexpr std::int64_t penalty_emphasis = 2;

/// An edit that looks good in its part and fails on the whole chart this often is given up in all parts.
constexpr int most_failures = 2;

/// As a share of the notable weight. No rule of `general` reaches it but for its few heaviest.
constexpr std::int64_t outstanding_percent = 140;

/// In a construction, which is unlike the charts that most rules are learned from.
constexpr std::int64_t overwhelming_percent = 200;

constexpr std::size_t few_rules = 20;

/// A rule that a revision made heavier is an objection if it has this many pairs for each that is against it.
constexpr std::size_t votes_to_object = 4;

/// Drawings that show an edit to do harm, after which no more are tried.
constexpr int most_harmful_drawings = 3;

std::int64_t notable_saving(const KnowledgeBase& kb) {
    if (kb.rules.empty()) return 1;
    // Part of an exception's weight only undoes that of its rule.
    std::vector<std::int64_t> sizes = mapped(kb.rules, [&](const Rule& rule) {
        const auto broad = std::ranges::find(kb.rules, rule.exception_to, &Rule::name);
        return std::abs(std::int64_t{rule.weight} + (broad == kb.rules.end() ? 0 : broad->weight));
    });
    std::ranges::sort(sizes);
    return std::max<std::int64_t>(1, std::min(sizes[sizes.size() * notable_percentile / 100],
                                              sizes.back() * notable_percent_of_heaviest / 100));
}

/// An edit to a repeated view saves once for each copy, which makes it no more pressing.
std::int64_t most_repeats(const Reading& reading) {
    std::map<std::pair<Term, std::string>, std::int64_t> uses;
    std::int64_t most = 1;
    for (const Entity& entity : reading.chart.entities) {
        const auto place = reading.places.find(entity.id);
        if (place != reading.places.end()) most = std::max(most, ++uses[{entity.kind, place->second}]);
    }
    return most;
}

std::optional<std::string> field_at(const std::string& place, const Reading& reading) {
    for (const auto& [id, own] : reading.places) {
        if (own == place) return reading.field_of(id);
    }
    return std::nullopt;
}

Finding finding_at(const Rule& rule, const std::string& place, const Reading& reading) {
    Finding finding = finding_about(rule);
    finding.place = place;
    finding.field = field_at(place, reading);
    return finding;
}

/// The part of a rule's weight that its users gave it, by writing it or by revising a base.
int own_weight(const Rule& rule) { return rule.is_written ? rule.weight : rule.revised_by; }

/// Whether its users count a rule against a chart so clearly that any occurrence is worth a word.
bool is_objected_to(const Rule& rule, const KnowledgeBase& kb) {
    if (rule.weight <= 0) return false;
    return rule.is_written ||
           (2 * std::int64_t{rule.revised_by} >= kb.margin && rule.evidence &&
            rule.evidence->votes.pairs_for >= votes_to_object * rule.evidence->votes.pairs_against);
}

/// Whether the pairs of a revision went against a rule that it inherited.
bool is_overruled(const Rule& rule) {
    return rule.inherited && rule.evidence &&
           rule.evidence->votes.pairs_against > rule.evidence->votes.pairs_for;
}

bool is_in_a_construction(const std::string& place, const Reading& reading) {
    return std::ranges::any_of(reading.constructions,
                               [&](const std::string& view) { return lies_in(place, view); });
}

/// Whether a rule is about the part that an edit changes, or about that part's mark or the whole chart.
bool is_about(const std::vector<std::string>& subjects, const std::string& place) {
    return std::ranges::any_of(subjects, [&](const std::string& subject) {
        const std::size_t mark = subject.rfind("/mark");
        return lies_in(place, subject) || lies_in(subject, place) ||
               (mark != std::string::npos && lies_in(place, subject.substr(0, mark)));
    });
}

struct Improvement {
    PlacedEdit placed;
    std::int64_t saving = 0;
    RuleCost reason;           ///< The rule whose cost falls most, as it stood before.
    std::int64_t wanted = 0;   ///< The part of the saving that the knowledge base's users have asked for.
    bool is_voted_for = false; ///< It brings in something that they chose in spite of its cost.

    [[nodiscard]] auto demand() const { return std::pair{wanted, is_voted_for}; }
};

/// The smallest edit that wins most of the greatest saving, for the same reason. What the users have asked
/// for comes first.
std::vector<Improvement>::iterator choose(std::vector<Improvement>& improvements) {
    const Improvement best = std::ranges::max(
        improvements, {}, [](const Improvement& one) { return std::pair{one.demand(), one.saving}; });
    return std::ranges::min_element(improvements, {}, [&](const Improvement& other) {
        const bool is_rival = other.reason.rule == best.reason.rule && other.demand() == best.demand() &&
                              100 * other.saving >= least_percent_of_best_saving * best.saving;
        return std::tuple{!is_rival, other.placed.edit.size, -other.saving};
    });
}

class Improver {
  public:
    Improver(const Editor& editor, const Inspector& inspector, const Reading& reading)
        : editor_{&editor}, inspector_{&inspector},
          notable_{notable_saving(editor.scorer().kb()) * most_repeats(reading)} {}

    /// Edits are weighed without drawing, and only the chosen one is drawn.
    std::optional<Fixed> next(const Variant& seen) {
        const std::optional<Variant> variant =
            editor_->document().renderer ? editor_->read(seen.outline) : seen;
        if (!variant) return std::nullopt;
        std::vector<Improvement> candidates = estimates_for(*variant);
        std::map<std::string, int> failures;
        while (!candidates.empty() && harmful_drawings_ < most_harmful_drawings) {
            const auto chosen = choose(candidates);
            const PlacedEdit placed = chosen->placed;
            for (const Variant& after : editor_->after(*variant, {&placed, 1})) {
                if (!improvement_by(after, *variant)) continue;
                if (auto step = confirmed(after, seen)) return step;
            }
            candidates.erase(chosen);
            if (++failures[placed.edit.says] == most_failures)
                std::erase_if(candidates, [&](const Improvement& other) {
                    return other.placed.edit.says == placed.edit.says;
                });
        }
        return std::nullopt;
    }

  private:
    std::optional<Fixed> confirmed(const Variant& edited, const Variant& before) {
        std::optional<Variant> after = editor_->document().renderer ? editor_->see(edited.outline) : edited;
        if (after) {
            after->changes = before.changes;
            after->changes.push_back(edited.changes.back());
            const std::optional<Improvement> real = improvement_by(*after, before);
            if (real && is_harmless({before, inspector_->findings_of(before)},
                                    {*after, inspector_->findings_of(*after)}))
                return Fixed{*after, {finding_of(*real, *after, before)}};
        }
        if (editor_->document().renderer) ++harmful_drawings_;
        return std::nullopt;
    }

    [[nodiscard]] std::int64_t own_cost(const Score& score) const {
        std::int64_t cost = 0;
        for (const Occurrence& occurrence : score.occurrences)
            cost += own_weight(editor_->scorer().kb().rules[occurrence.rule]);
        return cost;
    }

    /// None unless the saving is notable, or the knowledge base's users have asked for it. Otherwise an edit
    /// of size s must save (1 + s) / 2 times the notable weight.
    [[nodiscard]] std::optional<Improvement> improvement_by(const Variant& after,
                                                            const Variant& before) const {
        const AppliedEdit& change = after.changes.back();
        const std::int64_t saving = before.score.cost - after.score.cost;
        const KnowledgeBase& kb = editor_->scorer().kb();
        const std::int64_t wanted = own_cost(before.score) - own_cost(after.score);
        const bool is_wanted = saving > 0 && 2 * wanted >= kb.margin;
        if (!is_wanted && 2 * saving < notable_ * (1 + change.edit.size)) return std::nullopt;
        if (!after.score.faults.empty() && after.score.faults != before.score.faults) return std::nullopt;
        if (!places_of_loss(before.reading, after.reading).empty()) return std::nullopt;
        std::vector<Contrast> contrasts = contrasts_of(rule_costs_of(before.reading, before.score, kb),
                                                       rule_costs_of(after.reading, after.score, kb));
        // An edit that only wins by the way, through rules about other parts, does not answer any objection.
        std::erase_if(contrasts, [&](const Contrast& contrast) {
            return !is_wanted && contrast.first.cost > 0 && contrast.difference() < 0 &&
                   editor_->document().renderer && !is_about(contrast.first.places, change.place);
        });
        std::int64_t direct = 0;
        for (const Contrast& contrast : contrasts) direct -= contrast.difference();
        const bool is_voted_for =
            is_wanted && std::ranges::any_of(contrasts, [&](const Contrast& contrast) {
                return contrast.difference() > 0 && is_overruled(kb.rules[contrast.first.rule]);
            });
        if (is_wanted) {
            std::erase_if(contrasts, [&](const Contrast& contrast) {
                const Rule& rule = kb.rules[contrast.first.rule];
                return contrast.difference() >= 0 || (own_weight(rule) > 0) != (rule.weight > 0) ||
                       own_weight(rule) == 0;
            });
        }
        if (contrasts.empty() || (!is_wanted && direct < notable_)) return std::nullopt;
        const Contrast reason = std::ranges::min(contrasts, {}, [](const Contrast& contrast) {
            return contrast.difference() * (contrast.first.cost > 0 ? penalty_emphasis : 1);
        });
        if (inspector_->severity_of(kb.rules[reason.first.rule].name, Severity::suggestion, change.place,
                                    before.outline) != Severity::suggestion)
            return std::nullopt;
        return Improvement{
            {change.edit, change.place}, saving, reason.first, is_wanted ? wanted : 0, is_voted_for};
    }

    /// What `edits`, which all lie in `part`, do to that part alone. Only a changed part is worked out again.
    const std::vector<Improvement>& estimates_in(const std::string& part, std::vector<PlacedEdit> edits,
                                                 const Variant& whole) {
        const Excerpt excerpt = excerpt_of(whole.outline, part);
        auto& [outline, improvements] = estimates_[part];
        if (outline == excerpt.outline) return improvements;
        outline = excerpt.outline;
        improvements.clear();
        const std::optional<Variant> alone = editor_->read(excerpt.outline);
        if (!alone) return improvements;
        for (PlacedEdit& edit : edits) edit.place = excerpt.to_inner(edit.place);
        for (const Variant& after : editor_->after(*alone, edits)) {
            std::optional<Improvement> improvement = improvement_by(after, *alone);
            if (!improvement) continue;
            improvement->placed.place = excerpt.to_outer(improvement->placed.place);
            improvements.push_back(std::move(*improvement));
        }
        return improvements;
    }

    std::vector<Improvement> estimates_for(const Variant& variant) {
        const Parts parts{editor_->document().format(), variant.outline};
        std::map<std::string, std::vector<PlacedEdit>> edits;
        for (PlacedEdit& placed : editor_->helpful_edits(variant)) {
            if (!placed.edit.is_last_resort && !is_in_a_construction(placed.place, variant.reading))
                edits[parts.holding(placed.place)].push_back(std::move(placed));
        }
        std::vector<std::string> places{""};
        append(places, parts.places());
        std::vector<Improvement> estimates;
        for (const std::string& part : places) {
            if (edits.contains(part)) append(estimates, estimates_in(part, std::move(edits[part]), variant));
        }
        return estimates;
    }

    [[nodiscard]] Finding finding_of(const Improvement& improvement, const Variant& after,
                                     const Variant& before) const {
        const auto& [placed, saving, reason, wanted, is_voted_for] = improvement;
        const Rule& rule = editor_->scorer().kb().rules[reason.rule];
        const bool is_penalty = rule.weight > 0;
        const std::string& place = is_penalty && !contains(reason.places, placed.place)
                                       ? place_near(placed.place, reason.places)
                                       : placed.place;
        Finding finding = finding_at(rule, place, before.reading);
        finding.fix = after.changes.back();
        finding.saving = saving;
        return finding;
    }

    /// The first of `places` that starts most like `place`, and so is in the same view if any is.
    static const std::string& place_near(const std::string& place, const std::vector<std::string>& places) {
        return *std::ranges::max_element(places, {}, [&](const std::string& other) {
            return std::ranges::count(place.begin(), std::ranges::mismatch(place, other).in1, '/');
        });
    }

    const Editor* editor_;
    const Inspector* inspector_;
    std::int64_t notable_;
    int harmful_drawings_ = 0;
    std::map<std::string, std::pair<Json, std::vector<Improvement>>>
        estimates_; ///< By part, with its excerpt.
};

} // namespace

void improve(Fixed& chart, const Editor& editor, const Inspector& inspector, std::size_t count) {
    Improver improver{editor, inspector, chart.variant.reading};
    for (std::size_t found = 0; found < count; ++found) {
        std::optional<Fixed> step = improver.next(chart.variant);
        if (!step) return;
        append(chart.findings, step->findings);
        chart.variant = std::move(step->variant);
    }
}

std::vector<Finding> heaviest_penalties(const Variant& variant, const Inspector& inspector, std::size_t count,
                                        bool have_been_tried) {
    const KnowledgeBase& kb = inspector.scorer->kb();
    const std::int64_t notable = notable_saving(kb);
    // Among a few rules, even the heaviest is not far above the notable weight.
    const auto outweighs_the_usual = [&](const Rule& rule) {
        return kb.rules.size() < few_rules && rule.weight >= notable;
    };
    std::vector<Finding> findings;
    for (const auto& [position, cost, places] : rule_costs_of(variant.reading, variant.score, kb)) {
        const Rule& rule = kb.rules[position];
        const auto stands_out = [&](const std::string& place) {
            if (is_objected_to(rule, kb)) return true;
            if (is_overruled(rule)) return false;
            if (!have_been_tried) return cost >= notable;
            if (!rule.evidence) return 2 * std::int64_t{rule.weight} >= notable; // somebody wrote it
            const bool is_built = is_in_a_construction(place, variant.reading);
            return 100 * std::int64_t{rule.weight} >=
                       notable * (is_built ? overwhelming_percent : outstanding_percent) ||
                   outweighs_the_usual(rule);
        };
        const auto place = std::ranges::find_if(places, [&](const std::string& one) {
            return stands_out(one) && inspector.severity_of(rule.name, Severity::suggestion, one,
                                                            variant.outline) == Severity::suggestion;
        });
        if (place != places.end() && findings.size() < count)
            findings.push_back(finding_at(rule, *place, variant.reading));
    }
    return findings;
}

std::vector<Finding> missed_rewards(const Variant& variant, const Inspector& inspector, std::size_t count) {
    const KnowledgeBase& kb = inspector.scorer->kb();
    const std::int64_t least =
        kb.needs_drawing() ? notable_saving(kb) : std::numeric_limits<std::int64_t>::max();
    std::vector<Finding> findings;
    for (std::size_t position = 0; position < kb.rules.size(); ++position) {
        const Rule& rule = kb.rules[position];
        if (rule.weight >= 0 || !rule.feature || rule.feature->subject != root_term() ||
            std::ranges::binary_search(variant.score.occurrences, position, {}, &Occurrence::rule))
            continue;
        const Severity severity = inspector.severity_of(rule.name, Severity::suggestion, "", variant.outline);
        if (severity < Severity::suggestion ||
            (severity == Severity::suggestion && -rule.weight >= least && findings.size() < count))
            findings.push_back(finding_about(rule, severity));
    }
    return findings;
}

} // namespace chartlore

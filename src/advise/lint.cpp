#include "advise/lint.hpp"

#include "advise/explain.hpp"
#include "formats/vegalite/source.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore {
namespace {

using Kind = Finding::Kind;

constexpr const char* missing_rule = "unknown_field";

/// A sound chart is seldom the very cheapest of its kind. A saving is only worth a word if it is as
/// large as one of the heavier weights, or, where all weigh much the same, most of one. A larger edit has to
/// save more.
std::int64_t notable_saving(const KnowledgeBase& kb) {
    std::vector<std::int64_t> sizes =
        mapped(kb.rules, [](const Rule& rule) { return std::abs(std::int64_t{rule.weight}); });
    std::ranges::sort(sizes);
    return sizes.empty()
               ? 1
               : std::max<std::int64_t>(1, std::min(sizes[sizes.size() * 3 / 4], sizes.back() * 3 / 5));
}

std::optional<PlacedEdit> respelling(const MissingField& missing, const Json& outline) {
    const Json::json_pointer place{missing.place};
    if (!outline.contains(place) || outline[place] != missing.field)
        return std::nullopt; // repeated or inherited
    const auto unescaped = std::ranges::find(missing.known, missing.field, vegalite::field_name);
    const auto meant =
        unescaped != missing.known.end() ? *unescaped : likely_meant(missing.field, missing.known);
    if (!meant) return std::nullopt;
    return PlacedEdit{{.says = fmt::format("write {}", Json(*meant).dump()), .steps = {{"merge", *meant}}},
                      missing.place};
}

/// The faults of a variant, each place once, though a repeated view has it several times.
std::vector<Finding> faults_of(const Variant& variant, const Judge& judge) {
    std::vector<Finding> findings = mapped(variant.reading.missing, [](const MissingField& missing) {
        const std::string hint =
            likely_meant(missing.field, missing.known) ? "" : "; " + suggestion(missing.field, missing.known);
        return Finding{Kind::fault, missing_rule, fmt::format("The data has no such field{}.", hint),
                       missing.place, missing.field};
    });
    std::set<std::pair<std::string, std::string>> seen;
    for (const Fault& fault : variant.judgement.faults) {
        const std::string place = variant.reading.place_of(fault.subject);
        if (seen.emplace(fault.rule, place).second)
            findings.push_back({Kind::fault, fault.rule, judge.description_of(fault), place,
                                variant.reading.field_of(fault.subject)});
    }
    return findings;
}

bool is_same(const Finding& a, const Finding& b) { return a.rule == b.rule && a.place == b.place; }

class Linter {
  public:
    Linter(const Document& document, const Judge& judge)
        : document_{&document}, judge_{&judge}, current_{unchanged(document, judge)},
          lint_{.cost = current_.judgement.cost} {}

    Lint finish(std::size_t max_soft) && {
        while (mend_a_fault()) {
        }
        append(lint_.findings, faults_of(current_, *judge_));
        if (document_->spec.is_null() || judge_->conventions().edits.empty()) {
            list_penalties(max_soft);
        } else if (current_.reading.missing.empty()) {
            for (std::size_t found = 0; found < max_soft && improve();) ++found;
        }
        lint_.mended = std::move(current_);
        return std::move(lint_);
    }

  private:
    [[nodiscard]] std::vector<Variant> after(const std::vector<PlacedEdit>& edits) const {
        return variants_of(current_, edits, *document_, *judge_);
    }

    void take(Variant variant, std::vector<Finding> mended) {
        for (Finding& finding : mended) {
            finding.mend = variant.changes.back();
            finding.saving = current_.judgement.cost - variant.judgement.cost;
            lint_.findings.push_back(std::move(finding));
        }
        current_ = std::move(variant);
    }

    /// Names come first, because the other faults depend on what the fields are.
    bool mend_a_fault() {
        if (document_->spec.is_null()) return false;
        const std::vector<Finding> faults = faults_of(current_, *judge_);
        for (std::size_t m = 0; m < current_.reading.missing.size(); ++m) {
            const std::optional<PlacedEdit> edit = respelling(current_.reading.missing[m], current_.outline);
            std::vector<Variant> respelt = edit ? after({*edit}) : std::vector<Variant>{};
            if (respelt.empty() || respelt.front().reading.missing.size() >= current_.reading.missing.size())
                continue;
            take(std::move(respelt.front()), {faults[m]});
            return true;
        }
        if (current_.judgement.faults.empty()) return false;

        std::vector<Variant> variants = after(open_edits(current_, *judge_));
        std::erase_if(variants, [&](const Variant& variant) { return !is_sounder(variant); });
        if (variants.empty()) return false;
        Variant& best = *std::ranges::min_element(variants, {}, [](const Variant& variant) {
            const Amendment& change = variant.changes.back();
            return std::tuple{change.is_last_resort, change.size, variant.fault_count(),
                              variant.judgement.cost};
        });
        std::vector<Finding> mended = faults;
        for (const Finding& left : faults_of(best, *judge_))
            std::erase_if(mended, [&](const Finding& fault) { return is_same(fault, left); });
        take(std::move(best), mended);
        return true;
    }

    /// Whether it has fewer faults, and none of a new kind.
    [[nodiscard]] bool is_sounder(const Variant& variant) const {
        const std::vector<std::string> rules = mapped(current_.judgement.faults, &Fault::rule);
        return variant.judgement.faults.size() < rules.size() &&
               variant.reading.missing.size() == current_.reading.missing.size() &&
               std::ranges::all_of(
                   variant.judgement.faults, [&](const Fault& fault) { return contains(rules, fault.rule); });
    }

    /// The rule whose cost falls most, preferring a penalty that goes to a reward that comes.
    [[nodiscard]] Contrast reason_for(const Variant& variant) const {
        const KnowledgeBase& kb = judge_->kb();
        const std::vector<Contrast> contrasts =
            contrasts_of(charges_of(current_.reading, current_.judgement, kb),
                         charges_of(variant.reading, variant.judgement, kb));
        return std::ranges::min(contrasts, {}, [](const Contrast& contrast) {
            return contrast.difference() * (contrast.first.cost > 0 ? 2 : 1);
        });
    }

    /// Finds the greatest saving, and makes the smallest edit that wins most of it for the same reason.
    bool improve() {
        std::vector<PlacedEdit> edits = open_edits(current_, *judge_);
        std::erase_if(edits, [](const PlacedEdit& placed) { return placed.edit.is_last_resort; });
        const auto saving = [&](const Variant& variant) {
            return current_.judgement.cost - variant.judgement.cost;
        };
        const std::int64_t notable = notable_saving(judge_->kb()) * static_cast<std::int64_t>(most_repeats());
        std::vector<Variant> variants = after(edits);
        std::erase_if(variants, [&](const Variant& variant) {
            return 2 * saving(variant) < notable * (1 + variant.changes.back().size) ||
                   (!variant.judgement.faults.empty() &&
                    variant.judgement.faults != current_.judgement.faults);
        });
        if (variants.empty()) return false;

        const Variant& best = *std::ranges::max_element(variants, {}, saving);
        const Contrast reason = reason_for(best);
        const std::int64_t most = saving(best);
        std::erase_if(variants, [&](const Variant& variant) {
            return 2 * saving(variant) < most || reason_for(variant).first.rule != reason.first.rule;
        });
        Variant& smallest = *std::ranges::min_element(variants, {}, [&](const Variant& variant) {
            return std::pair{variant.changes.back().size, -saving(variant)};
        });
        const Rule& rule = judge_->kb().rules[reason.first.rule];
        const std::string& edited_place = smallest.changes.back().place;
        const bool is_elsewhere = rule.weight > 0 && !contains(reason.first.places, edited_place);
        Finding finding{rule.weight > 0 ? Kind::penalty : Kind::reward, rule.name, rule.description,
                        is_elsewhere ? reason.first.places.front() : edited_place};
        finding.field = field_at(finding.place);
        take(std::move(smallest), {finding});
        return true;
    }

    /// An edit to a repeated view saves once for each copy, which makes it no more pressing.
    [[nodiscard]] std::size_t most_repeats() const {
        std::map<std::pair<Term, std::string>, std::size_t> uses;
        std::size_t most = 1;
        for (const Entity& entity : current_.reading.chart.entities) {
            const auto place = current_.reading.places.find(entity.id);
            if (place != current_.reading.places.end())
                most = std::max(most, ++uses[{entity.kind, place->second}]);
        }
        return most;
    }

    [[nodiscard]] std::optional<std::string> field_at(const std::string& place) const {
        for (const auto& [id, own] : current_.reading.places) {
            if (own == place) return current_.reading.field_of(id);
        }
        return std::nullopt;
    }

    void list_penalties(std::size_t max_soft) {
        const KnowledgeBase& kb = judge_->kb();
        for (const Charge& charge :
             charges_of(current_.reading, current_.judgement, kb) | std::views::take(max_soft)) {
            const Rule& rule = kb.rules[charge.rule];
            if (charge.cost >= notable_saving(kb))
                lint_.findings.push_back({Kind::penalty, rule.name, rule.description, charge.places.front()});
        }
    }

    const Document* document_;
    const Judge* judge_;
    Variant current_;
    Lint lint_;
};

} // namespace

Lint lint(const Document& document, const Judge& judge, std::size_t max_soft) {
    return Linter{document, judge}.finish(max_soft);
}

} // namespace chartlore

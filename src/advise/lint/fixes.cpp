#include "advise/lint/fixes.hpp"

#include "advise/lint/candidates.hpp"
#include "advise/lint/parts.hpp"
#include "support/sequence.hpp"

// Drawing takes time by the number of views. So each round tries one fix in every part at once, and the
// number of rounds does not grow with the chart.
namespace chartlore {
namespace {

constexpr int most_drawings = 30;
constexpr int most_readings = 300; // of a chart that is not drawn

/// A finding that only shows across parts takes a search of the whole chart.
constexpr int most_whole_searches = 4;

struct FixAttempt {
    Finding finding;
    PlacedEdit edit;
    std::string part;

    /// Nothing could be seen behind such a fault.
    [[nodiscard]] bool reveals() const { return edit.edit.rereads && finding.severity == Severity::fault; }
};

class Fixer {
  public:
    Fixer(Fixed& chart, const Editor& editor, const Inspector& inspector)
        : chart_{&chart}, editor_{&editor}, inspector_{&inspector},
          findings_{inspector.findings_of(chart.variant)},
          parts_{editor.document().format(), chart.variant.outline},
          trials_left_{editor.document().renderer ? most_drawings : most_readings} {}

    void fix(Severity severity) {
        while (trials_left_ > 0) {
            std::vector<FixAttempt> attempts = next_attempts(severity);
            if (attempts.empty()) return;
            try_together(std::move(attempts));
        }
    }

  private:
    std::vector<PlacedEdit> candidates_for(const Finding& finding, const std::string& part) {
        const Variant& variant = chart_->variant;
        const PreparedDomain& domain = *editor_->scorer().domain;
        std::optional<std::vector<PlacedEdit>> declared = declared_fixes(finding, variant, domain);
        // A domain with edits of its own may be for a format whose words the inherited fixes do not fit.
        if (declared && (domain.files().is_built_in() || !domain.files().read("edits.json")))
            return *declared;
        auto found = searched_fixes(finding, variant.outline, part, *editor_, *inspector_);
        if (!found && !part.empty() && !editor_->document().renderer &&
            whole_searches_++ < most_whole_searches)
            found = searched_fixes(finding, variant.outline, "", *editor_, *inspector_);
        std::vector<PlacedEdit> edits = declared.value_or(std::vector<PlacedEdit>{});
        if (found) append(edits, *found);
        return edits;
    }

    /// One that has not been tried for each part. An edit around the parts may change them all, so it goes
    /// alone.
    std::vector<FixAttempt> next_attempts(Severity severity) {
        std::vector<FixAttempt> attempts;
        std::set<std::string> busy;
        for (const Finding& finding : findings_) {
            const std::string part = parts_.holding(finding.place);
            const std::string name = finding.rule + finding.place;
            if (finding.severity != severity || busy.contains(part) || given_up_.contains(name)) continue;
            std::vector<PlacedEdit> edits = candidates_for(finding, part);
            const auto key_of = [&](const PlacedEdit& edit) { return name + edit.place + edit.edit.says; };
            std::erase_if(edits, [&](const PlacedEdit& edit) { return tried_.contains(key_of(edit)); });
            if (edits.empty()) {
                given_up_.insert(name);
                continue;
            }
            const bool goes_alone = part.empty() || parts_.holding(edits.front().place) != part;
            if (goes_alone && !attempts.empty()) continue;
            tried_.insert(key_of(edits.front()));
            attempts.push_back({finding, edits.front(), part});
            busy.insert(part);
            if (goes_alone) break;
        }
        return attempts;
    }

    void try_together(std::vector<FixAttempt> attempts) {
        Json outline = chart_->variant.outline;
        std::vector<AppliedEdit> changes;
        std::erase_if(attempts, [&](const FixAttempt& attempt) {
            std::optional<Json> next = edited(outline, attempt.edit.edit, attempt.edit.place);
            if (!next || *next == outline) return true;
            changes.push_back({attempt.edit, Json::diff(outline, *next)});
            outline = std::move(*next);
            return false;
        });
        if (attempts.empty() || trials_left_-- <= 0) return;
        std::optional<Variant> seen = editor_->see(std::move(outline));
        Inspected after;
        if (seen) after = {*seen, inspector_->findings_of(*seen)};
        const std::set<std::string> harmed = seen ? harmed_parts(attempts, after) : std::set<std::string>{""};
        if (harmed.empty()) {
            accept(attempts, changes, std::move(after));
        } else if (attempts.size() > 1 && std::erase_if(attempts, [&](const FixAttempt& one) {
                                              return harmed.contains(one.part);
                                          }) > 0) {
            try_together(std::move(attempts));
        } else if (attempts.size() > 1) { // one of them harms another part
            const auto middle = attempts.begin() + std::ssize(attempts) / 2;
            try_together({attempts.begin(), middle});
            try_together({middle, attempts.end()});
        }
    }

    /// Those in which an attempt has failed, or something is worse.
    [[nodiscard]] std::set<std::string> harmed_parts(const std::vector<FixAttempt>& attempts,
                                                     const Inspected& after) const {
        const auto part_of = [&](const std::string& place) { return parts_.holding(place); };
        const auto holds_for = [&](const std::string& place, auto test) {
            return std::ranges::any_of(attempts, [&](const FixAttempt& one) {
                return (lies_in(place, one.part) || lies_in(one.part, part_of(place))) && test(one);
            });
        };
        if (after.variant.reading.fails_to_draw && !chart_->variant.reading.fails_to_draw) return {""};
        std::set<std::string> harmed;
        const std::vector<const Finding*> gone = new_findings(after.findings, findings_, part_of);
        for (const FixAttempt& attempt : attempts) {
            const auto is_of_its_kind = [&](const Finding* other) {
                return other->rule == attempt.finding.rule && part_of(other->place) == attempt.part;
            };
            if (std::ranges::none_of(gone, is_of_its_kind)) harmed.insert(attempt.part);
        }
        const Reading& before = chart_->variant.reading;
        for (const std::string& place : places_of_loss(before, after.variant.reading)) {
            if (!holds_for(place, [](const FixAttempt& one) { return one.edit.edit.rereads; }))
                harmed.insert(part_of(place));
        }
        for (const std::string& place : places_of_fewer_marks(before, after.variant.reading)) {
            // Rows that are read rightly at last may turn out to be gaps, or fall into fewer periods.
            if (!holds_for(place, std::mem_fn(&FixAttempt::reveals))) harmed.insert(part_of(place));
        }
        for (const Finding* added : new_findings(findings_, after.findings, part_of)) {
            const auto explains = [&](const FixAttempt& one) {
                // Until a field is found, nothing can be said of how it is shown.
                return one.reveals() &&
                       (added->severity != Severity::fault || one.finding.rule == unknown_field);
            };
            if (!before.fails_to_draw && !holds_for(added->place, explains))
                harmed.insert(part_of(added->place));
        }
        return harmed;
    }

    [[nodiscard]] std::map<std::string, std::int64_t> costs_by_part(const Variant& variant) const {
        std::map<std::string, std::int64_t> costs;
        for (const auto& [rule, subject] : variant.score.occurrences)
            costs[parts_.holding(variant.reading.place_of(subject))] +=
                editor_->scorer().kb().rules[rule].weight;
        return costs;
    }

    void accept(const std::vector<FixAttempt>& attempts, const std::vector<AppliedEdit>& changes,
                Inspected after) {
        std::map<std::string, std::int64_t> savings = costs_by_part(chart_->variant);
        for (const auto& [part, cost] : costs_by_part(after.variant)) savings[part] -= cost;
        std::int64_t unclaimed = chart_->variant.score.cost - after.variant.score.cost;
        std::map<std::string, std::vector<Finding>> gone = gone_by_part(attempts, after.findings);
        for (std::size_t a = 0; a < attempts.size(); ++a) {
            const std::int64_t saving = a + 1 == attempts.size() ? unclaimed : savings[attempts[a].part];
            unclaimed -= saving;
            for (Finding& finding : gone[attempts[a].part]) {
                finding.fix = changes[a];
                finding.saving = saving;
                chart_->findings.push_back(std::move(finding));
            }
        }
        after.variant.changes = std::move(chart_->variant.changes);
        append(after.variant.changes, changes);
        chart_->variant = std::move(after.variant);
        findings_ = std::move(after.findings);
        parts_ = {editor_->document().format(), chart_->variant.outline};
    }

    /// For each attempt's part, its own finding and those that went with it. Any from elsewhere go to the
    /// first.
    [[nodiscard]] std::map<std::string, std::vector<Finding>>
    gone_by_part(const std::vector<FixAttempt>& attempts, const std::vector<Finding>& left) const {
        std::map<std::string, std::vector<Finding>> gone;
        std::vector<Finding> accounted = left;
        for (const FixAttempt& attempt : attempts) {
            gone[attempt.part].push_back(attempt.finding);
            accounted.push_back(attempt.finding);
        }
        // Those that stand where they stood come first, so that it is the others that count as gone.
        std::set<std::string> names;
        for (const Finding& finding : accounted) names.insert(finding.rule + finding.place);
        std::vector<Finding> before = findings_;
        std::ranges::stable_partition(
            before, [&](const Finding& finding) { return names.contains(finding.rule + finding.place); });
        const auto part_of = [&](const std::string& place) { return parts_.holding(place); };
        for (const Finding* other : new_findings(accounted, before, part_of))
            gone[gone.contains(part_of(other->place)) ? part_of(other->place) : attempts.front().part]
                .push_back(*other);
        return gone;
    }

    Fixed* chart_;
    const Editor* editor_;
    const Inspector* inspector_;
    std::vector<Finding> findings_; ///< Of the chart as it is now.
    Parts parts_;
    int trials_left_;
    int whole_searches_ = 0;
    std::set<std::string> tried_;
    std::set<std::string> given_up_;
};

} // namespace

void fix_findings(Fixed& chart, const Editor& editor, const Inspector& inspector) {
    Fixer fixer{chart, editor, inspector};
    for (const Severity severity : {Severity::fault, Severity::warning, Severity::suggestion})
        fixer.fix(severity);
}

} // namespace chartlore

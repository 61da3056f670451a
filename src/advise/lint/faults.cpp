#include "advise/lint/faults.hpp"

#include "advise/lint/parts.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <ranges>

namespace chartlore {
namespace {

/// Where a fault cannot be fixed in its part alone, the edits around this many are tried on the whole chart.
/// One would do if all could be fixed, and trying all would take time by the square of the chart's size.
constexpr std::size_t faults_tried_on_the_whole = 4;

/// Each fault by its rule and place.
std::set<std::pair<std::string, std::string>> identities_of(const std::vector<Finding>& faults) {
    std::set<std::pair<std::string, std::string>> identities;
    for (const Finding& fault : faults) identities.emplace(fault.rule, fault.place);
    return identities;
}

Fixed fixed_by(Variant after, std::vector<Finding> faults, const Variant& before) {
    for (Finding& fault : faults) {
        fault.fix = after.changes.back();
        fault.saving = before.score.cost - after.score.cost;
    }
    return {std::move(after), std::move(faults)};
}

std::optional<Fixed> respell_a_field(const Variant& variant, const Editor& editor) {
    const std::vector<MissingField>& missing = variant.reading.missing;
    for (std::size_t m = 0; m < missing.size(); ++m) {
        const auto& [place, field, known, meant] = missing[m];
        const Json::json_pointer pointer{place};
        const bool is_written_there = variant.outline.contains(pointer) && variant.outline[pointer] == field;
        if (!meant || !is_written_there) continue; // it is repeated or inherited
        const PlacedEdit edit{{.says = "write " + Json(*meant).dump(), .steps = {{"merge", *meant}}}, place};
        std::vector<Variant> respelt = editor.after(variant, {&edit, 1});
        if (!respelt.empty() && respelt.front().reading.missing.size() < missing.size())
            return fixed_by(std::move(respelt.front()), {faults_of(variant, editor.scorer())[m]}, variant);
    }
    return std::nullopt;
}

using PlaceFilter = std::function<bool(const std::string& place)>;

/// Names come first, because the other faults depend on what the fields are.
std::optional<Fixed> fix_a_fault(const Variant& variant, const PlaceFilter& may_edit, const Editor& editor) {
    if (std::optional<Fixed> respelt = respell_a_field(variant, editor)) return respelt;
    if (variant.score.faults.empty()) return std::nullopt;

    std::vector<PlacedEdit> edits = editor.helpful_edits(variant);
    std::erase_if(edits, [&](const PlacedEdit& edit) { return !may_edit(edit.place); });
    std::vector<Variant> variants = editor.after(variant, edits);
    std::erase_if(variants, [&](const Variant& other) {
        return other.score.faults.size() >= variant.score.faults.size() ||
               other.reading.missing.size() != variant.reading.missing.size() ||
               !other.has_no_new_kind_of_fault(variant);
    });
    if (variants.empty()) return std::nullopt;
    Variant& best = *std::ranges::min_element(variants, {}, [](const Variant& other) {
        const Edit& edit = other.changes.back().edit;
        return std::tuple{edit.is_last_resort, edit.size, other.fault_count(), other.score.cost};
    });

    const auto left = identities_of(faults_of(best, editor.scorer()));
    std::vector<Finding> gone = faults_of(variant, editor.scorer());
    std::erase_if(gone, [&](const Finding& fault) { return left.contains({fault.rule, fault.place}); });
    return fixed_by(std::move(best), std::move(gone), variant);
}

/// Fixes the `faults` of one part on an excerpt, and makes the same edits in the outline of `whole`, which
/// is left to be read again.
void fix_part(const std::string& part, std::vector<Finding> faults, Fixed& whole, const Editor& editor) {
    const Excerpt excerpt = excerpt_of(whole.variant.outline, part);
    for (Finding& fault : faults) fault.place = excerpt.to_inner(fault.place);
    std::optional<Variant> alone = editor.read(excerpt.outline);
    // If they differ, some fault has to do with other parts.
    if (!alone || identities_of(faults_of(*alone, editor.scorer())) != identities_of(faults)) return;

    const auto is_inside = [&](const std::string& place) { return lies_in(place, excerpt.inner); };
    while (std::optional<Fixed> step = fix_a_fault(*alone, is_inside, editor)) {
        const AppliedEdit& change = step->variant.changes.back();
        const PlacedEdit placed{change.edit, excerpt.to_outer(change.place)};
        const bool moves_other_parts =
            step->variant.outline[Json::json_pointer{excerpt.inner}.parent_pointer()].size() != 1;
        std::optional<Json> outline = edited(whole.variant.outline, placed.edit, placed.place);
        if (moves_other_parts || !outline) return;
        whole.variant.changes.push_back({placed, Json::diff(whole.variant.outline, *outline)});
        whole.variant.outline = std::move(*outline);
        for (Finding& fault : step->findings) {
            fault.place = excerpt.to_outer(fault.place);
            fault.fix = whole.variant.changes.back();
        }
        append(whole.findings, step->findings);
        alone = std::move(step->variant);
    }
}

/// Keeps the fixes only if the whole chart bears them out.
void fix_each_part(Fixed& chart, const Editor& editor) {
    const Parts parts{editor.document().format(), chart.variant.outline};
    std::map<std::string, std::vector<Finding>> faults;
    for (Finding& fault : faults_of(chart.variant, editor.scorer()))
        faults[parts.holding(fault.place)].push_back(std::move(fault));
    Fixed attempt{{chart.variant.outline}};
    for (const std::string& part : parts.places()) {
        if (faults.contains(part)) fix_part(part, faults[part], attempt, editor);
    }
    if (attempt.findings.empty()) return;

    std::optional<Variant> whole = editor.read(attempt.variant.outline);
    if (!whole) return;
    const auto left = identities_of(faults_of(*whole, editor.scorer()));
    const auto is_left = [&](const Finding& fault) { return left.contains({fault.rule, fault.place}); };
    // A field that is spelt rightly at last may show faults that were hidden.
    const bool was_misspelt = !chart.variant.reading.missing.empty();
    if (std::ranges::any_of(attempt.findings, is_left) ||
        !(was_misspelt || whole->has_no_new_kind_of_fault(chart.variant)))
        return;
    whole->changes = std::move(attempt.variant.changes);
    chart = {std::move(*whole), std::move(attempt.findings)};
}

std::optional<Fixed> fix_on_the_whole(const Variant& variant, const Editor& editor) {
    const Parts parts{editor.document().format(), variant.outline};
    const auto is_near_a_fault = [&](const std::string& place) {
        const std::string part = parts.holding(place);
        return std::ranges::any_of(
            variant.score.faults | std::views::take(faults_tried_on_the_whole),
            [&](const Fault& fault) { return lies_in(variant.reading.place_of(fault.subject), part); });
    };
    return fix_a_fault(variant, is_near_a_fault, editor);
}

} // namespace

std::vector<Finding> faults_of(const Variant& variant, const Scorer& scorer) {
    std::vector<Finding> findings = mapped(variant.reading.missing, [](const MissingField& missing) {
        const std::string hint =
            likely_meant(missing.field, missing.known) ? "" : "; " + suggestion(missing.field, missing.known);
        return Finding{Finding::Kind::fault, "unknown_field",
                       fmt::format("The data has no such field{}.", hint), missing.place, missing.field};
    });
    std::set<std::pair<std::string, std::string>> seen;
    for (const auto& [rule, subject] : variant.score.faults) {
        const std::string place = variant.reading.place_of(subject);
        if (seen.emplace(rule, place).second)
            findings.push_back({Finding::Kind::fault, rule, scorer.domain->description_of(rule), place,
                                variant.reading.field_of(subject)});
    }
    return findings;
}

void fix_faults(Fixed& chart, const Editor& editor) {
    fix_each_part(chart, editor);
    while (std::optional<Fixed> step = fix_on_the_whole(chart.variant, editor)) {
        append(chart.findings, step->findings);
        chart.variant = std::move(step->variant);
    }
}

} // namespace chartlore

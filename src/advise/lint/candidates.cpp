#include "advise/lint/candidates.hpp"

#include "advise/lint/parts.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// Each is drawn, and one that is further down the list is seldom better.
constexpr std::size_t most_searched_fixes = 3;

} // namespace

std::optional<std::vector<PlacedEdit>> declared_fixes(const Finding& finding, const Variant& variant,
                                                      const PreparedDomain& domain) {
    std::vector<PlacedEdit> edits;
    if (finding.rule == unknown_field) {
        const Json& meant = member(finding.figures, "meant");
        const Json::json_pointer place{finding.place};
        // Otherwise it is repeated, or stands in an expression.
        if (meant.is_string() && variant.outline.contains(place) &&
            variant.outline[place] == Json(finding.field))
            edits.push_back({{.says = "write " + meant.dump(),
                              .steps = {{"merge", meant}},
                              .is_literal = true,
                              .rereads = true},
                             finding.place});
        return edits;
    }
    const std::vector<Fix> fixes = domain.fixes_for(finding.rule);
    for (const Fix& fix : fixes) {
        if (auto edit = fix.for_finding(finding.place, finding.figures)) edits.push_back(std::move(*edit));
    }
    return fixes.empty() ? std::nullopt : std::optional{edits};
}

std::optional<std::vector<PlacedEdit>> searched_fixes(const Finding& finding, const Json& outline,
                                                      const std::string& part, const Editor& editor,
                                                      const Inspector& inspector) {
    const Excerpt excerpt = excerpt_of(outline, part);
    const std::optional<Variant> alone = editor.read(excerpt.outline);
    if (!alone) return std::nullopt;
    const Inspected before{*alone, inspector.findings_of(*alone)};
    const std::string place = excerpt.to_inner(finding.place);
    const auto is_it = [&](const Finding& other) {
        return other.rule == finding.rule && other.place == place;
    };
    if (std::ranges::none_of(before.findings, is_it)) return std::nullopt;

    std::vector<PlacedEdit> edits = editor.helpful_edits(*alone);
    std::erase_if(edits, [&](const PlacedEdit& edit) { return !lies_in(edit.place, excerpt.inner); });
    std::vector<Variant> variants = editor.after(*alone, edits);
    std::erase_if(variants, [&](const Variant& variant) {
        const Inspected after{variant, inspector.findings_of(variant)};
        const bool moves_other_parts =
            !part.empty() && variant.outline[Json::json_pointer{excerpt.inner}.parent_pointer()].size() != 1;
        return moves_other_parts || std::ranges::any_of(after.findings, is_it) ||
               after.findings.size() >= before.findings.size() || !is_harmless(before, after);
    });
    std::ranges::stable_sort(variants, {}, [](const Variant& variant) {
        const Edit& edit = variant.changes.back().edit;
        return std::tuple{edit.is_last_resort, edit.size, variant.fault_count(), variant.score.cost};
    });
    variants.resize(std::min(variants.size(), most_searched_fixes));
    return mapped(variants, [&](const Variant& variant) {
        return PlacedEdit{variant.changes.back().edit, excerpt.to_outer(variant.changes.back().place)};
    });
}

} // namespace chartlore

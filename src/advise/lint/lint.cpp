#include "advise/lint/lint.hpp"

#include "advise/lint/fixes.hpp"
#include "advise/lint/parts.hpp"
#include "advise/lint/suggestions.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// Checks go part by part, since fixes in different parts can be made in any order.
void put_in_order(std::vector<Finding>& findings, const Parts& parts) {
    std::map<std::string, std::size_t> positions;
    for (const std::string& place : parts.places()) positions.emplace(place, positions.size() + 1);
    std::ranges::stable_sort(findings, {}, [&](const Finding& finding) {
        const bool is_taste =
            finding.kind != Finding::Kind::check && finding.severity == Severity::suggestion;
        return std::tuple{finding.severity, is_taste, is_taste ? 0 : positions[parts.holding(finding.place)]};
    });
}

} // namespace

Lint lint(const Document& document, const Scorer& scorer, const LintOptions& options) {
    const Editor editor{document, scorer};
    const Inspector inspector{&scorer, options.severities};
    Fixed chart{editor.original()};
    Lint result{chart.variant.score.cost};
    const bool has_spec = !document.spec.is_null();
    if (has_spec) fix_findings(chart, editor, inspector);
    result.fixed = chart.variant;

    const std::vector<Finding> left = inspector.findings_of(chart.variant);
    Fixed tasteful{chart.variant};
    // Taste can wait until the chart shows what it is meant to.
    const bool is_broken = !left.empty() && left.front().severity == Severity::fault &&
                           (document.renderer || !chart.variant.reading.missing.empty());
    if (!is_broken) {
        const bool can_be_edited = has_spec && scorer.domain->has_edits();
        if (can_be_edited) improve(tasteful, editor, inspector, options.most_suggestions);
        append(tasteful.findings,
               heaviest_penalties(tasteful.variant, inspector,
                                  options.most_suggestions - tasteful.findings.size(), can_be_edited));
    }
    append(tasteful.findings,
           missed_rewards(tasteful.variant, inspector,
                          is_broken ? 0 : options.most_suggestions - tasteful.findings.size()));
    if (options.takes_taste) result.fixed = tasteful.variant;

    for (const auto& findings : {chart.findings, left, tasteful.findings}) append(result.findings, findings);
    put_in_order(result.findings, Parts{document.format(), document.outline});
    for (const Finding& finding : result.findings) {
        const bool is_taste =
            finding.kind != Finding::Kind::check && finding.severity == Severity::suggestion;
        if (!result.gravest_left && (!finding.fix || (is_taste && !options.takes_taste)))
            result.gravest_left = finding.severity;
    }
    return result;
}

} // namespace chartlore

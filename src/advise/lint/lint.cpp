#include "advise/lint/lint.hpp"

#include "advise/lint/fixes.hpp"
#include "advise/lint/suggestions.hpp"
#include "support/sequence.hpp"

namespace chartlore {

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
        if (has_spec && scorer.domain->has_edits())
            improve(tasteful, editor, inspector, options.most_suggestions);
        const bool can_be_edited = has_spec && scorer.domain->has_edits();
        append(tasteful.findings,
               heaviest_penalties(tasteful.variant, inspector,
                                  options.most_suggestions - tasteful.findings.size(), can_be_edited));
    }
    if (options.takes_taste) result.fixed = tasteful.variant;

    for (const auto& findings : {chart.findings, left, tasteful.findings}) append(result.findings, findings);
    std::ranges::stable_sort(result.findings, {}, &Finding::severity);
    const auto is_unfixed = [&](const Finding& finding) { return !finding.fix || !options.takes_taste; };
    if (std::ranges::any_of(tasteful.findings, is_unfixed)) result.gravest_left = Severity::suggestion;
    if (!left.empty()) result.gravest_left = left.front().severity;
    return result;
}

} // namespace chartlore

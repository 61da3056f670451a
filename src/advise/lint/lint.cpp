#include "advise/lint/lint.hpp"

#include "advise/lint/faults.hpp"
#include "advise/lint/suggestions.hpp"
#include "support/sequence.hpp"

namespace chartlore {

Lint lint(const Document& document, const Scorer& scorer, std::size_t max_soft) {
    const Editor editor{document, scorer};
    Fixed chart{editor.original()};
    const std::int64_t cost = chart.variant.score.cost;
    const bool has_spec = !document.spec.is_null();

    if (has_spec) fix_faults(chart, editor);
    append(chart.findings, faults_of(chart.variant, scorer));
    if (!has_spec || !scorer.domain->has_edits()) {
        append(chart.findings, heaviest_penalties(chart.variant, scorer.kb(), max_soft));
    } else if (chart.variant.reading.missing.empty()) {
        improve(chart, editor, max_soft);
    }
    return {cost, std::move(chart)};
}

} // namespace chartlore

#include "advise/score/scorer.hpp"

#include "support/sequence.hpp"

namespace chartlore {
namespace {

std::vector<Score> soft_scores(const SharedKnowledgeBase& rules, std::span<const Chart> charts) {
    std::vector<Score> scores(charts.size());
    rules.finder().find(charts, [&](std::size_t chart, std::vector<Occurrence> occurrences) {
        for (const Occurrence& occurrence : occurrences)
            scores[chart].cost += rules.kb().rules[occurrence.rule].weight;
        scores[chart].occurrences = std::move(occurrences);
    });
    return scores;
}

} // namespace

std::vector<Score> Scorer::score(std::span<const Chart> charts) const {
    std::vector<Score> scores = soft_scores(*rules, charts);
    std::vector<Breaches> breaches = domain->breaches_of(charts);
    for (std::size_t c = 0; c < charts.size(); ++c) {
        scores[c].faults = std::move(breaches[c].faults);
        scores[c].warnings = std::move(breaches[c].warnings);
    }
    return scores;
}

std::vector<std::int64_t> Scorer::costs_of(std::span<const Chart> charts) const {
    return mapped(soft_scores(*rules, charts), &Score::cost);
}

} // namespace chartlore

#include "evaluate/audit.hpp"

#include "learn/svm/svm.hpp"
#include "learn/tally.hpp"
#include "support/sequence.hpp"

namespace chartlore {

PairAudit audit_pairs(const Dataset& dataset) {
    const std::vector<RankedPair>& pairs = dataset.corpus->pairs;
    std::map<std::pair<DesignId, DesignId>, PairList> by_ranking;
    for (std::size_t p = 0; p < pairs.size(); ++p)
        by_ranking[{dataset.better(p), dataset.worse(p)}].push_back(p);
    const auto weight_of = [&](const PairList& list) {
        double weight = 0;
        for (const std::size_t p : list) weight += pairs[p].weight;
        return weight;
    };

    PairAudit audit;
    double lost = 0;
    for (const auto& [ranking, list] : by_ranking) {
        if (list.size() > 1) audit.duplicates.push_back(list);
        const auto reversed = by_ranking.find({ranking.second, ranking.first});
        if (ranking.first == ranking.second) {
            append(audit.identical_sides, list);
            lost += weight_of(list) / 2;
        } else if (reversed != by_ranking.end() && list.front() < reversed->second.front()) {
            audit.contradictions.push_back({list, reversed->second});
            lost += std::min(weight_of(list), weight_of(reversed->second));
        }
    }
    std::ranges::sort(audit.duplicates);
    std::ranges::sort(audit.contradictions, {}, &Contradiction::one_way);
    std::ranges::sort(audit.identical_sides);
    if (lost > 0) audit.accuracy_limit = 1 - (lost / weight_of(indices(pairs.size())));
    return audit;
}

RuleAudit audit_rules(const KnowledgeBase& kb, const Corpus& corpus, const Observer& observer) {
    const std::vector<std::vector<int>> counts = count_rules(kb, corpus.charts, observer);
    RuleAudit audit;
    Tally tally;
    std::vector<bool> is_tested(kb.rules.size());
    for (std::size_t p = 0; p < corpus.pairs.size(); ++p) {
        const std::vector<int>& better = counts[index_of(corpus.pairs[p].better)];
        const std::vector<int>& worse = counts[index_of(corpus.pairs[p].worse)];
        for (std::size_t r = 0; r < kb.rules.size(); ++r)
            is_tested[r] = is_tested[r] || better[r] != worse[r];
        const std::int64_t margin = cost_of(kb, worse) - cost_of(kb, better);
        tally.add(credit_for(static_cast<double>(margin)), corpus.pairs[p].weight);
        if (margin < 0) audit.wrong.push_back(p);
        if (margin == 0) (better == worse ? audit.indistinguishable : audit.tied).push_back(p);
    }
    audit.accuracy = tally.accuracy().value_or(0.5);
    for (std::size_t r = 0; r < kb.rules.size(); ++r) {
        if (!is_tested[r]) audit.untested.push_back(kb.rules[r].name);
    }
    return audit;
}

} // namespace chartlore

#include "advise/score/explain.hpp"

namespace chartlore {

std::vector<RuleCost> rule_costs_of(const Reading& reading, const Score& score, const KnowledgeBase& kb) {
    std::vector<RuleCost> costs;
    for (const auto& [rule, subject] : score.occurrences) {
        if (costs.empty() || costs.back().rule != rule) costs.push_back({rule});
        costs.back().cost += kb.rules[rule].weight;
        costs.back().places.push_back(reading.place_of(subject));
    }
    std::ranges::stable_sort(costs, std::greater{}, &RuleCost::cost);
    return costs;
}

std::vector<Contrast> contrasts_of(std::span<const RuleCost> first, std::span<const RuleCost> second) {
    std::map<std::size_t, Contrast> by_rule;
    for (const RuleCost& rule_cost : first) by_rule[rule_cost.rule] = {rule_cost, {rule_cost.rule}};
    for (const RuleCost& rule_cost : second) {
        by_rule[rule_cost.rule].first.rule = rule_cost.rule;
        by_rule[rule_cost.rule].second = rule_cost;
    }
    std::vector<Contrast> contrasts;
    for (const auto& [rule, contrast] : by_rule) {
        if (contrast.difference() != 0) contrasts.push_back(contrast);
    }
    std::ranges::stable_sort(contrasts, std::greater{},
                             [](const Contrast& c) { return std::abs(c.difference()); });
    return contrasts;
}

} // namespace chartlore

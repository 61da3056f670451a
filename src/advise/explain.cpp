#include "advise/explain.hpp"

namespace chartlore {

std::vector<Charge> charges_of(const Reading& reading, const Judgement& judgement, const KnowledgeBase& kb) {
    std::vector<Charge> charges;
    for (const auto& [rule, subject] : judgement.occurrences) {
        if (charges.empty() || charges.back().rule != rule) charges.push_back({rule});
        charges.back().cost += kb.rules[rule].weight;
        charges.back().places.push_back(reading.place_of(subject));
    }
    std::ranges::stable_sort(charges, std::greater{}, &Charge::cost);
    return charges;
}

std::vector<Contrast> contrasts_of(std::span<const Charge> first, std::span<const Charge> second) {
    std::map<std::size_t, Contrast> by_rule;
    for (const Charge& charge : first) by_rule[charge.rule] = {charge, {charge.rule}};
    for (const Charge& charge : second) {
        by_rule[charge.rule].first.rule = charge.rule;
        by_rule[charge.rule].second = charge;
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

#include "advise/judge.hpp"

#include <algorithm>

namespace chartlore {

Judge::Judge(const KnowledgeBase& kb, Conventions conventions)
    : kb_{&kb}, conventions_{std::move(conventions)}, finder_{kb},
      checker_{conventions_.program, {{"fault", 2}, {"editable", 2}}} {}

std::vector<Judgement> Judge::judge(std::span<const Chart> charts) const {
    std::vector<Judgement> judgements(charts.size());
    finder_.find(charts, [&](std::size_t chart, std::vector<Occurrence> occurrences) {
        for (const Occurrence& occurrence : occurrences)
            judgements[chart].cost += kb_->rules[occurrence.rule].weight;
        judgements[chart].occurrences = std::move(occurrences);
    });
    checker_.derive(charts, [&](std::size_t chart, std::span<const asp::Atom> atoms) {
        Judgement& judgement = judgements[chart];
        for (const auto& [predicate, arguments] : atoms) {
            const auto edit = static_cast<std::size_t>(std::max(0.0, arguments[0].as_number().value_or(0)));
            if (predicate == 0) {
                judgement.faults.push_back({arguments[0].label(), arguments[1]});
            } else if (edit < conventions_.edits.size()) {
                judgement.openings.push_back({edit, arguments[1]});
            }
        }
        std::ranges::sort(judgement.faults);
        std::ranges::sort(judgement.openings);
    });
    return judgements;
}

std::string Judge::description_of(const Fault& fault) const {
    const auto found = conventions_.faults.find(fault.rule);
    return found == conventions_.faults.end() ? fault.rule : found->second;
}

} // namespace chartlore

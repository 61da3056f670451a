#include "rules/knowledge_base.hpp"

#include "chartlore/error.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chartlore {
namespace {

asp::Solver solver_for(const KnowledgeBase& kb) {
    const auto is_structured = [](const Rule& rule) { return rule.feature.has_value(); };
    return std::ranges::all_of(kb.rules, is_structured) ? asp::Solver::fastest : asp::Solver::clingo;
}

} // namespace

bool KnowledgeBase::needs_drawing() const {
    return !origin.empty() && member(parse_json(origin), "drawn") == true;
}

std::string soft_text(const KnowledgeBase& kb) {
    std::string text = "% Design rules learned by Chartlore. A chart costs the weight of each preference\n"
                       "% atom that holds for it, and lower is better. The weights are in weights.lp.\n\n";
    const auto add_code = [&](std::string_view code) {
        for (const std::string_view line : split(trimmed(code), '\n')) {
            // Draco takes any line that starts like this for the header of a new block.
            text += fmt::format("{}{}\n", line.starts_with("% @") ? " " : "", line);
        }
    };
    Terms terms;
    for (const Rule& rule : kb.rules) terms.insert(rule.terms.begin(), rule.terms.end());
    for (const auto& [term, meaning] : terms)
        text += fmt::format("% \"{}\": {}\n", one_line(term), one_line(meaning));
    if (!terms.empty()) text += '\n';
    add_code(kb.helpers);
    for (const Rule& rule : kb.rules) {
        text += fmt::format("\n% @soft({}) {}\n", rule.name, one_line(rule.description));
        add_code(rule.asp);
    }
    return text;
}

std::string weights_text(const KnowledgeBase& kb) {
    std::string text = "% A positive weight is a penalty, and a negative one a reward.\n";
    for (const Rule& rule : kb.rules) text += fmt::format("#const {}_weight = {}.\n", rule.name, rule.weight);
    return text;
}

RuleFinder::RuleFinder(const KnowledgeBase& kb)
    : deriver_{soft_text(kb), {{"preference", 2}}, solver_for(kb)} {
    for (const Rule& rule : kb.rules) positions_.emplace(Term::text(rule.name), positions_.size());
}

void RuleFinder::find(std::span<const Chart> charts,
                      const std::function<void(std::size_t, std::vector<Occurrence>)>& take,
                      const Observer& observer) const {
    const auto take_atoms = [&](std::size_t chart, std::span<const asp::Atom> atoms) {
        std::vector<Occurrence> occurrences;
        for (const asp::Atom& atom : atoms) {
            const auto rule = positions_.find(atom.arguments.front());
            if (rule == positions_.end()) {
                throw InputError{fmt::format("the rules derive the preference {}, but none has that name",
                                             atom.arguments.front().asp()),
                                 "write each head as preference(name,Id) with a constant name"};
            }
            const Term& subject = atom.arguments.back();
            const bool has_steps = subject.is_tuple() && !subject.parts().empty();
            occurrences.push_back({rule->second, has_steps ? subject.parts().front() : subject});
        }
        std::ranges::sort(occurrences);
        take(chart, std::move(occurrences));
    };
    deriver_.derive(charts, take_atoms, observer);
}

std::vector<std::vector<int>> count_rules(const KnowledgeBase& kb, std::span<const Chart> charts,
                                          const Observer& observer) {
    std::vector<std::vector<int>> counts(charts.size(), std::vector<int>(kb.rules.size()));
    const auto count = [&](std::size_t chart, const std::vector<Occurrence>& occurrences) {
        for (const Occurrence& occurrence : occurrences) ++counts[chart][occurrence.rule];
    };
    RuleFinder{kb}.find(charts, count, observer);
    return counts;
}

std::int64_t cost_of(const KnowledgeBase& kb, std::span<const int> counts) {
    std::int64_t cost = 0;
    for (std::size_t r = 0; r < counts.size(); ++r) cost += std::int64_t{kb.rules[r].weight} * counts[r];
    return cost;
}

} // namespace chartlore

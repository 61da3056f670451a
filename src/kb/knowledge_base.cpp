#include "kb/knowledge_base.hpp"

#include "asp/derive.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace chartlore {

std::string soft_text(const KnowledgeBase& kb) {
    std::string text = "% Design rules learned by Chartlore. A chart costs the weight of each preference\n"
                       "% atom that holds for it, and lower is better. The weights are in weights.lp.\n\n";
    const auto add_code = [&](std::string_view code) {
        for (const std::string_view line : split(trimmed(code), '\n')) {
            // Draco takes any line that starts like this for the header of a new block.
            text += fmt::format("{}{}\n", line.starts_with("% @") ? " " : "", line);
        }
    };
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

std::vector<std::vector<int>> count_rules(const KnowledgeBase& kb, std::span<const Chart> charts,
                                          const Observer& observer) {
    std::unordered_map<Term, std::size_t> by_name;
    for (const Rule& rule : kb.rules) by_name.emplace(Term::text(rule.name), by_name.size());
    std::vector<std::vector<int>> counts(charts.size(), std::vector<int>(kb.rules.size()));
    const auto take = [&](std::size_t chart, std::span<const asp::Atom> atoms) {
        for (const asp::Atom& atom : atoms) {
            const auto rule = by_name.find(atom.arguments.front());
            if (rule == by_name.end()) {
                throw InputError{fmt::format("the rules derive the preference {}, but none has that name",
                                             atom.arguments.front().asp()),
                                 "write each head as preference(name,Id) with a constant name"};
            }
            ++counts[chart][rule->second];
        }
    };
    asp::derive(soft_text(kb), charts, {{"preference", 2}}, take, observer);
    return counts;
}

std::int64_t cost_of(const KnowledgeBase& kb, std::span<const int> counts) {
    std::int64_t cost = 0;
    for (std::size_t r = 0; r < counts.size(); ++r) cost += std::int64_t{kb.rules[r].weight} * counts[r];
    return cost;
}

} // namespace chartlore

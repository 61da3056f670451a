#include "advise/recommend/search.hpp"
#include "helpers/helpers.hpp"
#include "rules/load.hpp"
#include "support/sequence.hpp"
#include "table/read.hpp"

namespace chartlore::test {
namespace {

/// Plain clingo lists every answer, with no optimisation, and each is priced apart from the search. Of the
/// variations on a design, the cheapest stands for it.
std::vector<std::int64_t> exhaustive_costs(const Query& query, const SearchSpace& space,
                                           const SharedKnowledgeBase& rules) {
    const std::string rest =
        ":- fault(_,_). :- _unusual(_). #show entity/3. #show attribute/3. #show _trait/1.\n";
    std::vector<Chart> charts;
    std::vector<std::string> designs;
    for (const auto& answer :
         clingo_answers(space.program(query, rules) + rest + facts_text(query.facts()))) {
        std::string facts;
        std::string& traits = designs.emplace_back();
        for (const std::string& atom : answer) (atom.starts_with("_trait") ? traits : facts) += atom + ".\n";
        charts.push_back(chart_of(facts));
    }
    const auto counts = count_rules(rules.kb(), charts);
    std::map<std::string, std::int64_t> cheapest;
    for (std::size_t c = 0; c < charts.size(); ++c) {
        const std::int64_t cost = cost_of(rules.kb(), counts[c]);
        std::int64_t& least = cheapest.try_emplace(designs[c], cost).first->second;
        least = std::min(least, cost);
    }
    std::vector<std::int64_t> costs = mapped(cheapest, [](const auto& entry) { return entry.second; });
    std::ranges::sort(costs);
    return costs;
}

TEST(Search, ScoringAllAndOptimisingBothFindWhatExhaustiveEnumerationDoes) {
    // The second table has the shapes of the first, so it is served from the same lists, but other faults.
    const SharedTable first{table_of_text("g,v,w\na,1.5,3\nb,5,2.5\na,7,8\nc,9,4\n")};
    const SharedTable second{table_of_text("g,v,w\nk,1.5,-3\nb,0.5,-2.5\nk,7,-8\nc,9,-4\n")};
    const auto domain = std::make_shared<PreparedDomain>("general");
    const SearchSpace space{domain};
    KnowledgeBase kb = built_in_knowledge_base("general");
    Random random{4};
    for (const auto& [names, required] : {std::pair{std::vector<std::string>{"v"}, ""},
                                          {{"g", "v"}, ""},
                                          {{"v", "w"}, ""},
                                          {{"g", "w"}, "y=w"}}) {
        const Scorer scorer{std::make_shared<SharedKnowledgeBase>(kb), domain};
        ASSERT_FALSE(scorer.rules->finder().needs_clingo());
        for (const SharedTable* data : {&first, &second}) {
            const FieldSet fields =
                mapped(names, [&](const std::string& name) { return data->table.find(name); });
            Query query = query_of(*data, fields, std::nullopt, {});
            if (*required != 0) query.constraints = {parse_constraint(required, false, data->table)};
            std::vector<std::int64_t> costs = exhaustive_costs(query, space, *scorer.rules);
            ASSERT_FALSE(costs.empty());
            // Past the charts that keep all conventions, the two ways must still agree.
            const auto listed = mapped(cheapest_charts(query, space, scorer, 12), &CostedChart::cost);
            ASSERT_GT(listed.size(), costs.size());
            EXPECT_TRUE(std::ranges::equal(listed | std::views::take(costs.size()), costs));
            EXPECT_EQ(mapped(optimal_charts(query, space, *scorer.rules, 12), &CostedChart::cost), listed);
        }
        for (Rule& rule : kb.rules) rule.weight = static_cast<int>(random.below(41)) - 20;
    }
}

} // namespace
} // namespace chartlore::test

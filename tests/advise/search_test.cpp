#include "advise/search.hpp"
#include "chart/facts.hpp"
#include "helpers/helpers.hpp"
#include "rules/load.hpp"
#include "support/sequence.hpp"

namespace chartlore::test {
namespace {

/// Every answer is listed with no optimisation and priced apart from the search. Of the variations on a
/// design, the cheapest stands for it.
std::vector<std::int64_t> exhaustive_costs(const Space& space, const KnowledgeBase& kb) {
    const std::string shown = "#show entity/3. #show attribute/3. #show _trait/1.\n";
    std::vector<Chart> charts;
    std::vector<std::string> designs;
    for (const auto& answer : clingo_answers(space_program(space, kb) + shown + facts_text(space.given))) {
        std::string facts;
        std::string& traits = designs.emplace_back();
        for (const std::string& atom : answer) (atom.starts_with("_trait") ? traits : facts) += atom + ".\n";
        charts.push_back(chart_of(facts));
    }
    const auto counts = count_rules(kb, charts);
    std::map<std::string, std::int64_t> cheapest;
    for (std::size_t c = 0; c < charts.size(); ++c) {
        std::int64_t& least = cheapest.try_emplace(designs[c], cost_of(kb, counts[c])).first->second;
        least = std::min(least, cost_of(kb, counts[c]));
    }
    std::vector<std::int64_t> costs = mapped(cheapest, [](const auto& entry) { return entry.second; });
    std::ranges::sort(costs);
    return costs;
}

TEST(Search, FindsWhatExhaustiveEnumerationDoes) {
    vegalite::Store data{table_of_text("g,v,w\na,1.5,3\nb,5,2.5\na,7,8\nc,9,4\n")};
    KnowledgeBase kb = built_in_knowledge_base("general");
    Random random{4};
    for (const std::vector<std::string>& names : {std::vector<std::string>{"v"}, {"g", "v"}, {"v", "w"}}) {
        const auto fields = mapped(names, [&](const std::string& name) { return data.table.find(name); });
        const Space space = space_of(data, fields, std::nullopt, {});
        std::vector<std::int64_t> costs = exhaustive_costs(space, kb);
        ASSERT_GE(costs.size(), 3);
        costs.resize(std::min<std::size_t>(costs.size(), 8));
        EXPECT_EQ(mapped(cheapest_charts(space, kb, 8), &Found::cost), costs);
        for (Rule& rule : kb.rules) rule.weight = static_cast<int>(random.below(41)) - 20;
    }
}

} // namespace
} // namespace chartlore::test

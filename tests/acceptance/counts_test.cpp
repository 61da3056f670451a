#include "chart/nested.hpp"
#include "corpus/read.hpp"
#include "helpers/helpers.hpp"
#include "rules/render.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"

#include <cstdlib>

namespace chartlore::test {
namespace {

namespace fs = std::filesystem;

fs::path pairs_folder() {
    const char* data = std::getenv("CHARTLORE_DATA");
    return fs::path{data == nullptr ? "" : data} / "perception" / "pairs";
}

/// Each distinct text of facts exactly as the files spell it, with the charts that were read from it.
std::map<std::string, std::vector<ChartId>> raw_charts(const Corpus& corpus) {
    std::map<std::string, std::vector<ChartId>> charts;
    std::size_t p = 0;
    for (const fs::path& file : files_in(pairs_folder(), {".json"})) {
        for (const Json& pair : read_json(file)) {
            const RankedPair& read = corpus.pairs.at(p++);
            for (const auto& [side, id] :
                 {std::pair{"positive", read.better}, std::pair{"negative", read.worse}}) {
                std::string facts;
                for (const Json& fact : pair[side]) facts += fact.get<std::string>() + '\n';
                charts[facts].push_back(id);
            }
        }
    }
    return charts;
}

TEST(Perception, ClingoCountsAsTheLearnerDoesOnEveryChart) {
    const Corpus corpus = read_corpus({pairs_folder()});
    const Dataset dataset = prepare(corpus);
    std::vector<WeightedRule> rules;
    for (const Method method : {Method::greedy, Method::paper})
        append(rules, train(dataset, indices(corpus.pairs.size()), {method}).rules);
    KnowledgeBase kb{.helpers = dataset.domain.helpers};
    for (const WeightedRule& rule : rules) add_rule(kb, rule.feature, dataset.domain);
    ASSERT_GT(rules.size(), 100);

    std::size_t checked = 0;
    for (const auto& [facts, ids] : raw_charts(corpus)) {
        const std::vector<int> judged = clingo_counts(kb, facts);
        for (const ChartId id : ids) {
            const Design& design = dataset.designs[index_of(dataset.design_of[index_of(id)])];
            ASSERT_EQ(mapped(rules, [&](const WeightedRule& rule) { return count_in(design, rule); }), judged)
                << facts;
            ++checked;
        }
    }
    EXPECT_EQ(checked, 2768);
}

/// The two sets of files disagree on which fields are of interest, so that is left out.
TEST(Perception, ThePairsAsVegaLiteAreTheSameCharts) {
    std::vector<std::string> differing;
    for (const auto& [specs, facts] : {std::pair{"kim2018.json", "Kim2018assessing(E).json"},
                                       std::pair{"saket2018.json", "Saket2018task(E).json"}}) {
        const Corpus ours = read_corpus({pairs_folder().parent_path() / "as-vega-lite" / specs});
        const Corpus theirs = read_corpus({pairs_folder() / facts});
        const auto content = [&](const Corpus& corpus, ChartId id) {
            Chart chart = corpus.charts[index_of(id)];
            for (Entity& entity : chart.entities) {
                std::erase_if(entity.attributes, [&](const Attribute& attribute) {
                    return attribute.key.label() == "field.interesting";
                });
            }
            return nested_json(canonical(chart)).dump();
        };
        ASSERT_EQ(ours.pairs.size(), theirs.pairs.size());
        for (std::size_t p = 0; p < ours.pairs.size(); ++p) {
            for (const auto side : {&RankedPair::better, &RankedPair::worse}) {
                if (content(ours, ours.pairs[p].*side) != content(theirs, theirs.pairs[p].*side))
                    differing.push_back(ours.pairs[p].id);
            }
        }
    }
    // A point chart in these says nothing of x's zero. Vega-Lite includes it then, and the facts do not.
    EXPECT_EQ(differing, (std::vector<std::string>{"saket2018#3", "saket2018#7"}));
}

} // namespace
} // namespace chartlore::test

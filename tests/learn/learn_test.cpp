#include "evaluate/audit.hpp"
#include "helpers/helpers.hpp"
#include "learn/coverage.hpp"
#include "learn/statistics.hpp"
#include "support/sequence.hpp"

namespace chartlore::test {
namespace {

/// One to three nodes of a made-up domain.
Chart random_network(Random& random) {
    const auto any_of = [&](std::initializer_list<const char*> values) {
        return std::string{values.begin()[random.below(values.size())]};
    };
    std::string nodes;
    for (std::size_t n = 1 + random.below(3); n > 0; --n) {
        nodes += R"({"shape": ")" + any_of({"box", "disc", "star"}) + R"(", "color": ")" +
                 any_of({"red", "green", "blue"}) + R"(", "border": ")" +
                 any_of({"thin", "thick", "dotted", "double"}) + R"(", "glow": )" +
                 any_of({"true", "false"}) + R"(, "size": )" +
                 std::to_string(random.below(2) == 0 ? random.below(30) : 60 + random.below(30)) +
                 (n > 1 ? "}," : "}");
    }
    return chart_of(R"({"node": [)" + nodes + "]}");
}

/// A conjunction, a negation and a threshold.
double planted_cost(const Chart& chart) {
    double cost = 0;
    for (const Entity& node : chart.entities | std::views::drop(1)) {
        const auto value = [&](const char* property) {
            return value_of(node, key_of(node.kind, property)).value_or(Term{});
        };
        if (value("shape").label() == "star" && value("color").label() == "red") cost += 3;
        if (value("shape").label() == "box" && value("border").label() != "thin") cost -= 2;
        if (value("size").as_number() >= 50) cost += 1.3;
    }
    return cost;
}

Corpus planted_corpus(std::size_t pairs, const std::function<double(const Chart&)>& cost = planted_cost) {
    Random random{20};
    return corpus_by_cost(pairs, [&] { return random_network(random); }, cost);
}

std::map<std::string, int> weights_by_sentence(const KnowledgeBase& kb) {
    std::map<std::string, int> weights;
    for (const Rule& rule : kb.rules) weights[rule.description] = rule.weight;
    return weights;
}

TEST(Learn, RecoversPlantedRules) {
    const Corpus corpus = planted_corpus(600);
    const Learned learned = learn(prepare(corpus), {});
    using testing::Pair;
    EXPECT_THAT(weights_by_sentence(learned.kb),
                ElementsAre(Pair("A node's border is not thin and its shape is box.", testing::Lt(0)),
                            Pair("A node's color is red and its shape is star.", testing::Gt(0)),
                            Pair("A node's size is at least 50.", testing::Gt(0))));
    EXPECT_GE(learned.holdout_accuracy, 0.97);
    for (const Rule& rule : learned.kb.rules) EXPECT_EQ(rule.evidence->stability, 1);
}

TEST(Learn, TakesOneHeldOutTableForNoMeasureOfOthers) {
    Corpus corpus = planted_corpus(300);
    EXPECT_GT(learn(prepare(corpus), {}).holdout->accuracy.low, 0.7);
    for (std::size_t p = 0; p < corpus.pairs.size(); ++p) corpus.pairs[p].table = std::to_string(p % 6);
    const Estimate by_table = learn(prepare(corpus), {}).holdout->accuracy;
    EXPECT_GT(by_table.value, 0.7);
    EXPECT_EQ(by_table.low, 0);
}

TEST(Learn, RecoversPlantedRulesByThePapersMethod) {
    const Corpus corpus = planted_corpus(600);
    const Learned learned =
        learn(prepare(corpus), {{.method = Method::paper, .paper = {.backward_iterations = 500}}});
    std::map<std::string, int> weights = weights_by_sentence(learned.kb);
    EXPECT_LT(weights["A node's border is not thin and its shape is box."], -50);
    EXPECT_GT(weights["A node's color is red and its shape is star."], 50);
    EXPECT_GT(weights["A node's size is at least 50."], 0);
    EXPECT_GE(learned.holdout_accuracy, 0.98);
}

TEST(Learn, FindsAThresholdInsideAContinuousRange) {
    Random random{21};
    const auto draw = [&] {
        return chart_of(R"({"node": [{"size": )" + std::to_string(random.below(100)) + "}]}");
    };
    const Corpus corpus = corpus_by_cost(400, draw, [](const Chart& chart) {
        return chart.entities[1].attributes[0].value.as_number() >= 35;
    });
    EXPECT_THAT(mapped(learn(prepare(corpus), {}).kb.rules, &Rule::description),
                ElementsAre(testing::EndsWith(" 35.")));
}

TEST(Learn, ScoresCoinFlipsAsChance) {
    Random coin{22};
    const Corpus corpus = planted_corpus(1000, [&](const Chart&) { return coin.unit(); });
    const Dataset dataset = prepare(corpus);
    for (const Method method : {Method::greedy, Method::paper}) {
        const Learned learned =
            learn(dataset, {{.method = method, .paper = {.backward_iterations = 100}}, 0.5});
        EXPECT_NEAR(*learned.holdout_accuracy, 0.5, 0.07); // three standard errors
        EXPECT_THAT(learned.stopped_because,
                    HasSubstr(method == Method::greedy ? "better than chance" : "forward"));
    }
}

Corpus corpus_of(std::initializer_list<std::tuple<const char*, const char*, double>> pairs) {
    CorpusBuilder builder;
    for (const auto& [better, worse, weight] : pairs) {
        builder.add_pair(
            {builder.add_chart(chart_of(better)), builder.add_chart(chart_of(worse)), weight, "source"});
    }
    return std::move(builder).finish();
}

constexpr const char* box = R"({"node": [{"shape": "box"}]})";
constexpr const char* disc = R"({"node": [{"shape": "disc"}]})";

TEST(Learn, HonoursWeightsWhateverTheirScale) {
    for (const Method method : {Method::greedy, Method::paper}) {
        const Corpus small = corpus_of({{box, disc, 0.001}, {box, disc, 0.001}, {disc, box, 0.008}});
        const Corpus large = corpus_of({{box, disc, 200}, {disc, box, 800}});
        const Learned learned = learn(prepare(small), {{.method = method}});
        EXPECT_DOUBLE_EQ(learned.train_accuracy, 0.8);
        EXPECT_EQ(weights_text(learned.kb), weights_text(learn(prepare(large), {{.method = method}}).kb));
    }
}

TEST(Learn, FindsAChoiceWhoseWorthDependsWhollyOnTheTask) {
    const char* box_to_find = R"({"task": "find", "node": [{"shape": "box"}]})";
    const char* disc_to_find = R"({"task": "find", "node": [{"shape": "disc"}]})";
    const Corpus corpus = corpus_of({{box, disc, 1}, {disc_to_find, box_to_find, 1}});
    for (const Method method : {Method::greedy, Method::paper})
        EXPECT_EQ(learn(prepare(corpus), {{.method = method}}).train_accuracy, 1);
}

TEST(Learn, CanBalanceSources) {
    Corpus corpus = corpus_of({{box, disc, 9}, {disc, box, 1}});
    corpus.pairs[1].source = "small";
    const Dataset dataset = prepare(corpus);
    EXPECT_THAT(
        mapped(sample_of(dataset, indices(2), {.balances_sources = true}).training.rows, &Row::weight),
        testing::UnorderedElementsAre(1.5, 0.5));
}

TEST(Learn, RefusesACorpusThatCanTeachNothing) {
    const Corpus corpus = corpus_of({{box, box, 1}, {box, disc, 0}});
    EXPECT_THAT(error_of([&] { (void)learn(prepare(corpus), {}); }), HasSubstr("differ in more than names"));
}

KnowledgeBase base_kb() {
    return {.helpers = "big(E) :- attribute((node,size),E,N), N >= 50.\n",
            .rules = {{"big", "Big nodes.", 1, "preference(big,E) :- big(E)."},
                      {"large", "The same.", 1, "preference(large,E) :- big(E)."},
                      {"edge", "Edges.", -2, "preference(edge,E) :- entity(edge,_,E)."}}};
}

TEST(Learn, RevisesABase) {
    const Corpus corpus = planted_corpus(400);
    const Learned learned = learn(prepare(corpus, std::nullopt, base_kb()), {});
    EXPECT_THAT(learned.revision.added,
                testing::UnorderedElementsAre("node_not_border_thin_shape_box", "node_color_red_shape_star"));
    EXPECT_THAT(learned.revision.dropped, IsEmpty());
    EXPECT_THAT(learned.revision.untested, ElementsAre("edge"));
    std::map<std::string, int> weights = weights_by_sentence(learned.kb);
    EXPECT_EQ(weights["Edges."], -2);
    EXPECT_GT(weights["Big nodes."] + weights["The same."], 20);
    EXPECT_GT(learned.train_accuracy, 0.99);
    EXPECT_EQ(audit_rules(learned.kb, corpus).accuracy, learned.train_accuracy);
}

TEST(Learn, MovesABasesWeightsOnlyAsFarAsThePairsDemand) {
    const char* big = R"({"node": [{"shape": "box", "size": 70}]})";
    const auto weights_after = [&](const Corpus& corpus) {
        return weights_by_sentence(
            learn(prepare(corpus, std::nullopt, base_kb()), {{.method = Method::weights}}).kb);
    };
    EXPECT_EQ(weights_after(corpus_of({{box, big, 1}})), weights_by_sentence(base_kb()));
    std::map<std::string, int> overruled = weights_after(corpus_of({{big, box, 1}}));
    EXPECT_EQ(overruled.size(), 3);
    EXPECT_EQ(overruled["Edges."], -2);
    EXPECT_NEAR(overruled["Big nodes."] + overruled["The same."], -95, 5);
}

TEST(Audit, FindsDuplicatesContradictionsAndTheirLimit) {
    const Corpus corpus = corpus_of({{box, disc, 1}, {disc, box, 1}, {box, disc, 1}, {box, box, 1}});
    const PairAudit audit = audit_pairs(prepare(corpus));
    EXPECT_THAT(audit.duplicates, ElementsAre(ElementsAre(0, 2)));
    EXPECT_THAT(audit.contradictions.at(0).other_way, ElementsAre(1));
    EXPECT_THAT(audit.identical_sides, ElementsAre(3));
    EXPECT_EQ(audit.accuracy_limit, 2.5 / 4);
}

TEST(Audit, FindsWhatNeverVariesVariesTogetherOrIsMisspelt) {
    const Corpus corpus = corpus_of({
        {R"({"dpi": 1, "task": "a", "node": [{"shape": "box", "size": 1}]})",
         R"({"dpi": 1, "task": "a", "node": [{"shape": "disc", "size": 2}]})", 1},
        {R"({"dpi": 1, "task": "b", "node": [{"shape": "box", "size": 1}]})",
         R"({"dpi": 1, "task": "b", "node": [{"shape": "box", "size": 1, "shpae": "x"}]})", 1},
    });
    const Coverage coverage = coverage_of(prepare(corpus));
    EXPECT_THAT(coverage.constant, ElementsAre("dpi = 1"));
    EXPECT_THAT(coverage.never_contrasted, ElementsAre("task"));
    EXPECT_THAT(coverage.confounded,
                ElementsAre(ElementsAre("node.shape = box", "node.shape = disc", "node.size")));
    ASSERT_EQ(coverage.misspellings.size(), 1);
    EXPECT_EQ(coverage.misspellings[0].meant, "node.shape");
}

TEST(Statistics, UsesWilsonsIntervalForOneSplit) {
    const Estimate estimate = estimate_accuracy(std::array{Tally{81, 263, 263}}, 0.2);
    EXPECT_NEAR(estimate.low, 0.2553, 1e-4); // Newcombe, Statistics in Medicine 17, 1998
    EXPECT_NEAR(estimate.high, 0.3662, 1e-4);
}

} // namespace
} // namespace chartlore::test

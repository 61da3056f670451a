#include "chart/facts.hpp"
#include "corpus/split.hpp"
#include "evaluate/audit.hpp"
#include "helpers/helpers.hpp"
#include "learn/mine/candidate.hpp"
#include "rules/manifest.hpp"
#include "rules/render.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

namespace chartlore::test {
namespace {

// The six invariants of docs/architecture.md.

TrainOptions quick(Method method) {
    return {.method = method,
            .max_rules = 10,
            .paper = {.topics = 4, .initial_size = 4, .not_selected_count = 100, .backward_iterations = 50}};
}

/// A taste that rules can learn, blurred so that none learns it wholly.
Corpus noisy_corpus(std::uint64_t seed, Chart (*draw)(Random&) = random_tree) {
    Random random{seed};
    const auto cost = [&](const Chart& chart) {
        double sum = random.unit();
        for (const Entity& entity : chart.entities) {
            for (const Attribute& attribute : entity.attributes)
                sum += attribute.value.hash() % 4 == 0 ? 1 : 0;
        }
        return sum;
    };
    return corpus_by_cost(80, [&] { return draw(random); }, cost);
}

std::string rules_from(const Corpus& corpus, Method method) {
    const Learned learned = learn(prepare(corpus), {quick(method)});
    EXPECT_THAT(learned.kb.rules, Not(IsEmpty()));
    return soft_text(learned.kb) + weights_text(learned.kb) + std::to_string(*learned.holdout_accuracy);
}

TEST(OneMeaning, TheMinerTheLearnerAndClingoCountAlikeOnAnyChart) {
    for (const auto& [draw, cuts] :
         {std::pair{&random_chart, Cuts::thresholds}, std::pair{&random_chart, Cuts::intervals},
          std::pair{&random_tree, Cuts::thresholds}, std::pair{&random_tree, Cuts::intervals}}) {
        const Corpus corpus = noisy_corpus(10, draw);
        const Dataset dataset = prepare(corpus);
        const Sample sample = sample_of(dataset, indices(20));
        const std::vector<Chains> chains = extract_chains(sample.training, dataset.domain, cuts);

        Random random{11};
        KnowledgeBase kb{.helpers = dataset.domain.helpers};
        std::vector<Feature> features;
        while (features.size() < 150) {
            Candidate candidate{static_cast<std::uint32_t>(random.below(chains.size()))};
            for (std::size_t n = 1 + random.below(3); n > 0; --n) {
                const auto chain =
                    static_cast<std::uint32_t>(random.below(chains[candidate.subject].conditions.size()));
                candidate = extended(candidate, {chain, random.unit() < 0.4});
            }
            if (instances_of(candidate, chains).empty()) continue;
            const Feature& feature = features.emplace_back(feature_of(candidate, chains));
            add_rule(kb, feature, dataset.domain);
            ASSERT_EQ(counts_of(candidate, chains),
                      mapped(sample.training.designs,
                             [&](const Profile* design) { return count_in(*design, feature); }));
        }
        // The first 40 charts were mined, and the rest are unseen.
        const auto batched = count_rules(kb, corpus.charts);
        for (std::size_t c = 0; c < corpus.charts.size(); ++c) {
            const Profile& profile = dataset.designs[index_of(dataset.design_of[c])].profile;
            const std::vector<int> counts =
                mapped(features, [&](const Feature& feature) { return count_in(profile, feature); });
            ASSERT_EQ(counts, batched[c]);
            if (c % 8 != 0) continue;
            ASSERT_EQ(counts, clingo_counts(kb, facts_text(corpus.charts[c])));
        }
    }
}

TEST(NothingLeaks, PairsOutsideTheTrainingSetChangeNothing) {
    const Corpus corpus = noisy_corpus(12);
    Corpus other = corpus;
    Random random{13};
    for (std::size_t p = 60; p < other.pairs.size(); ++p) {
        other.charts[index_of(other.pairs[p].better)] = random_tree(random);
        other.charts[index_of(other.pairs[p].worse)].entities.back().attributes = {
            {key_of(Term::text("group"), "opacity"), Term::number(0.2)}};
        other.pairs[p].weight = 50;
    }
    for (const Method method : {Method::greedy, Method::paper}) {
        const auto rules = [&](const Corpus& from) {
            return mapped(train(prepare(from), indices(60), quick(method)).rules,
                          [](const WeightedRule& rule) { return std::pair{rule.feature, rule.weight}; });
        };
        EXPECT_THAT(rules(corpus), testing::AllOf(Not(IsEmpty()), testing::Eq(rules(other))));
    }
}

TEST(NothingLeaks, CopiesOfAPairStayOnOneSide) {
    Corpus corpus = noisy_corpus(14);
    const std::size_t originals = corpus.pairs.size();
    for (std::size_t p = 0; p < originals; ++p) {
        Chart retitled = corpus.charts[index_of(corpus.pairs[p].better)];
        retitled.entities[0].attributes.push_back({Term::text("title"), Term::text("A copy")});
        corpus.charts.push_back(retitled);
        corpus.pairs.push_back({corpus.pairs[p].worse, static_cast<ChartId>(corpus.charts.size() - 1), 1,
                                p < 9 ? "copies" : "more copies"});
    }
    const Dataset dataset = prepare(corpus);
    std::vector<Split> splits = leave_out_splits(corpus, dataset.families, &RankedPair::source);
    splits.push_back(grouped_split(
        dataset.families, groups_of(corpus, dataset.families, indices(corpus.pairs.size())), 0.3, 1));
    splits.push_back(stratified_split(corpus, dataset.families, 0.3, 1));
    for (const Split& split : splits) {
        ASSERT_THAT(split.holdout, Not(IsEmpty()));
        for (const std::size_t p : split.holdout)
            ASSERT_FALSE(contains(split.training, (p + originals) % corpus.pairs.size()));
    }
}

TEST(HonestScoring, IsThatOfTheSavedRulesAndFlipsWithTheSides) {
    Corpus corpus = noisy_corpus(15);
    corpus.pairs.push_back({corpus.pairs[0].better, corpus.pairs[0].better});
    const Learned learned = learn(prepare(corpus), {quick(Method::greedy)});
    const auto cost = [&](ChartId id) {
        return cost_of(learned.kb, clingo_counts(learned.kb, facts_text(corpus.charts[index_of(id)])));
    };
    double credit = 0;
    for (const RankedPair& pair : corpus.pairs) {
        const std::int64_t lead = cost(pair.worse) - cost(pair.better);
        credit += lead == 0 ? 0.5 : static_cast<double>(lead > 0);
    }
    EXPECT_DOUBLE_EQ(learned.train_accuracy, credit / static_cast<double>(corpus.pairs.size()));

    for (RankedPair& pair : corpus.pairs) std::swap(pair.better, pair.worse);
    EXPECT_NEAR(audit_rules(learned.kb, corpus).accuracy, 1 - learned.train_accuracy, 1e-12);
}

TEST(NamesAreNotDesign, NorAreIdsOrderOrSources) {
    const Corpus corpus = noisy_corpus(16, random_chart);
    Corpus renamed = corpus;
    Random random{17};
    for (RankedPair& pair : renamed.pairs) {
        pair.source = std::to_string(random.below(9));
        // The names give the label away, so a learner that could see them would use them.
        for (const auto& [id, prefix] : {std::pair{pair.better, "good "}, std::pair{pair.worse, "bad "}}) {
            Chart& chart = renamed.charts[index_of(id)];
            for (Entity& entity : chart.entities | std::views::drop(1)) {
                entity.id = Term::text(prefix + std::to_string(random.unit()) + entity.id.label());
                for (auto& [key, value] : entity.attributes) {
                    if (property_of(key) == "name" || property_of(key) == "field")
                        value = Term::text(prefix + std::to_string(value.hash()));
                }
            }
            chart.entities[0].attributes.push_back(
                {Term::text(prefix + std::string{"title"}), Term::text(prefix)});
            chart.entities[0].attributes.push_back(
                {Term::text("data"), Term::text(std::string{"https://example.org/"} + prefix)});
            chart = canonical(chart);
        }
    }
    random.shuffle(renamed.pairs);
    for (const Method method : {Method::greedy, Method::paper})
        EXPECT_EQ(rules_from(corpus, method), rules_from(renamed, method));
}

TEST(SameBytes, AtAnyThreadCount) {
    const Corpus corpus = noisy_corpus(18);
    for (const Method method : {Method::greedy, Method::paper}) {
        std::vector<std::string> saved;
        for (const std::size_t threads : {1U, 0U, 0U}) {
            with_threads(threads, [&] {
                const Learned learned = learn(prepare(corpus), {quick(method)});
                saved.push_back(manifest_text(learned.kb) + std::to_string(learned.trials));
            });
        }
        EXPECT_THAT(saved, testing::Each(saved.front()));
    }
}

TEST(TextStaysText, AndNumbersStayRightInALearnedRule) {
    const std::string hostile = "x\"). preference(evil,1). %*\n% @soft(evil) #include \"a\".";
    Random random{19};
    const auto draw = [&] {
        return Chart{
            {{root_term(),
              root_term(),
              0,
              {{Term::text(hostile), Term::text(random.unit() < 0.5 ? hostile : "plain")},
               {Term::text("bases"), Term::number(2.6e9 + (1e8 * static_cast<double>(random.below(9))))},
               {Term::text("share"), Term::number(0.01 * static_cast<double>(random.below(9)))}}}}};
    };
    const auto cost = [&](const Chart& chart) {
        const std::vector<Attribute>& stated = chart.entities[0].attributes;
        return (stated[0].value.label() == hostile ? 1 : 0) + (stated[1].value.as_number() >= 3e9 ? 2 : 0) +
               (stated[2].value.as_number() < 0.03 ? 4 : 0);
    };
    const Corpus corpus = corpus_by_cost(300, draw, cost);
    const Learned learned = learn(prepare(corpus), {});
    EXPECT_EQ(learned.holdout_accuracy, 1.0);
    const auto judged_cost = [&](ChartId id) {
        return cost_of(learned.kb, clingo_counts(learned.kb, facts_text(corpus.charts[index_of(id)])));
    };
    for (const RankedPair& pair : corpus.pairs | std::views::take(60))
        ASSERT_LT(judged_cost(pair.better), judged_cost(pair.worse));
    EXPECT_THAT(clingo_atoms(soft_text(learned.kb), facts_text(corpus.charts[0]), "preference"),
                Not(testing::Contains("preference(evil,1)")));
    EXPECT_THAT(soft_text(learned.kb), Not(HasSubstr("\n% @soft(evil)")));
}

} // namespace
} // namespace chartlore::test

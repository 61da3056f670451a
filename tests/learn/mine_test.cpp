#include "helpers/helpers.hpp"
#include "learn/mine/boundaries.hpp"
#include "learn/mine/combine.hpp"
#include "rules/sentence.hpp"
#include "support/sequence.hpp"

namespace chartlore::test {
namespace {

TEST(Boundaries, AreRoundNumbersBetweenTheClusters) {
    EXPECT_THAT(cluster_boundaries({1, 2, 3, 4, 240, 244, 281, 283, 262, 900, 905, 910}),
                ElementsAre(100, 500));
    EXPECT_THAT(cluster_boundaries({0.11, 0.12, 0.13, 0.31, 0.32, 0.33}), ElementsAre(0.2));
    EXPECT_THAT(cluster_boundaries({7, 7, 7}), IsEmpty());
}

TEST(Boundaries, AlwaysKeepTheirNeighboursApart) {
    Random random{3};
    for (int i = 0; i < 2000; ++i) {
        const auto draw = [&] {
            return *Term::number((random.unit() - 0.3) *
                                 std::pow(10.0, static_cast<double>(random.below(18)) - 5))
                        .as_number();
        };
        const auto [low, high] = std::ranges::minmax(std::array{draw(), draw()});
        const double cut = roundest_between(low, high);
        ASSERT_TRUE(low == high || (low < cut && cut <= high)) << low << ' ' << cut << ' ' << high;
    }
    EXPECT_EQ(roundest_between(240, 281), 250);
}

class Mining : public testing::Test {
  protected:
    Random random{4};
    Corpus corpus =
        corpus_by_cost(40, [&] { return random_chart(random); }, [&](const Chart&) { return random.unit(); });
    Dataset dataset = prepare(corpus);
    Sample sample = sample_of(dataset, indices(corpus.pairs.size()));
    std::vector<Chains> chains = extract_chains(sample.training, dataset.domain, Cuts::intervals);
};

TEST_F(Mining, CombinesNegatesAndUngrounds) {
    const Combinations combinations = combine_chains(chains, sample.training, dataset.domain);
    const auto sentences = mapped(combinations.all, [&](const Combination& c) {
        return sentence_of(feature_of(c.candidate, chains), dataset.domain);
    });
    for (const char* expected : {
             "Colour shows a main field, when the chart has points.",
             "Colour shows a main field.",
             "A channel shows a main field.",
             "Colour shows a main field, when the reader compares values.",
             "Colour does not show a main field, when the reader compares values.",
             "Colour shows a main field and a number.",
             "The chart uses colour and uses the x axis.",
         }) {
        EXPECT_TRUE(contains(sentences, std::string{expected})) << expected;
    }
    std::vector<std::uint64_t> signatures = mapped(combinations.all, &Combination::signature);
    sort_unique(signatures);
    EXPECT_EQ(signatures.size(), combinations.all.size());
}

TEST_F(Mining, FollowsTheDomainsScopes) {
    dataset.domain.scopes[Term::text("encoding")].sees = std::vector{Term::text("mark")};
    std::vector<std::string> subjects;
    std::set<std::string> seen_from_encodings;
    for (const Chains& own : extract_chains(sample.training, dataset.domain, Cuts::thresholds)) {
        subjects.push_back(own.subject.label());
        for (const Condition& condition : own.conditions) {
            if (subjects.back() == "encoding" && !condition.path.empty())
                seen_from_encodings.insert(condition.path.back().name.label());
        }
    }
    EXPECT_THAT(subjects, ElementsAre("encoding", "facet", "mark", "root", "view"));
    EXPECT_THAT(seen_from_encodings, ElementsAre("field", "mark", "scale"));
}

} // namespace
} // namespace chartlore::test

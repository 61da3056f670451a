#include "helpers/helpers.hpp"
#include "learn/paper/importance.hpp"
#include "learn/paper/metrics.hpp"
#include "support/sequence.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace chartlore::test {
namespace {

using testing::DoubleNear;

/// A chart of one node. The letters say that the node is Red, that it is Big, and that the chart is Dark.
Chart chart_with(std::string_view letters) {
    const auto flag = [&](char letter, const char* name) {
        return contains(letters, letter) ? fmt::format(R"("{}": true, )", name) : "";
    };
    return chart_of(fmt::format(R"({{{}"node": [{{{}{}"shape": "box"}}]}})", flag('D', "dark"),
                                flag('R', "red"), flag('B', "big")));
}

/// Such as "big, not red".
std::string flags_of(const Feature& feature) {
    std::vector<std::string> flags = mapped(feature.conditions, [](const Condition& condition) {
        return (condition.negated ? "not " : "") + property_of(condition.test.property.key);
    });
    std::ranges::sort(flags);
    return fmt::to_string(fmt::join(flags, ", "));
}

/// The metrics of all candidates, with one topic. The better chart of each pair comes first.
class MetricTable {
  public:
    MetricTable(std::initializer_list<std::pair<const char*, const char*>> pairs) {
        CorpusBuilder builder;
        for (const auto& [better, worse] : pairs)
            builder.add_pair(
                {builder.add_chart(chart_with(better)), builder.add_chart(chart_with(worse)), 1});
        const Corpus corpus = std::move(builder).finish();
        const Dataset dataset = prepare(corpus);
        const Training training = sample_of(dataset, indices(pairs.size())).training;
        const std::vector<Chains> chains = extract_chains(training, dataset.domain, Cuts::intervals);
        const Combinations combinations = combine_chains(chains, training, dataset.domain);
        const std::vector<Metrics> metrics = estimate_metrics(combinations, chains, training, 1, 0);
        for (std::size_t f = 0; f < metrics.size(); ++f)
            by_flags_[flags_of(feature_of(combinations.all[f].candidate, chains))] = metrics[f];
    }

    double operator()(const std::string& flags, Metric metric) const {
        return by_flags_.at(flags).at(static_cast<std::size_t>(metric));
    }

  private:
    std::map<std::string, Metrics> by_flags_;
};

/// Six designs: the plain one, R, B, D, RB and RD.
class SixPairs : public testing::Test {
  protected:
    MetricTable table{{"", "R"}, {"B", "RB"}, {"D", "RD"}, {"R", "B"}, {"", "D"}, {"RB", "RD"}};
};

TEST_F(SixPairs, RelevanceFallsWithTheStepsBetweenComponents) {
    EXPECT_EQ(table("red", Metric::relevance), 1);
    EXPECT_EQ(table("big, red", Metric::relevance), 1);    // both of the node: 1 / (1 + 0)
    EXPECT_EQ(table("dark, red", Metric::relevance), 0.5); // one step up to the chart: 1 / (1 + 1)
}

// A single topic takes every occurrence, and its prior adds 1. Red occurs in 3 designs, and big and dark
// in 2. So the coefficients are 4, 3 and 3, or as shares of the largest 1, 3/4 and 3/4.
TEST_F(SixPairs, LdaIsTheMeanCoefficientOfTheComponents) {
    EXPECT_EQ(table("big", Metric::lda), 1);
    EXPECT_DOUBLE_EQ(table("big, red", Metric::lda), (0.75 + 1) / 2);
    EXPECT_DOUBLE_EQ(table("dark, not red", Metric::lda), (0.75 + 1) / 2);
}

TEST_F(SixPairs, SpecificityIsMinusTheLength) {
    EXPECT_EQ(table("red", Metric::specificity), -1);
    EXPECT_EQ(table("big, red", Metric::specificity), -2);
    EXPECT_EQ(table("big, not red", Metric::specificity), -2.5);           // a half for the negation
    EXPECT_EQ(table("dark, red", Metric::specificity), -(2 + (1.0 / 32))); // a little for the step
}

// | Feature      | Designs   | Pairs that differ | On better sides, p | On worse sides, n |
// | red          | R, RB, RD | 1, 2, 3, 4        | 4, 6               | 1, 2, 3, 6        |
// | big, red     | RB        | 2, 6              | 6                  | 2                 |
// | dark, red    | RD        | 3, 6              |                    | 3, 6              |
// | big          | B, RB     | 4, 6              | 2, 6               | 2, 4              |
// | not big, red | R, RD     | 1, 3, 4, 6        | 4                  | 1, 3, 6           |
TEST_F(SixPairs, TheFourCountsFollowTheTable) {
    const auto expect = [&](const std::string& flags, double designs, double differing, double p, double n) {
        SCOPED_TRACE(flags);
        EXPECT_NEAR(table(flags, Metric::appearance), std::log(1 + designs), 1e-12);
        EXPECT_NEAR(table(flags, Metric::difference), std::log(1 + differing), 1e-12);
        EXPECT_NEAR(table(flags, Metric::gap), std::log(1 + std::abs(p - n)), 1e-12);
        EXPECT_NEAR(table(flags, Metric::ratio), std::abs(std::log((p + 1) / (n + 1))), 1e-12);
    };
    expect("red", 3, 4, 2, 4);
    expect("big, red", 1, 2, 1, 1);
    expect("dark, red", 1, 2, 0, 2);
    expect("big", 2, 2, 2, 2);
    expect("not big, red", 2, 4, 1, 3);
}

// Four pairs differ in red alone, and four in big alone. Seen from both sides, they are four groups of four
// examples, each group with G = ±2 and H = 1. The first tree parts one group from the other three, and then
// the group of the other flag with the same label from the last two:
//
//     2²/2 + 2²/4 − 0 = 3        2²/2 + 4²/3 − 2²/4 = 19/3
//
// Parting those two would lose, since 2²/2 + 2²/2 < 4²/3. In later trees a group has H < 1, so it cannot
// stand alone, and the two flags' halves have equal sums, so that parting them loses too.
TEST(Dominance, IsTheLeastImportanceOverTheGreatest) {
    const MetricTable table{{"", "R"}, {"B", "RB"}, {"D", "RD"}, {"BD", "RBD"},
                            {"", "B"}, {"R", "RB"}, {"D", "BD"}, {"RD", "RBD"}};
    EXPECT_EQ(table("red", Metric::dominance), 1);
    EXPECT_NEAR(table("big, red", Metric::dominance), 3 / (19.0 / 3), 1e-12);
    EXPECT_EQ(table("dark, red", Metric::dominance), 1); // dark separates no pair, so red stands alone
}

TEST(Metrics, AreScaledFromZeroToOne) {
    const std::vector<Metrics> scaled = normalised({{2, -3, 7}, {4, -1, 7}, {10, -2, 7}});
    const auto column = [&](std::size_t m) {
        return mapped(scaled, [&](const Metrics& of) { return of.at(m); });
    };
    EXPECT_THAT(column(0), ElementsAre(0, 0.25, 1));
    EXPECT_THAT(column(1), ElementsAre(0, 1, 0.5));
    EXPECT_THAT(column(2), ElementsAre(1, 1, 1));
}

// The expected values are the "total_gain" of XGBoost 3.4.2 on the same rows and their mirror images, with
// objective=binary:logistic, max_depth=3, missing=0 and 40 rounds.
TEST(BoostedImportances, AreThoseOfXgboost) {
    std::vector<Row> rows;
    std::vector<Differences> columns(4);
    for (std::uint32_t r = 0; r < 200; ++r) {
        rows.push_back({.weight = 0.5 + (0.25 * (r % 5))});
        const std::array values{static_cast<int>(r % 7) - 2, static_cast<int>(r * r % 11 % 4) - 1,
                                static_cast<int>(r % 3) - 1, r == 0 ? 1 : 0};
        for (std::size_t c = 0; c < columns.size(); ++c) {
            columns[c].values.push_back(static_cast<float>(values.at(c)));
            if (values.at(c) != 0) columns[c].nonzero.push_back(r);
        }
    }
    EXPECT_THAT(boosted_importances(columns, rows),
                testing::Pointwise(DoubleNear(1e-3), std::array{275.9572, 353.0725, 0.5125, 0.0}));
}

} // namespace
} // namespace chartlore::test

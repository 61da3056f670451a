#include "helpers/helpers.hpp"
#include "learn/paper/metrics.hpp"
#include "learn/paper/subsets.hpp"
#include "support/sequence.hpp"

namespace chartlore::test {
namespace {

struct Problem {
    std::vector<double> costs;
    std::vector<Differences> columns;
};

Problem random_problem(Random& random) {
    Problem problem{
        mapped(indices(120), [&](std::size_t) { return static_cast<double>(random.below(4)) * 2.5; })};
    for (int j = 0; j < 20; ++j) {
        Differences& column = problem.columns.emplace_back(std::vector<float>(problem.costs.size()));
        for (std::uint32_t r = 0; r < column.values.size(); ++r) {
            if (random.unit() > (j % 2 == 0 ? 0.08 : 0.5)) continue;
            column.values[r] = std::array{-1.0F, 1.0F, 1.0F, 2.0F}.at(random.below(4));
            column.nonzero.push_back(r);
        }
    }
    problem.columns.push_back(problem.columns.front());
    return problem;
}

/// The objective is strictly convex, so a zero gradient proves the optimum.
void expect_optimal(const Svm& svm, const std::vector<const Differences*>& columns,
                    std::span<const double> offsets) {
    ASSERT_EQ(svm.size(), columns.size());
    std::vector<double> gradient{svm.weights().begin(), svm.weights().end()};
    for (std::size_t r = 0; r < svm.costs().size(); ++r) {
        double margin = offsets.empty() ? 0 : offsets[r];
        for (std::size_t j = 0; j < columns.size(); ++j) margin += svm.weights()[j] * columns[j]->values[r];
        ASSERT_NEAR(svm.margins()[r], margin, 1e-9);
        for (std::size_t j = 0; j < columns.size(); ++j)
            gradient[j] -= 2 * svm.costs()[r] * std::max(0.0, 1 - margin) * columns[j]->values[r];
    }
    for (const double slope : gradient) ASSERT_NEAR(slope, 0, 1e-6);
}

TEST(Svm, StaysOptimalAsColumnsComeAndGo) {
    Random random{5};
    for (int round = 0; round < 5; ++round) {
        const Problem problem = random_problem(random);
        const std::vector<double> offsets = mapped(indices(round % 2 == 0 ? 0 : problem.costs.size()),
                                                   [&](std::size_t) { return (4 * random.unit()) - 2; });
        Svm svm{problem.costs, {}, offsets};
        std::vector<const Differences*> columns;
        for (int change = 0; change < 60; ++change) {
            const bool removes = columns.size() > 2 && random.unit() < 0.3;
            const std::vector<std::size_t> removed =
                removes ? random_subsets(indices(columns.size()), 2, 1, random).at(0)
                        : std::vector<std::size_t>{};
            const Differences* added =
                removes ? nullptr : &problem.columns[random.below(problem.columns.size())];
            const std::vector<double> foreseen = mapped(svm.margins_if(removed, added), std::identity{});
            if (removes) {
                svm.remove(removed);
                for (const std::size_t i : removed | std::views::reverse)
                    columns.erase(columns.begin() + static_cast<std::ptrdiff_t>(i));
            } else {
                svm.add(*added);
                columns.push_back(added);
            }
            expect_optimal(svm, columns, offsets);
            EXPECT_THAT(svm.margins(), testing::Pointwise(testing::DoubleNear(1e-9), foreseen));
        }
    }
}

TEST(Svm, ForeseesGainsAndLossesWhileAllRowsStayActive) {
    Random random{6};
    Problem problem = random_problem(random);
    std::ranges::fill(problem.costs, 0.001);
    Svm svm{problem.costs, std::array<const Differences*, 2>{&problem.columns[1], &problem.columns[2]}};
    const double before = svm.objective();
    const double gain = svm.gains(std::array<const Differences*, 1>{&problem.columns[3]}).at(0);
    svm.add(problem.columns[3]);
    EXPECT_GT(gain, 1e-4);
    EXPECT_NEAR(before - svm.objective(), gain, 1e-12);
    EXPECT_NEAR(svm.loss_without(2), gain, 1e-12);
}

TEST(Folds, KeepARowWithItsReverse) {
    std::vector<Row> rows;
    for (std::uint32_t d = 0; d < 50; ++d) append(rows, std::array{Row{d, d + 1}, Row{d + 1, d}});
    for (const Fold& fold : draw_folds({.rows = rows}, 5, 1, 7, Together::reverses)) {
        EXPECT_EQ(fold.held_back.size(), 20);
        for (const Entry& row : fold.held_back) EXPECT_EQ(fold.costs[row.index ^ 1U], 0);
    }
}

TEST(Subsets, ComeOnceEach) {
    Random random{8};
    auto subsets = random_subsets({4, 5, 6, 7, 8}, 2, 100, random);
    EXPECT_FALSE(std::ranges::is_sorted(subsets));
    sort_unique(subsets);
    EXPECT_EQ(subsets.size(), 10);
    EXPECT_EQ(random_subsets(indices(70), 3, 100, random).size(), 100);
}

TEST(Ranking, SumsTheMetricsAndPutsComponentsFirst) {
    const Combinations combinations{
        .all = {{.components = {0}}, {.components = {1}}, {.components = {2}}, {.components = {0, 1}}},
        .alone = {{0, 1, 2}}};
    const std::vector<Metrics> metrics{{0.1}, {0.2}, {0.5}, {0, 0.9}};
    EXPECT_THAT(mapped(rank_features(combinations, metrics, {}), &RankedFeature::feature),
                ElementsAre(0, 1, 3, 2));
    EXPECT_THAT(mapped(rank_features(combinations, metrics, {Metric::lda}), &RankedFeature::feature),
                ElementsAre(2, 1, 0, 3));
}

} // namespace
} // namespace chartlore::test

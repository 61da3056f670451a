#include "helpers/helpers.hpp"
#include "support/sequence.hpp"

namespace chartlore::test {
namespace {

class Paper : public testing::Test {
  protected:
    Selection select(const PaperOptions& options, std::size_t max_rules = paper_max_rules) {
        return select_as_paper({sample.training, dataset.domain, {}, max_rules, 0, observer}, options,
                               &trace);
    }

    Random random{9};
    Corpus corpus =
        corpus_by_cost(60, [&] { return random_tree(random); }, [&](const Chart&) { return random.unit(); });
    Dataset dataset = prepare(corpus);
    Sample sample = sample_of(dataset, indices(corpus.pairs.size()));
    Observer observer;
    Trace trace;
};

TEST_F(Paper, StopsForwardSelectionInAllFourWays) {
    const PaperOptions quick{
        .topics = 4, .initial_size = 2, .variance_threshold = 1, .backward_iterations = 0};
    const auto reason = [&](auto PaperOptions::* option, auto value) {
        PaperOptions options = quick;
        options.*option = value;
        return select(options).stopped_because;
    };
    EXPECT_THAT(reason(&PaperOptions::metric_bound, 6), HasSubstr("sum to less than 6"));
    EXPECT_THAT(reason(&PaperOptions::convergence_count, 0), HasSubstr("held still for 1 trial"));
    EXPECT_THAT(reason(&PaperOptions::not_selected_count, 5), HasSubstr("nothing was selected in 6 trials"));
    const Selection capped = select(quick, 3);
    EXPECT_THAT(capped.stopped_because, HasSubstr("reached 3 rules"));
    EXPECT_EQ(capped.rules.size(), 3);
}

TEST_F(Paper, AcceptsExactlyTheTrialsThatMeetBothCriteria) {
    (void)select({.topics = 4,
                  .initial_size = 0,
                  .variance_threshold = 0.05,
                  .not_selected_count = 300,
                  .backward_iterations = 200});
    double score = 0.5;
    int refused_for_variance = 0;
    for (const Trace::Trial& trial : trace.trials) {
        const bool improves = trial.score.mean - score > 0.001;
        ASSERT_EQ(trial.accepted, improves && trial.score.standard_error <= 0.05);
        refused_for_variance += improves && !trial.accepted ? 1 : 0;
        if (trial.accepted) score = trial.score.mean;
    }
    EXPECT_GT(score, 0.6);
    EXPECT_GT(refused_for_variance, 0);
}

TEST_F(Paper, RemovesSinglesThenPairsUpToTheLimit) {
    const Selection selection = select({.topics = 4,
                                        .initial_size = 6,
                                        .improvement_threshold = 1,
                                        .metric_bound = 8,
                                        .backward_iterations = 25});
    std::vector<std::size_t> expected(6, 1);
    expected.resize(6 + 15, 2);
    expected.resize(25, 3);
    EXPECT_EQ(mapped(trace.trials, [](const Trace::Trial& trial) { return trial.change.removed.size(); }),
              expected);
    EXPECT_THAT(selection.stopped_because, HasSubstr("backward, it reached 25 trials"));
}

} // namespace
} // namespace chartlore::test

#include "evaluate/trial.hpp"

#include "support/option.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

std::vector<Split> splits_for(const Dataset& dataset, const TrialOptions& options) {
    const Corpus& corpus = *dataset.corpus;
    if (options.splits) return read_splits(*options.splits, corpus);
    if (const auto& group = options.leave_out) {
        std::vector<Split> splits = source_splits(corpus, dataset.families,
                                                  group == "seed" ? &RankedPair::seed : &RankedPair::source);
        if (splits.size() < 2)
            throw InputError{"all pairs have the same " + *group,
                             fmt::format(R"(give each pair a "{}", or use {})", *group, option("repeats"))};
        return splits;
    }
    return mapped(indices(options.repeats), [&](std::size_t repeat) {
        return stratified_split(corpus, dataset.families, options.learn.holdout,
                                mix(options.learn.train.seed, repeat));
    });
}

} // namespace

TrialResult run_trial(const Dataset& dataset, const TrialOptions& options, const Observer& observer) {
    check_learnable(dataset, options.learn.train, observer);
    TrialResult result{splits_for(dataset, options)};
    if ((options.against && !options.against->origin.empty()) || !dataset.base.origin.empty())
        observer.notice(
            "a learned knowledge base has seen the holdouts if it was learned from these pairs, and then scores too well");
    result.ours = summarise(score_splits(dataset, result.splits, options.learn.train, observer));
    if (!options.against) return result;

    const Dataset other = prepare(*dataset.corpus, std::nullopt, *options.against, observer);
    const TrainOptions as_draco{.method = Method::weights, .keep_untested = false};
    result.theirs = summarise(options.keep_weights ? score_base(other, result.splits)
                                                   : score_splits(other, result.splits, as_draco, observer));
    return result;
}

} // namespace chartlore

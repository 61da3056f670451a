#include "evaluate/trial.hpp"

#include "learn/revision.hpp"
#include "support/option.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// Each pair may have a table of its own, and learning once for each would take too long.
constexpr std::size_t most_splits = 50;

std::vector<Split> splits_for(const Dataset& dataset, const TrialOptions& options, const Observer& observer) {
    const Corpus& corpus = *dataset.corpus;
    if (options.splits) return read_splits(*options.splits, corpus);
    if (const auto& group = options.leave_out) {
        const std::map<std::string, std::string RankedPair::*> names{{"source", &RankedPair::source},
                                                                     {"seed", &RankedPair::seed},
                                                                     {"table", &RankedPair::table},
                                                                     {"author", &RankedPair::author}};
        const bool may_be_many = group == "table" || group == "author";
        std::vector<Split> splits = leave_out_splits(corpus, dataset.families, names.at(*group),
                                                     may_be_many ? most_splits : SIZE_MAX);
        if (splits.size() < 2)
            throw InputError{"all pairs have the same " + *group,
                             fmt::format(R"(give each pair its "{}", or use {})", *group, option("repeats"))};
        if (const auto without = std::ranges::count(corpus.pairs, "", names.at(*group)); without > 0)
            observer.notice(fmt::format("no {} is known for {} of the pairs, so those are never tested",
                                        *group, fmt::group_digits(without)));
        return splits;
    }
    return mapped(indices(options.repeats), [&](std::size_t repeat) {
        return stratified_split(corpus, dataset.families, options.learn.holdout,
                                mix(options.learn.train.seed, repeat));
    });
}

void note_seen_pairs(const KnowledgeBase& rival, const Corpus& corpus, const Observer& observer) {
    const auto seen = std::ranges::count(seen_pairs(rival, corpus), true);
    if (seen == 0) return;
    observer.notice(
        fmt::format("the rules of {} were learned from {} of these pairs, so their figure flatters them",
                    option("against"), fmt::group_digits(seen)));
}

} // namespace

TrialResult run_trial(const Dataset& dataset, const TrialOptions& options, const Observer& observer) {
    check_learnable(dataset, options.learn.train, observer);
    TrialResult result{splits_for(dataset, options, observer)};
    leave_out_seen(result.splits, dataset.base, *dataset.corpus, observer);
    if (options.against) note_seen_pairs(*options.against, *dataset.corpus, observer);
    result.ours = summarise(score_splits(dataset, result.splits, options.learn.train, observer));
    if (!options.against) return result;

    const Dataset other = prepare(*dataset.corpus, std::nullopt, *options.against, observer);
    const TrainOptions as_draco{.method = Method::draco};
    result.theirs = summarise(options.keep_weights ? score_base(other, result.splits)
                                                   : score_splits(other, result.splits, as_draco, observer));
    return result;
}

} // namespace chartlore

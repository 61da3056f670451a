#include "layout/model/fit.hpp"

#include "layout/model/independence.hpp"
#include "layout/model/score.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <cmath>

namespace chartlore::layout {
namespace {

/// Observations in groups, and the probability of each one's bin as the others would predict it.
struct Grouping {
    std::vector<std::size_t> groups;
    std::vector<double> probabilities;
};

struct Trial {
    Narrowing narrowing;
    Grouping result;
    double gain = -1e300; ///< In log probability, summed.
    double error = 0;     ///< The gain's standard error.
};

/// The best strength for narrowing by a factor, by leaving each observation out in turn.
Trial try_factor(const Grouping& before, const std::vector<std::size_t>& bins, const std::string& factor,
                 const std::vector<std::size_t>& codes) {
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> numbers;
    const std::vector<std::size_t> groups = mapped(indices(bins.size()), [&](std::size_t i) {
        return numbers.try_emplace({before.groups[i], codes[i]}, numbers.size()).first->second;
    });
    std::vector<std::vector<double>> counts(numbers.size(),
                                            std::vector<double>(std::ranges::max(bin_counts)));
    for (std::size_t i = 0; i < bins.size(); ++i) ++counts[groups[i]][bins[i]];

    Trial best;
    for (const double strength : {1, 2, 4, 8, 16, 32, 64, 128, 256, 1024, 4096}) {
        Trial trial{{factor, strength}, {groups}, 0};
        double squares = 0;
        for (std::size_t i = 0; i < bins.size(); ++i) {
            const std::vector<double>& own = counts[groups[i]];
            const double probability =
                (own[bins[i]] - 1 + (strength * before.probabilities[i])) / (sum_of(own) - 1 + strength);
            const double gain = std::log(probability / before.probabilities[i]);
            trial.result.probabilities.push_back(probability);
            trial.gain += gain;
            squares += gain * gain;
        }
        trial.error =
            std::sqrt(std::max(0.0, squares - (trial.gain * trial.gain / static_cast<double>(bins.size()))));
        if (trial.gain > best.gain) best = std::move(trial);
    }
    return best;
}

/// Takes the most helpful factor for as long as one helps by two standard errors, and by more the more there
/// are to pick from. A layout's purpose is what its author can choose, so that comes last if it helps at
/// all and the paper's test finds an effect.
std::vector<Narrowing> choose_pooling(std::span<const Observation> observations, const Model& model,
                                      std::size_t metric) {
    const std::vector<std::size_t> bins =
        mapped(observations, [&](const Observation& o) { return o.bins.at(metric); });
    const Dirichlet overall = model.posterior(metric, {});
    Grouping grouping{std::vector<std::size_t>(bins.size()), mapped(bins, [&](std::size_t bin) {
                          return (overall.alpha[bin] - 1) / (sum_of(overall.alpha) - 1);
                      })};
    std::vector<Narrowing> pooling;
    for (auto unused = levels_in(observations); !unused.empty();) {
        std::vector<Trial> trials = mapped(unused, [&](const auto& entry) {
            return try_factor(grouping, bins, entry.first, codes_of(observations, entry.first, entry.second));
        });
        const double luck = std::log(static_cast<double>(trials.size() + 1));
        const auto is_clear = [&](const Trial& trial) { return trial.gain > (2 * trial.error) + luck; };
        const bool is_last = std::ranges::none_of(trials, is_clear);
        std::erase_if(trials, [&](const Trial& trial) {
            return is_last ? trial.narrowing.factor != "coordination" || trial.gain <= 0 ||
                                 p_of_effect(observations, "coordination", metric) >= 0.05
                           : !is_clear(trial);
        });
        if (trials.empty()) break;
        Trial& best = *std::ranges::max_element(trials, {}, &Trial::gain);
        pooling.push_back(best.narrowing);
        grouping = std::move(best.result);
        unused.erase(best.narrowing.factor);
        if (is_last) break;
    }
    return pooling;
}

template <std::size_t N>
void count_into(std::array<std::vector<double>, N>& counts, const std::array<std::size_t, N>& sizes,
                std::size_t which, std::size_t bin) {
    counts.at(which).resize(sizes.at(which));
    ++counts.at(which)[bin];
}

Model counted_model(std::span<const Observation> observations, double prior) {
    Model model{.prior = prior};
    for (const auto& [factors, bins, views] : observations) {
        for (std::size_t m = 0; m < bins.size(); ++m)
            count_into(model.counts[factors], bin_counts, m, bins.at(m));
        const std::vector<Traits> traits = traits_of(views);
        for (std::size_t v = 0; v < views.size(); ++v) {
            for (std::size_t t = 0; t < trait_bins.size(); ++t)
                count_into(model.traits[views[v].type], trait_bins, t, nearest_bin(t, traits[v].at(t)));
        }
    }
    for (std::size_t m = 0; m < metric_names.size(); ++m)
        model.pooling.at(m) = choose_pooling(observations, model, m);
    return model;
}

void slice_at_random(std::span<const std::size_t> order, Box box, bool evenly, Random& random,
                     std::vector<View>& views) {
    if (order.size() == 1) {
        views[order.front()].box = box;
        return;
    }
    const std::size_t first = 1 + random.below(order.size() - 1);
    const double cut =
        evenly ? static_cast<double>(first) / static_cast<double>(order.size()) : 0.2 + (0.6 * random.unit());
    const auto [start, length] =
        random.below(2) == 0 ? std::pair{&Box::x, &Box::w} : std::pair{&Box::y, &Box::h};
    Box rest = box;
    box.*length *= cut;
    rest.*start += box.*length;
    rest.*length -= box.*length;
    slice_at_random(order.first(first), box, evenly, random, views);
    slice_at_random(order.subspan(first), rest, evenly, random, views);
}

/// The share of random slicings that a layout outscores. A tie counts a half.
double wins_of(const Scorer& score, std::vector<View> views, bool evenly, Random& random) {
    constexpr int rivals = 20;
    const double own = score(views);
    const Box bounds = bounds_of(views);
    std::vector<std::size_t> order = indices(views.size());
    double wins = 0;
    for (int rival = 0; rival < rivals; ++rival) {
        random.shuffle(order);
        slice_at_random(order, bounds, evenly, random, views);
        const double lead = own - score(views);
        wins += std::abs(lead) < 1e-9 ? 0.5 : lead > 0 ? 1 : 0;
    }
    return wins / rivals;
}

} // namespace

Model fit(std::span<const Observation> observations, double prior) {
    constexpr std::size_t steps = 20;
    Model model = counted_model(observations, prior);
    std::vector<double> scores = mapped(observations, [&](const Observation& o) {
        return Scorer{model, {o.views, o.factors}}(o.views) / static_cast<double>(o.views.size() + 1);
    });
    std::ranges::sort(scores);
    for (std::size_t step = 0; step <= steps; ++step)
        model.scores.push_back(std::round(1000 * scores[step * (scores.size() - 1) / steps]) / 1000);
    return model;
}

std::optional<Validation> validate(std::span<const Observation> observations, double prior,
                                   std::uint64_t seed) {
    constexpr std::size_t folds = 10;
    if (observations.size() < folds) return std::nullopt;
    Random random{seed};
    std::vector<std::size_t> lots = indices(observations.size());
    random.shuffle(lots);
    const double weight = 1 / static_cast<double>(observations.size());
    Validation result;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        std::vector<Observation> training;
        std::vector<Observation> held_out;
        for (std::size_t i = 0; i < lots.size(); ++i)
            (lots[i] % folds == fold ? held_out : training).push_back(observations[i]);
        const Model model = counted_model(training, prior);
        for (const auto& [factors, bins, views] : held_out) {
            for (std::size_t m = 0; m < bins.size(); ++m) {
                const auto loss = [&](const Dirichlet& belief) {
                    return -weight * std::log(belief.predictive()[bins.at(m)]);
                };
                result.loss_ignoring.at(m) += loss(model.posterior(m, {}));
                result.loss_unpooled.at(m) += loss(model.posterior(m, factors));
                result.loss_pooled.at(m) += loss(model.pooled(m, factors));
            }
            const Scorer score{model, {views, factors}};
            result.beats_random += weight * wins_of(score, views, false, random);
            result.beats_even += weight * wins_of(score, views, true, random);
        }
    }
    return result;
}

} // namespace chartlore::layout

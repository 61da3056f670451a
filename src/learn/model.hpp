#pragma once

#include "learn/paper/paper.hpp"
#include "learn/sample.hpp"

namespace chartlore {

enum class Method : std::uint8_t {
    greedy,  ///< The default selector.
    paper,   ///< The paper's steps, faithfully.
    weights, ///< No selection: the base's rules, with their weights revised.
    draco,   ///< The same with weights that are learned afresh, as Draco does. Untested rules get none.
};

struct TrainOptions {
    Method method = Method::greedy;
    std::optional<std::size_t> max_rules; ///< By default, the method's own limit.
    Weighing weighing;
    bool long_list = false; ///< Whether to keep the most accurate list, and not the shortest that is as good.
    bool penalties_only = false; ///< Whether every weight must be positive.

    std::uint64_t seed = 0;
    PaperOptions paper;
};

struct WeightedRule {
    std::optional<std::size_t> inherited; ///< Its position in the base.
    Feature feature;                      ///< If it is not inherited.
    int weight = 0;                       ///< Never 0.
    int change = 0;      ///< The part of its weight that was learned, and not given beforehand.
    double strength = 0; ///< How much that adds to the better charts' lead, over all training rows.
    bool is_tested = true;
};

/// The outcome of training, before it is put into words.
struct Model {
    std::vector<WeightedRule> rules; ///< The strongest first, and unchanged ones last.
    double regularisation = 1;
    std::size_t candidates = 0;
    std::size_t trials = 0;
    std::string stopped_because;
    Curve curve;
    Weighing weighing; ///< As its pairs were weighed in the end.
};

/// A base's weights are the prior, except for the paper's method and Draco's. If it has more rules than
/// `options` allow, the lightest are left out.
[[nodiscard]] Prior prior_of(const Dataset& dataset, const TrainOptions& options);

/// Mines, selects and weighs rules. It sees `pairs` and their charts, and nothing else of the dataset.
[[nodiscard]] Model train(const Dataset& dataset, std::span<const std::size_t> pairs, TrainOptions options,
                          const Observer& observer = {}, Trace* trace = nullptr);

[[nodiscard]] int count_in(const Design& design, const WeightedRule& rule);

[[nodiscard]] std::int64_t cost_of(const Model& model, const Design& design);

/// For each of `pairs`, by how much its better chart is the cheaper.
[[nodiscard]] std::vector<std::int64_t> leads_of(const Model& model, const Dataset& dataset,
                                                 std::span<const std::size_t> pairs);

/// The share that the model ranks rightly, by the pairs' weights, with a tie as a half. None if those are all
/// 0.
[[nodiscard]] std::optional<double> accuracy_of(const Model& model, const Dataset& dataset,
                                                std::span<const std::size_t> pairs);

} // namespace chartlore

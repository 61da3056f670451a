#pragma once

#include "learn/dataset.hpp"
#include "learn/paper/paper.hpp"

namespace chartlore {

enum class Method : std::uint8_t {
    greedy,  ///< The default selector.
    paper,   ///< The paper's steps, faithfully.
    weights, ///< No selection: the base's rules with new weights.
};

struct TrainOptions {
    Method method = Method::greedy;
    std::optional<std::size_t> max_rules; ///< By default, the method's own limit.
    bool balance_sources = false;
    bool penalties_only = false; ///< Whether every weight must be positive.

    /// Whether base rules that no training pair tests stay, at their old weight brought to the new scale.
    bool keep_untested = true;

    std::uint64_t seed = 0;
    PaperOptions paper;
};

/// Integer weights are this many times the SVM's, so a cost gap of 100 is its margin.
inline constexpr double weight_scale = 100;

struct WeightedRule {
    std::optional<std::size_t> inherited; ///< Its position in the base.
    Feature feature;                      ///< If it is not inherited.
    int weight = 0;                       ///< Never 0.
    double strength = 0; ///< How much it adds to the better charts' lead, over all training rows.
    bool is_tested = true;
};

/// The outcome of training, before it is put into words.
struct Model {
    std::vector<WeightedRule> rules; ///< The strongest first.
    double regularisation = 1;
    std::size_t candidates = 0;
    std::size_t trials = 0;
    std::string stopped_because;
    Curve curve;
};

/// Mines, selects and weighs rules. It sees `pairs` and their charts, and nothing else of the dataset.
[[nodiscard]] Model train(const Dataset& dataset, std::span<const std::size_t> pairs,
                          const TrainOptions& options, const Observer& observer = {}, Trace* trace = nullptr);

[[nodiscard]] int count_in(const Design& design, const WeightedRule& rule);

/// For each of `pairs`: 1 if the model gives its better chart the lower cost, 0 if the higher, a half for a
/// tie.
[[nodiscard]] std::vector<double> credits_of(const Model& model, const Dataset& dataset,
                                             std::span<const std::size_t> pairs);

/// The mean credit, by the pairs' weights. None if those are all 0.
[[nodiscard]] std::optional<double> accuracy_of(const Model& model, const Dataset& dataset,
                                                std::span<const std::size_t> pairs);

} // namespace chartlore

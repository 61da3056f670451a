#include "label/active_learner.hpp"

#include "support/sequence.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// σ² and β. Chosen by comparing holdouts.
constexpr float answer_noise = 0.1F;
constexpr float confidence_decay = 2;

} // namespace

ActiveLearner::ActiveLearner(std::vector<float> kernel, std::size_t count)
    : covariance_{std::move(kernel)}, means_(count) {}

void ActiveLearner::learn(std::size_t pair, float answer) {
    const std::size_t count = means_.size();
    const float deviation = std::sqrt(covariance_[(pair * count) + pair] + answer_noise);
    labelled_.push_back(
        {mapped(indices(count),
                [&](std::size_t other) { return covariance_[(pair * count) + other] / deviation; }),
         (answer - means_[pair]) / deviation});
    update(labelled_.back(), 1);
}

void ActiveLearner::undo() {
    update(labelled_.back(), -1);
    labelled_.pop_back();
}

void ActiveLearner::update(const LabelledPair& labelled, float sign) {
    const std::size_t count = means_.size();
    for (std::size_t i = 0; i < count; ++i) {
        const float factor = sign * labelled.covariances[i];
        means_[i] += factor * labelled.residual;
        for (std::size_t j = 0; j < count; ++j)
            covariance_[(i * count) + j] -= factor * labelled.covariances[j];
    }
}

std::vector<float> ActiveLearner::scores() const {
    const std::size_t count = means_.size();
    const auto variance = [&](std::size_t i) {
        return std::max(covariance_[(i * count) + i], 0.0F) + answer_noise;
    };
    std::vector<float> scores(count);
    for (std::size_t other = 0; other < count; ++other) {
        const float uncertainty =
            std::exp(-confidence_decay * means_[other] * means_[other] / variance(other));
        for (std::size_t i = 0; i < count; ++i)
            scores[i] += uncertainty * covariance_[(other * count) + i] * covariance_[(other * count) + i];
    }
    for (std::size_t i = 0; i < count; ++i) scores[i] /= variance(i);
    return scores;
}

} // namespace chartlore

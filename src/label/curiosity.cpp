#include "label/curiosity.hpp"

#include "support/sequence.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// The variance of an answer about what the belief can express.
constexpr float answer_noise = 0.1F;

/// How fast a pair ceases to matter as its predicted answer moves away from a tie, in deviations.
constexpr float sureness = 2;

} // namespace

Curiosity::Curiosity(std::vector<float> likeness, std::size_t count)
    : covariance_{std::move(likeness)}, means_(count) {}

void Curiosity::learn(std::size_t pair, float answer) {
    const std::size_t count = means_.size();
    const float deviation = std::sqrt(covariance_[(pair * count) + pair] + answer_noise);
    lessons_.push_back(
        {mapped(indices(count),
                [&](std::size_t other) { return covariance_[(pair * count) + other] / deviation; }),
         (answer - means_[pair]) / deviation});
    apply(lessons_.back(), 1);
}

void Curiosity::forget() {
    apply(lessons_.back(), -1);
    lessons_.pop_back();
}

void Curiosity::apply(const Lesson& lesson, float direction) {
    const std::size_t count = means_.size();
    for (std::size_t i = 0; i < count; ++i) {
        const float pull = direction * lesson.reach[i];
        means_[i] += pull * lesson.surprise;
        for (std::size_t j = 0; j < count; ++j) covariance_[(i * count) + j] -= pull * lesson.reach[j];
    }
}

std::vector<float> Curiosity::worths() const {
    const std::size_t count = means_.size();
    const auto variance = [&](std::size_t i) {
        return std::max(covariance_[(i * count) + i], 0.0F) + answer_noise;
    };
    std::vector<float> worths(count);
    for (std::size_t other = 0; other < count; ++other) {
        const float doubt = std::exp(-sureness * means_[other] * means_[other] / variance(other));
        for (std::size_t i = 0; i < count; ++i)
            worths[i] += doubt * covariance_[(other * count) + i] * covariance_[(other * count) + i];
    }
    for (std::size_t i = 0; i < count; ++i) worths[i] /= variance(i);
    return worths;
}

} // namespace chartlore

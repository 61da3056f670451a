#pragma once

#include <cstddef>
#include <vector>

namespace chartlore {

/// Says which pair is most worth asking about. The answers are modelled by Gaussian-process regression
/// (Rasmussen and Williams, Gaussian Processes for Machine Learning, 2006, chapter 2), with a mean μ that
/// starts at 0, a covariance K, and noise of variance σ². With vᵢ = Kᵢᵢ + σ², the answer y about pair i gives
///
///     μⱼ += Kᵢⱼ (y − μᵢ) / vᵢ        Kⱼₖ −= Kᵢⱼ Kᵢₖ / vᵢ
///
/// A question is scored by the variance that its answer would remove from all pairs (Cohn, Ghahramani and
/// Jordan, JAIR 4, 1996). We weight each pair by how near its prediction is to a tie:
///
///     score(i) = Σⱼ exp(−β μⱼ² / vⱼ) Kᵢⱼ² / vᵢ
///
/// So it passes over both the pairs that it can predict and the outliers that say nothing of any other.
class ActiveLearner {
  public:
    /// `kernel` is the prior K of `count` pairs, row by row.
    ActiveLearner(std::vector<float> kernel, std::size_t count);

    /// `answer` is 1 if the first side is better, -1 if the second, and 0 for no preference.
    void learn(std::size_t pair, float answer);

    /// Takes back the last answer that is still in force.
    void undo();

    /// The score of asking about each pair.
    [[nodiscard]] std::vector<float> scores() const;

  private:
    /// An answer about pair i, in the form in which it changes μ and K.
    struct LabelledPair {
        std::vector<float> covariances; ///< Kᵢⱼ / √vᵢ for each j.
        float residual = 0;             ///< (y − μᵢ) / √vᵢ
    };

    /// `sign` is 1 to learn the answer, and -1 to take it back.
    void update(const LabelledPair& labelled, float sign);

    std::vector<float> covariance_;
    std::vector<float> means_;
    std::vector<LabelledPair> labelled_;
};

} // namespace chartlore

#pragma once

#include <cstddef>
#include <vector>

namespace chartlore {

/// Says which pair is most worth asking about. It holds a Gaussian-process belief about each pair's answer,
/// and values a question by how far it would narrow the belief about all pairs whose answer is still in
/// doubt. So it passes over both the pairs that it can predict and the oddities that bear on no other.
class Curiosity {
  public:
    /// `likeness` is the prior covariance of `count` pairs, row by row.
    Curiosity(std::vector<float> likeness, std::size_t count);

    /// `answer` is 1 if the first side is better, -1 if the second, and 0 for no preference.
    void learn(std::size_t pair, float answer);

    /// Takes back the last answer that is still in force.
    void forget();

    /// The worth of asking about each pair.
    [[nodiscard]] std::vector<float> worths() const;

  private:
    struct Lesson {
        std::vector<float> reach; ///< The covariance with each pair, over the answer's deviation.
        float surprise = 0;       ///< In deviations.
    };

    void apply(const Lesson& lesson, float direction);

    std::vector<float> covariance_;
    std::vector<float> means_;
    std::vector<Lesson> lessons_;
};

} // namespace chartlore

#include "learn/paper/topics.hpp"

#include "learn/svm/kernels.hpp"
#include "support/random.hpp"

#include <algorithm>

// Maximum a posteriori estimation by EM (Asuncion, Welling, Smyth and Teh, UAI 2009). A word w in
// document d belongs to topic t in proportion to θ[d][t] φ[w][t], and θ and φ are then recounted
// from those shares, with a prior of 1 / topics.
namespace chartlore {
namespace {

constexpr int sweeps = 15;

using Matrix = std::vector<std::vector<double>>;

/// Multiplies `estimate` by `support`, which gives the expected counts, and adds the prior.
void recount(Matrix& estimate, const Matrix& support, double prior) {
    for (std::size_t i = 0; i < estimate.size(); ++i) {
        for (std::size_t t = 0; t < estimate[i].size(); ++t)
            estimate[i][t] = (estimate[i][t] * support[i][t]) + prior;
    }
}

template <class Combine>
void divide_each_topic(Matrix& phi, std::size_t topics, Combine combine) {
    std::vector<double> divisors(topics);
    for (const std::vector<double>& word : phi)
        std::ranges::transform(divisors, word, divisors.begin(), combine);
    for (std::vector<double>& word : phi)
        std::ranges::transform(word, divisors, word.begin(), std::divides{});
}

} // namespace

std::vector<std::vector<double>> topic_coefficients(std::span<const std::vector<int>> counts,
                                                    std::size_t topics, std::uint64_t seed) {
    if (counts.empty()) return {};
    const std::size_t documents = counts.front().size();
    Random random{seed};
    Matrix theta(documents, std::vector<double>(topics, 1));
    Matrix phi(counts.size(), std::vector<double>(topics));
    for (std::vector<double>& word : phi) std::ranges::generate(word, [&] { return 0.01 + random.unit(); });

    for (int pass = 0; pass < sweeps; ++pass) {
        divide_each_topic(phi, topics, std::plus{});
        Matrix theta_support(documents, std::vector<double>(topics));
        Matrix phi_support(counts.size(), std::vector<double>(topics));
        for (std::size_t w = 0; w < counts.size(); ++w) {
            for (std::size_t d = 0; d < documents; ++d) {
                if (counts[w][d] == 0) continue;
                const double share = counts[w][d] / kernels::dot(theta[d], phi[w]);
                kernels::add_scaled(theta_support[d], share, phi[w]);
                kernels::add_scaled(phi_support[w], share, theta[d]);
            }
        }
        recount(theta, theta_support, 1 / static_cast<double>(topics));
        recount(phi, phi_support, 1 / static_cast<double>(topics));
    }
    divide_each_topic(phi, topics, [](double a, double b) { return std::max(a, b); });
    return phi;
}

} // namespace chartlore

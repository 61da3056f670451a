#include "learn/paper/topics.hpp"

#include "learn/svm/kernels.hpp"
#include "support/random.hpp"

#include <algorithm>

// Latent Dirichlet allocation, estimated maximum a posteriori by EM (Asuncion, Welling, Smyth and Teh, UAI
// 2009). With n[w][d] the count of word w in document d, θ[d][t] the share of topic t in d, and φ[w][t] that
// of w in t, it maximises
//
//     Σ n[w][d] log Σₜ θ[d][t] φ[w][t] + α Σ log θ[d][t] + α Σ log φ[w][t]        where α = 1 / topics
//
// by repeating
//
//     E step   r[w][d][t] = θ[d][t] φ[w][t] / Σₜ θ[d][t] φ[w][t]
//     M step   θ[d][t] ∝ α + Σ_w n[w][d] r[w][d][t]        φ[w][t] ∝ α + Σ_d n[w][d] r[w][d][t]
//
// r is never stored. The scale of θ[d] cancels in it, so only φ is normalised.
namespace chartlore {
namespace {

/// The coefficients only order candidates for their trials, so EM is not run to convergence.
constexpr int em_iterations = 15;

/// Keeps the random start of φ above 0, since the E step divides by sums of it.
constexpr double min_initial_share = 0.01;

using Matrix = std::vector<std::vector<double>>;

/// The M step. `estimate` times `support` is Σ n r.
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
    for (std::vector<double>& word : phi)
        std::ranges::generate(word, [&] { return min_initial_share + random.unit(); });

    for (int pass = 0; pass < em_iterations; ++pass) {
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

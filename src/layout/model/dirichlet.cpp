#include "layout/model/dirichlet.hpp"

#include "support/sequence.hpp"

#include <boost/math/special_functions/beta.hpp>

namespace chartlore::layout {

double sum_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

Dirichlet Dirichlet::updated(const std::vector<double>& counts) const {
    return {mapped(indices(alpha.size()), [&](std::size_t bin) { return alpha[bin] + counts[bin]; })};
}

Dirichlet Dirichlet::as_prior(double strength) const {
    return {mapped(predictive(), [&](double probability) { return probability * strength; })};
}

std::vector<double> Dirichlet::predictive() const {
    return mapped(alpha, [total = sum_of(alpha)](double weight) { return weight / total; });
}

std::pair<double, double> Dirichlet::interval(std::size_t bin) const {
    const double rest = std::max(sum_of(alpha) - alpha[bin], 1e-12);
    return {boost::math::ibeta_inv(alpha[bin], rest, 0.025), boost::math::ibeta_inv(alpha[bin], rest, 0.975)};
}

double Dirichlet::log_evidence(const std::vector<double>& counts) const {
    using boost::math::lgamma; // the standard one writes a global
    double log = lgamma(sum_of(alpha)) - lgamma(sum_of(alpha) + sum_of(counts));
    for (std::size_t bin = 0; bin < alpha.size(); ++bin)
        log += lgamma(alpha[bin] + counts[bin]) - lgamma(alpha[bin]);
    return log;
}

} // namespace chartlore::layout

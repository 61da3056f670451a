#include "layout/model/score.hpp"

#include "support/sequence.hpp"

#include <cmath>

namespace chartlore::layout {
namespace {

std::vector<double> logs_of(const std::vector<double>& probabilities) {
    return mapped(probabilities, [](double probability) { return std::log(probability); });
}

/// Dashboards favour a few exact shapes. Sharing each bin with its neighbours lets a near miss count too.
std::vector<double> smoothed(const std::vector<double>& bins) {
    return mapped(indices(bins.size()), [&](std::size_t b) {
        return (bins[b == 0 ? b : b - 1] + (2 * bins[b]) + bins[std::min(b + 1, bins.size() - 1)]) / 4;
    });
}

/// Between two bins it is a blend of both, and beyond the last it goes on falling.
double log_at(const std::vector<double>& logs, double position) {
    const double inside = std::clamp(position, 0.0, static_cast<double>(logs.size() - 1));
    const auto below = std::min(static_cast<std::size_t>(inside), logs.size() - 2);
    return std::lerp(logs[below], logs[below + 1], inside - static_cast<double>(below)) -
           std::abs(position - inside);
}

} // namespace

Scorer::Scorer(const Model& model, const Layout& layout, std::optional<std::size_t> focus) {
    const Factors factors = factors_of(layout);
    for (std::size_t m = 0; m < metric_logs_.size(); ++m)
        metric_logs_.at(m) = logs_of(model.pooled(m, factors).predictive());
    for (const View& view : layout.views) {
        TraitCounts& logs = trait_logs_.emplace_back();
        for (std::size_t t = 0; t < logs.size(); ++t) {
            const std::vector<double> own = model.trait_distribution(t, view.type);
            logs.at(t) = logs_of(t <= share ? smoothed(own) : own);
            if (t >= across)
                std::ranges::transform(logs.at(t), logs_of(model.trait_distribution(t, "")),
                                       logs.at(t).begin(), std::minus{});
        }
    }
    if (focus) std::ranges::fill(trait_logs_[*focus][share], 0);
}

double Scorer::operator()(std::span<const View> views) const {
    double score = 0;
    const Bins bins = bins_of(measure(views));
    for (std::size_t m = 0; m < bins.size(); ++m) score += metric_logs_.at(m)[bins.at(m)];
    const std::vector<Traits> traits = traits_of(views);
    for (std::size_t v = 0; v < views.size(); ++v) {
        for (std::size_t t = 0; t < trait_names.size(); ++t)
            score += log_at(trait_logs_[v].at(t), traits[v].at(t));
    }
    return score;
}

} // namespace chartlore::layout

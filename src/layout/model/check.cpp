#include "layout/model/check.hpp"

#include "layout/model/score.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore::layout {
namespace {

double rarity_of(const std::vector<double>& probabilities, std::size_t bin) {
    return sum_of(
        mapped(probabilities, [&](double other) { return other <= probabilities[bin] ? other : 0; }));
}

/// The first and last bin of a run that grows from the likeliest until it holds half the probability.
std::pair<std::size_t, std::size_t> typical_bins(const std::vector<double>& probabilities) {
    auto first = static_cast<std::size_t>(std::ranges::max_element(probabilities) - probabilities.begin());
    std::size_t last = first;
    for (double held = probabilities[first]; held < 0.5;) {
        const bool goes_down = first > 0 && (last + 1 == probabilities.size() ||
                                             probabilities[first - 1] > probabilities[last + 1]);
        held += probabilities[goes_down ? --first : ++last];
    }
    return {first, last};
}

Remark metric_remark(std::size_t metric, const Metrics& metrics, const std::vector<double>& probabilities) {
    const std::size_t bin = bins_of(metrics).at(metric);
    Remark remark{.subject = std::string{metric_names.at(metric)}, .rarity = rarity_of(probabilities, bin)};
    if (metric == 2) {
        remark.found = bin_name(metric, bin);
        remark.typical = bin_name(metric, static_cast<std::size_t>(std::ranges::max_element(probabilities) -
                                                                   probabilities.begin()));
        return remark;
    }
    const auto [first, last] = typical_bins(probabilities);
    const double half = (bin_middle(metric, 1) - bin_middle(metric, 0)) / 2;
    remark.found = fmt::format("{:.2f}", metric == 0 ? metrics.mar : metrics.waar);
    remark.typical = fmt::format("{:.1f} {}", std::abs(bin_middle(metric, first) - half),
                                 last + 1 == probabilities.size()
                                     ? "or more"
                                     : fmt::format("to {:.1f}", bin_middle(metric, last) + half));
    return remark;
}

std::string ratio_text(Trait trait, double position) {
    const double ratio = ratio_at(trait, position);
    if (trait == share) return fmt::format("{:.2f}", ratio);
    return ratio >= 1 ? fmt::format("{:.1f}:1", ratio) : fmt::format("1:{:.1f}", 1 / ratio);
}

} // namespace

Verdict check(const Layout& layout, const Model& model) {
    Verdict verdict{.score = Scorer{model, layout}(layout.views)};
    const double for_each_view = verdict.score / static_cast<double>(layout.views.size() + 1);
    constexpr double rounding = 0.001; // of the saved scores
    const auto below =
        std::ranges::count_if(model.scores, [&](double score) { return score <= for_each_view + rounding; });
    verdict.percentile = below == 0 ? 0
                                    : static_cast<double>(below - 1) /
                                          std::max(1.0, static_cast<double>(model.scores.size()) - 1);

    for (std::size_t m = 0; m < metric_names.size(); ++m)
        verdict.metrics.push_back(
            metric_remark(m, measure(layout.views), model.pooled(m, factors_of(layout)).predictive()));
    const std::vector<Traits> traits = traits_of(layout.views);
    for (std::size_t v = 0; v < traits.size(); ++v) {
        for (const Trait trait : {shape, share}) {
            const std::vector<double> probabilities = model.trait_distribution(trait, layout.views[v].type);
            const auto [first, last] = typical_bins(probabilities);
            const Remark remark{std::string{trait_names.at(trait)}, v, ratio_text(trait, traits[v].at(trait)),
                                fmt::format("{} to {}", ratio_text(trait, static_cast<double>(first) - 0.5),
                                            ratio_text(trait, static_cast<double>(last) + 0.5)),
                                rarity_of(probabilities, nearest_bin(trait, traits[v].at(trait)))};
            if (remark.is_unusual()) verdict.views.push_back(remark);
        }
    }
    std::ranges::stable_sort(verdict.views, {}, &Remark::rarity);
    return verdict;
}

} // namespace chartlore::layout

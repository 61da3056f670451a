#include "layout/results.hpp"

#include "layout/model/independence.hpp"
#include "layout/model/model_file.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"

namespace chartlore::layout {
namespace {

Json distribution_json(const Dirichlet& belief, std::size_t metric) {
    const std::vector<double> probabilities = belief.predictive();
    Json json{{"bins", Json::array()}};
    double mean = 0;
    for (std::size_t bin = 0; bin < probabilities.size(); ++bin) {
        json["bins"].push_back(
            {{"bin", bin_name(metric, bin)}, {"p", probabilities[bin]}, {"interval", belief.interval(bin)}});
        if (metric < 2) mean += probabilities[bin] * bin_middle(metric, bin);
    }
    if (metric < 2) json["mean"] = mean;
    return json;
}

Json posterior_json(const Model& model, const Factors& given) {
    Json json{{"given", given}, {"layouts", static_cast<std::size_t>(sum_of(model.counts_given(0, given)))}};
    for (std::size_t m = 0; m < metric_names.size(); ++m)
        json[metric_names.at(m)] = distribution_json(model.posterior(m, given), m);
    return json;
}

Json test_json(const IndependenceTest& test) {
    return {{"a", test.a},
            {"b", test.b},
            {"chi2", test.chi2},
            {"df", test.df},
            {"p", test.p},
            {"p_permutation", test.p_permutation},
            {"p_adjusted", test.p_adjusted},
            {"log10_bayes_factor", test.log10_bayes_factor}};
}

Json validation_json(const Validation& validation) {
    Json json{{"beats_random_slicing", validation.beats_random},
              {"beats_even_slicing", validation.beats_even}};
    for (std::size_t m = 0; m < metric_names.size(); ++m) {
        json["log_loss"][metric_names.at(m)] = {{"ignoring", validation.loss_ignoring.at(m)},
                                                {"unpooled", validation.loss_unpooled.at(m)},
                                                {"pooled", validation.loss_pooled.at(m)}};
    }
    return json;
}

} // namespace

Json measure_json(const Layout& layout) {
    Json json{{"views", layout.views.size()}};
    json.update(metrics_json(measure(layout.views)));
    json["types"] = mapped(layout.views, &View::type);
    return json;
}

Json fit_json(const Model& model, std::span<const Observation> observations, std::uint64_t seed) {
    const std::optional<Validation> validation = validate(observations, model.prior, seed);
    Json json{{"layouts", observations.size()},
              {"tests", mapped(test_independence(observations, model.prior, seed), test_json)},
              {"validation", validation ? validation_json(*validation) : Json{}},
              {"pooling", pooling_json(model)},
              {"posteriors", Json::array({posterior_json(model, {})})}};
    for (const auto& [factor, levels] : model.levels()) {
        for (const std::string& level : levels)
            json["posteriors"].push_back(posterior_json(model, {{factor, level}}));
    }
    return json;
}

Json belief_json(const Model& model, const Factors& given) {
    Json json = posterior_json(model, given);
    for (std::size_t m = 0; m < metric_names.size(); ++m) {
        Json& own = json[metric_names.at(m)];
        own = {{"posterior", own}, {"pooled", distribution_json(model.pooled(m, given), m)}};
    }
    return json;
}

Json verdict_json(const Verdict& verdict, const Layout& layout) {
    const auto remark_json = [&](const Remark& remark) {
        Json json{{"subject", remark.subject},
                  {"found", remark.found},
                  {"typical", remark.typical},
                  {"rarity", remark.rarity}};
        if (remark.view)
            json.update({{"view", *remark.view + 1}, {"place", layout.views[*remark.view].place}});
        return json;
    };
    std::vector<Remark> unusual = verdict.metrics;
    std::erase_if(unusual, [](const Remark& remark) { return !remark.is_unusual(); });
    append(unusual, verdict.views);
    return {{"percentile", verdict.percentile},
            {"score", verdict.score},
            {"metrics", mapped(verdict.metrics, remark_json)},
            {"unusual", mapped(unusual, remark_json)}};
}

Json suggestion_json(const Suggestion& suggestion) {
    Json json{{"score", suggestion.score}};
    json.update(metrics_json(measure(suggestion.views)));
    json["views"] = views_json(suggestion.views);
    return json;
}

} // namespace chartlore::layout

#include "layout/chart.hpp"

#include "chart/nested.hpp"
#include "layout/metrics.hpp"
#include "layout/traits.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

#include <cmath>

namespace chartlore::layout {

Chart chart_of(const Layout& layout, std::map<Term, std::string>& places) {
    const auto rounded = [](double value) { return std::round(100 * value) / 100; };
    const Metrics metrics = measure(layout.views);
    Json chart = metrics_json({rounded(metrics.mar), rounded(metrics.waar), metrics.topology});
    if (layout.factors.contains("coordination"))
        chart["coordination"] = split(layout.factors.at("coordination"), '+');
    const std::vector<Traits> traits = traits_of(layout.views);
    for (std::size_t v = 0; v < traits.size(); ++v) {
        const std::string id = "view" + std::to_string(v + 1);
        places[Term::text(id)] = layout.views[v].place;
        chart["view"].push_back(
            {{"__id__", id},
             {"type", layout.views[v].type},
             {"shape", rounded(ratio_at(shape, traits[v][shape]))},
             {"share", rounded(ratio_at(share, traits[v][share]))},
             {"twin", traits[v][twin] > 0},
             {"across", std::array{"left", "centre", "right"}.at(nearest_bin(across, traits[v][across]))},
             {"down", std::array{"top", "middle", "bottom"}.at(nearest_bin(down, traits[v][down]))}});
    }
    return chart_from_facts(facts_of_nested(chart));
}

} // namespace chartlore::layout

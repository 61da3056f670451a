#include "engine/advice/charts.hpp"
#include "engine/advice/findings.hpp"
#include "engine/call/definitions.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

Result run_rank(const Call& call) {
    const std::vector<Document> documents =
        ChartInputs{call, "charts", call.table("data"), !call.arguments.has("no_draw")}.read_all();
    const Scorer scorer = scorer_for(documents, call.knowledge_base("kb"), call);
    const std::vector<Score> scores = scores_of(documents, scorer);
    std::vector<std::size_t> order = indices(scores.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t c) { return scores[c].cost; });
    return {mapped(order, [&](std::size_t c) {
        const Json checks = checks_json(documents[c], scores[c], scorer);
        std::vector<std::string> faults =
            mapped(checks["faults"], [](const Json& fault) { return fault["rule"].get<std::string>(); });
        sort_unique(faults);
        return Json{{"file", documents[c].name},
                    {"index", c},
                    {"cost", scores[c].cost},
                    {"faults", faults},
                    {"not_judged", checks["not_judged"]}};
    })};
}

} // namespace

Definition define::rank() {
    using namespace options;
    return {{"rank", "Order charts by cost, the best first",
             "chartlore rank examples/loaves-by-day.vl.json examples/loaves-as-colour.vl.json",
             joined({charts(), {kb(), domain(), no_draw()}})},
            run_rank};
}

} // namespace chartlore

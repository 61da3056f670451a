#include "engine/advice/charts.hpp"
#include "engine/call/definitions.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

Result run_rank(const Call& call) {
    const std::vector<Document> documents = ChartInputs{call, "charts", call.table("data")}.read_all();
    const std::vector<Score> scores =
        scores_of(documents, scorer_for(documents, call.knowledge_base("kb"), call));
    std::vector<std::size_t> order = indices(scores.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t c) { return scores[c].cost; });
    return {mapped(order, [&](std::size_t c) {
        std::vector<std::string> faults = mapped(scores[c].faults, &Fault::rule);
        sort_unique(faults);
        return Json{{"file", documents[c].name}, {"index", c}, {"cost", scores[c].cost}, {"faults", faults}};
    })};
}

} // namespace

Definition define::rank() {
    using namespace options;
    return {{"rank", "Order charts by cost, the best first",
             "chartlore rank examples/loaves-by-day.vl.json examples/loaves-as-colour.vl.json",
             joined({charts(), {kb(), domain()}})},
            run_rank};
}

} // namespace chartlore

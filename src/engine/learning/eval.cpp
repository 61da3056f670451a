#include "engine/call/definitions.hpp"
#include "engine/call/page.hpp"
#include "engine/learning/training.hpp"
#include "evaluate/results.hpp"
#include "report/page.hpp"

namespace chartlore {
namespace {

Result run_eval(const Call& call) {
    const Arguments& arguments = call.arguments;
    TrialOptions options{learn_options(arguments), arguments.path("splits"), arguments.optional("leave_out"),
                         arguments["repeats"]};
    const KnowledgeBasePtr against = call.knowledge_base("against");
    if (against) options.against = against->kb();
    options.keep_weights = arguments["keep_weights"];
    check_page(call);
    const TrainingData data{call, call.knowledge_base("base"), against};
    Result result{trial_json(run_trial(data.dataset, options, call.observer))};
    result.page = [json = result.json] { return report::page_of("evaluation", json); };
    return with_page_saved(std::move(result), call);
}

} // namespace

Definition define::eval() {
    using namespace options;
    return {
        {"eval", "Measure how well learned rules rank pairs that they have not seen",
         "chartlore eval examples/channel-rankings.jsonl --repeats 5",
         joined({corpus(),
                 {value("splits", Type::path, "FILE", "Use the holdouts in this JSON file, exactly as given"),
                  excluding({"splits"}, number("repeats", TrialOptions{}.repeats, 1, 1000,
                                               "Draw this many splits, stratified by source")),
                  excluding({"splits", "repeats"},
                            choice("leave_out", {"source", "seed", "table", "author"},
                                   "Hold out each source, seed chart, table or author in turn")),
                  value("against", Type::knowledge_base, "KB",
                        "Compare with these rules, their weights relearned on each split"),
                  needing("against", flag("keep_weights", "Compare with their own weights instead"))},
                 page(),
                 training()})},
        run_eval};
}

} // namespace chartlore

#include "advise/recommend/summary.hpp"
#include "engine/call/definitions.hpp"
#include "engine/learning/trace.hpp"
#include "engine/learning/training.hpp"
#include "evaluate/results.hpp"
#include "report/report.hpp"
#include "rules/save.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// What was printed, and the command that learns the same rules again if there is one.
Json origin_of(Json summary, const Arguments& arguments) {
    static const std::vector<std::string> incidental{"output", "threads",   "trace",
                                                     "show",   "no_report", "force"};
    for (const char* long_list : {"now_right", "now_wrong"}) summary.erase(long_list);
    if (const auto command = arguments.command_line(incidental)) summary["arguments"] = *command;
    return summary;
}

Json probes_json(const Revision& revision, const Dataset& dataset) {
    const auto switch_json = [&](const Revision::Switch& change) {
        const std::vector<Chart>& charts = dataset.probes[change.probe].charts;
        return Json{{"from", summary_of(charts.front())}, {"to", summary_of(charts[change.chart])}};
    };
    return {{"count", dataset.probes.size()}, {"changed", mapped(revision.switches, switch_json)}};
}

/// A few of the pairs whose verdict flipped, in words if they are statistical charts.
Json flipped_json(const Revision& revision, const Corpus& corpus) {
    constexpr std::size_t most = 3;
    const auto words = [&](ChartId id) {
        const Chart& chart = corpus.charts[index_of(id)];
        return infer_domain({&chart, 1}) == "general" ? Json(summary_of(chart)) : Json{};
    };
    Json flipped = Json::object();
    for (const auto& [key, pairs] :
         {std::pair{"now_right", &revision.now_right}, {"now_wrong", &revision.now_wrong}}) {
        for (const std::size_t position : evenly_spaced(pairs->size(), most)) {
            const RankedPair& pair = corpus.pairs[(*pairs)[position]];
            flipped[key].push_back(
                {{"id", pair.id}, {"better", words(pair.better)}, {"worse", words(pair.worse)}});
        }
    }
    return flipped;
}

Result run_learn(const Call& call) {
    const Arguments& arguments = call.arguments;
    const auto output = arguments.path("output");
    const auto trace = arguments.path("trace");
    if (output) check_destination(*output);
    if (trace && !arguments.has("force"))
        check_replaceable(*trace, "trace", [&] { return is_trace(*trace); });
    LearnOptions options = learn_options(arguments);
    options.trace = trace.has_value();
    const TrainingData data{call, call.knowledge_base("base")};

    Learned learned = learn(data.dataset, options, call.observer);
    Result result{summary_json(learned, data.dataset)};
    if (!data.dataset.probes.empty()) result.json["probes"] = probes_json(learned.revision, data.dataset);
    result.details["flipped"] = flipped_json(learned.revision, data.corpus);
    if (data.is_drawn) result.json["drawn"] = true;
    learned.kb.origin = json_text(origin_of(result.json, arguments));
    if (trace) replace_file(*trace, Json(mapped(learned.traces, trace_json)).dump());
    const std::string page = arguments.has("no_report")
                                 ? ""
                                 : report::report_of(learned, data.dataset, result.json, call.observer);
    if (output) save_knowledge_base(learned.kb, *output, call.observer, page);
    result.knowledge_base = std::make_shared<SharedKnowledgeBase>(std::move(learned.kb), page);
    return result;
}

} // namespace

Definition define::learn() {
    using namespace options;
    return {
        {"learn", "Learn a knowledge base from ranked pairs of charts, or from examples",
         "chartlore learn examples/channel-rankings.jsonl -o kb",
         joined(
             {corpus(),
              {used(Use::required_by_command, output("KB", "The folder to save it in")),
               used(Use::command_only,
                    number("show", 12, 0, 1e9, "How many of the strongest rules to print")),
               flag("no_report", "Make no report.html, which holds example charts with their data"), force()},
              training(),
              {needing_the_paper(value("trace", Type::path, "FILE",
                                       "With the paper's method, write every trial to this JSON file"))}})},
        run_learn};
}

} // namespace chartlore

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
    if (const auto command = arguments.command_line(incidental)) summary["arguments"] = *command;
    return summary;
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
    if (data.is_drawn) result.json["drawn"] = true;
    learned.kb.origin = json_text(origin_of(result.json, arguments));
    if (trace) replace_file(*trace, Json(mapped(learned.traces, trace_json)).dump());
    const std::string page =
        arguments.has("no_report") ? "" : report::report_of(learned, data.dataset, call.observer);
    if (output) save_knowledge_base(learned.kb, *output, call.observer, page);
    result.knowledge_base = std::make_shared<SharedKnowledgeBase>(std::move(learned.kb), page);
    return result;
}

} // namespace

Definition define::learn() {
    using namespace options;
    return {
        {"learn", "Learn a knowledge base from ranked pairs of charts",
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

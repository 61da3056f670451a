#include "cli/commands.hpp"
#include "cli/learning_commands.hpp"
#include "learn/greedy/greedy.hpp"
#include "support/sequence.hpp"

namespace chartlore::cli {
namespace {

constexpr const char* paper_group = "With --method paper";

void add_common(CLI::App& app, CorpusArguments& corpus, bool& json) {
    app.add_option("CORPUS", corpus.paths,
                   "JSON, JSON Lines or CSV files of ranked pairs, or folders of them")
        ->required()
        ->type_name("");
    app.add_option("--domain", corpus.domain, "A built-in domain, or the path of one (default: inferred)")
        ->type_name("D");
    add_allow(app, corpus.allowed);
    add_json(app, json);
}

void add_paper_options(CLI::App& app, PaperOptions& paper) {
    const auto add = [&](const std::string& name, auto& value, const std::string& help, double low,
                         double high) { add_number(app, name, value, help, low, high)->group(paper_group); };
    add("--topics", paper.topics, "Topics for the LDA metric", 1, 1000);
    add("--initial-size", paper.initial_size, "Top-ranked features to start from", 0, 1000);
    add("--improvement-threshold", paper.improvement_threshold,
        "A change must raise accuracy by more than this", -1, 1);
    add("--variance-threshold", paper.variance_threshold, "And leave its standard error at most this", 0, 1);
    add("--metric-bound", paper.metric_bound, "Stop at candidates whose metrics sum to less", 0, 8);
    add("--convergence-threshold", paper.convergence_threshold,
        "A smaller change in accuracy counts as converging", 0, 1);
    add("--convergence-count", paper.convergence_count, "Stop after more converging trials in a row", 0, 1e9);
    add("--not-selected-count", paper.not_selected_count, "Stop after more rejected trials in a row", 0, 1e9);
    add("--backward-iterations", paper.backward_iterations, "Trials of backward selection", 0, 1e6);
    const std::vector<std::string> names{metric_names.begin(), metric_names.end()};
    const auto ablate = [&paper](const std::vector<std::string>& chosen) {
        paper.ablated = mapped(chosen, [](const std::string& name) {
            return static_cast<Metric>(std::ranges::find(metric_names, name) - metric_names.begin());
        });
    };
    app.add_option_function<std::vector<std::string>>("--ablate", ablate, "Leave a metric out of the ranking")
        ->check(CLI::IsMember(names))
        ->allow_extra_args(false)
        ->type_name("METRIC")
        ->group(paper_group);
}

void add_learning_options(CLI::App& app, CorpusArguments& corpus, LearnOptions& options) {
    TrainOptions& train = options.train;
    const auto choose = [&train](const std::string& name) {
        train.method = name == "paper" ? Method::paper : Method::greedy;
    };
    auto* method = app.add_option_function<std::string>("--method", choose, "How to select rules")
                       ->check(CLI::IsMember({"greedy", "paper"}))
                       ->type_name("M")
                       ->default_str("greedy");
    auto* base = app.add_option("--base", corpus.base, "A knowledge base to start from")->type_name("KB");
    app.add_flag_callback(
           "--weights-only", [&train] { train.method = Method::weights; },
           "Keep the base's rules and relearn their weights")
        ->needs(base)
        ->excludes(method);
    add_number(app, "--max-rules", train.max_rules,
               fmt::format("The most rules to save (default: {}, or {} with --method paper, beyond a base's)",
                           greedy_max_rules, paper_max_rules),
               1, 2000);
    app.add_flag("--balance-sources", train.balance_sources, "Weigh pairs of large sources less");
    app.add_flag("--penalties-only", train.penalties_only,
                 "Learn only what to avoid, so that no weight is negative");
    add_number(app, "--holdout", options.holdout, "The share of pairs held out to estimate accuracy", 0, 0.9);
    add_number(app, "--seed", train.seed, "Seeds splits and all other draws", 0, 1e19);
    add_paper_options(app, train.paper);
    app.parse_complete_callback([&app, &train] {
        for (const CLI::Option* option : app.get_options()) {
            if (option->get_group() != paper_group || option->empty() || train.method == Method::paper)
                continue;
            throw CLI::RequiresError{option->get_name(), "--method paper"};
        }
    });
}

/// The arguments as given, without those that cannot change what is learned.
std::vector<std::string> recipe_of(const CLI::App& app) {
    const std::vector<std::string> incidental{"--output", "--json",      "--threads", "--trace",
                                              "--show",   "--no-report", "--force"};
    std::vector<std::string> recipe{app.get_name()};
    for (const CLI::Option* option : app.get_options()) {
        if (contains(incidental, option->get_name())) continue;
        for (const std::string& value : option->results()) {
            if (!option->get_positional()) recipe.push_back(option->get_name());
            if (option->get_expected_max() > 0) recipe.push_back(value);
        }
    }
    return recipe;
}

void add_learn(Commands& commands) {
    auto [learn, command] =
        commands.add<LearnCommand>("learn", "Learn a knowledge base from ranked pairs of charts",
                                   "chartlore learn examples/channel-rankings.jsonl -o kb");
    learn.add_option("-o,--output", command.output, "The folder to save it in")->required()->type_name("KB");
    add_common(learn, command.corpus, command.json);
    add_number(learn, "--show", command.shown, "How many of the strongest rules to print");
    learn.add_flag("--no-report", command.no_report,
                   "Write no report.html, which holds example charts with their data");
    add_force(learn, command.force);
    add_learning_options(learn, command.corpus, command.options);
    learn.add_option("--trace", command.trace, "Write every trial to this JSON file")
        ->type_name("FILE")
        ->group(paper_group);
    learn.final_callback([&app = learn, &recipe = command.recipe] { recipe = recipe_of(app); });
}

void add_eval(Commands& commands) {
    auto [eval, command] =
        commands.add<EvalCommand>("eval", "Measure how well learned rules rank pairs that they have not seen",
                                  "chartlore eval examples/channel-rankings.jsonl --repeats 5");
    add_common(eval, command.corpus, command.json);
    auto* splits = eval.add_option("--splits", command.splits, "A JSON file of holdouts")->type_name("FILE");
    auto* repeats =
        add_number(eval, "--repeats", command.repeats, "Random splits, stratified by source", 1, 1000)
            ->excludes(splits);
    eval.add_option("--leave-out", command.leave_out, "Hold out each source, or each seed chart, in turn")
        ->check(CLI::IsMember({"source", "seed"}))
        ->type_name("BY")
        ->excludes(splits, repeats);
    auto* against = eval.add_option("--against", command.against,
                                    "Compare with these rules, their weights relearned on each split")
                        ->type_name("KB");
    eval.add_flag("--keep-weights", command.keep_weights, "Compare with their own weights instead")
        ->needs(against);
    add_page(eval, command.page, command.force);
    add_learning_options(eval, command.corpus, command.options);
}

void add_audit(Commands& commands) {
    auto [audit, command] = commands.add<AuditCommand>("audit", "Say what a corpus can and cannot teach",
                                                       "chartlore audit examples/channel-rankings.jsonl");
    add_common(audit, command.corpus, command.json);
    audit.add_option("--kb", command.kb, "Also list the pairs that this knowledge base ties or gets wrong")
        ->type_name("KB");
}

void add_label(Commands& commands) {
    auto [app, command] =
        commands.add<LabelCommand>("label", "Judge pairs in a browser, the most telling first",
                                   "chartlore label examples/channel-rankings.jsonl -o labels.jsonl");
    web::LabelOptions& options = command.options;
    app.add_option("CORPUS", options.corpus, "A file of pairs")->required()->type_name("");
    app.add_option("-o,--output", options.labels,
                   "The .jsonl file for the answers (default: NAME.labels.jsonl)")
        ->type_name("FILE");
    app.add_option("--source", options.source, "Who is judging, as the answers' source")
        ->type_name("NAME")
        ->capture_default_str();
    app.add_option("--domain", command.domain, "A built-in domain, or the path of one (default: inferred)")
        ->type_name("D");
    add_allow(app, options.allowed);
    app.add_flag("--all", options.ask_all, "Also ask about the pairs that have a label");
    app.add_flag("--shuffle", options.shuffle, "Ask in random order, as a fair test set needs");
    app.add_flag("--remote-data", command.remote_data, "Let Gosling charts load their data from the network");
    add_number(app, "--port", command.port, "The port on 127.0.0.1; 0 means any that is free", 0, 65535);
    add_number(app, "--seed", options.seed, "Seeds the order and the sides", 0, 1e19);
    add_json(app, command.json);
}

} // namespace

void add_learning_commands(Commands& commands) {
    add_learn(commands);
    add_eval(commands);
    add_audit(commands);
    add_label(commands);
}

} // namespace chartlore::cli

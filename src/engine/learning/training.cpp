#include "engine/learning/training.hpp"

#include "advise/recommend/probes.hpp"
#include "corpus/read.hpp"
#include "engine/learning/examples.hpp"
#include "learn/greedy/greedy.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// Calls `visit(name, member, least, most, help)` on each parameter in the paper's Table 1.
template <class Visit>
void each_paper_parameter(PaperOptions& paper, Visit visit) {
    visit("topics", paper.topics, 1, 1000, "Topics for the LDA metric");
    visit("initial_size", paper.initial_size, 0, 1000, "Top-ranked features to start from");
    visit("improvement_threshold", paper.improvement_threshold, -1, 1,
          "A change must raise cross-validated accuracy by more than this");
    visit("variance_threshold", paper.variance_threshold, 0, 1, "And leave its standard error at most this");
    visit("metric_bound", paper.metric_bound, 0, 8,
          "Forward selection stops at candidates whose metrics sum to less");
    visit("convergence_threshold", paper.convergence_threshold, 0, 1,
          "A trial that changes accuracy by less counts as converging");
    visit("convergence_count", paper.convergence_count, 0, 1e9,
          "Forward selection stops after more converging trials in a row");
    visit("not_selected_count", paper.not_selected_count, 0, 1e9, "Or after more rejected trials in a row");
    visit("backward_iterations", paper.backward_iterations, 0, 1e6, "Trials of backward selection");
}

Option derived_weight() {
    Option option = options::number(
        "derived_weight", 0.0, 0, 1000,
        "What a rule-derived pair counts beside a person's (default: so little that people's prevail)");
    option.fallback = nullptr;
    return option;
}

/// The charts that `recommend` could give for made-up requests, if it serves this domain.
std::vector<std::vector<Chart>> probes_for(const Dataset& dataset, const Call& call) {
    const auto base = std::make_shared<SharedKnowledgeBase>(dataset.base);
    const std::string kind = infer_domain(dataset.corpus->charts);
    const Scorer scorer{base, call.resources.domain(call.arguments.optional("domain").value_or(kind))};
    if (!scorer.domain->files().own_or_inherited("search.lp")) return {};
    return probe_charts(*call.resources.search_space(scorer.domain), scorer);
}

Method method_of(const Arguments& arguments) {
    if (arguments.has("weights_only")) return Method::weights;
    return arguments["method"] == "paper" ? Method::paper : Method::greedy;
}

} // namespace

Option options::learning_domain() {
    return value("domain", Type::path, "D",
                 "A built-in domain, or the path of one (default: the base's, or inferred)");
}

options::Options options::corpus() {
    return {
        used(Use::optional,
             positional("corpus", Type::corpus, "CORPUS",
                        "JSON, JSON Lines or CSV files of ranked pairs, or folders of them", Option::many)),
        repeated(value(
            "examples", Type::chart, "PATH...",
            "Charts that somebody chose to make, or folders, notebooks or an index of them. Each is taken to beat the alternatives for its columns")),
        learning_domain(),
        flag(
            "draw",
            "Draw each Vega-Lite chart, so that rules can also be about what is seen, such as palettes, fonts, titles and size"),
        allow()};
}

Option options::needing_the_paper(Option option) {
    option.needs = "method";
    option.needs_value = "paper";
    return option;
}

options::Options options::training() {
    const Options all{
        defaulting("greedy", choice("method", {"greedy", "paper"}, "How to select rules")),
        value("base", Type::knowledge_base, "KB", "A knowledge base to start from"),
        needing("base", excluding({"method"},
                                  flag("weights_only", "Add no rule, and only revise the base's weights"))),
        number(
            "max_rules", nullptr, 1, 2000,
            fmt::format("The most rules to save (default: {}, or {} by the paper's method, beyond a base's)",
                        greedy_max_rules, paper_max_rules)),
        excluding(
            {"weights_only"},
            flag("long_list",
                 fmt::format(
                     "Keep the most accurate list, of up to {} rules, and not the shortest that is as good",
                     long_list_max_rules))),
        derived_weight(),
        flag("balance_sources", "Divide each pair's weight by the square root of its source's total"),
        flag("penalties_only",
             "Learn only what to avoid, so that a search cannot gain by piling on what is rewarded"),
        number("holdout", LearnOptions{}.holdout, 0, 0.9, "The share of pairs held out to estimate accuracy"),
        seed("Seeds the holdouts, the folds and all other draws")};
    Options paper;
    PaperOptions defaults;
    each_paper_parameter(defaults,
                         [&](const char* name, auto fallback, double least, double most, const char* help) {
                             paper.push_back(number(name, fallback, least, most, help));
                         });
    paper.push_back(repeated(
        choice("ablate", {metric_names.begin(), metric_names.end()}, "Leave a metric out of the ranking")));
    for (Option& option : paper) option.group = "The paper's method";
    return joined({all, mapped(paper, needing_the_paper)});
}

TrainingData::TrainingData(const Call& call, const KnowledgeBasePtr& base, const KnowledgeBasePtr& other)
    : is_drawn{call.arguments.has("draw") || (base && base->kb().needs_drawing()) ||
               (other && other->kb().needs_drawing())} {
    // The small inputs come first, so that a slip in them is reported at once.
    std::optional<Domain> domain;
    if (const auto name = call.arguments.optional("domain")) domain = load_domain(*name);
    if (!call.arguments.has("corpus") && !call.arguments.has("examples"))
        throw InputError{"there is nothing to learn from",
                         fmt::format("name a corpus, or give {}", option("examples"))};
    if (is_drawn && call.arguments.has("examples"))
        throw InputError{
            "the alternatives to an example are not drawn, so they cannot teach rules about what is seen",
            fmt::format("leave out {} and any base that was learned with it", option("draw"))};
    const Json& given = call.arguments["corpus"];
    const Paths allowed = call.arguments.paths("allow");
    if (!given.empty()) {
        corpus = std::ranges::all_of(given, &Json::is_string)
                     ? read_corpus(call.arguments.paths("corpus"), call.observer, allowed,
                                   call.resources.formats(), is_drawn)
                     : corpus_of(given, call.observer, allowed, call.resources.formats(), is_drawn);
    }
    KnowledgeBase start = base ? base->kb() : KnowledgeBase{};
    if (call.arguments.has("examples")) {
        const KnowledgeBasePtr built_in = add_examples(corpus, call);
        // Examples show all sorts of tables, so rules need the words for roles and forms that the built-in
        // ones use.
        if (!base) start.domain = built_in->kb().domain;
    }
    dataset = prepare(corpus, domain, start, call.observer);
    if (dataset.has_base() && !is_drawn) add_probes(dataset, probes_for(dataset, call));
}

LearnOptions learn_options(const Arguments& arguments) {
    TrainOptions train{
        .method = method_of(arguments),
        .max_rules = arguments.optional<std::size_t>("max_rules"),
        .weighing = {arguments["balance_sources"], arguments.optional<double>("derived_weight")},
        .long_list = arguments["long_list"],
        .penalties_only = arguments["penalties_only"],
        .seed = arguments["seed"]};
    each_paper_parameter(train.paper, [&](const char* name, auto& member, auto... /*declaration*/) {
        arguments[name].get_to(member);
    });
    train.paper.ablated = mapped(arguments.texts("ablate"), [](const std::string& name) {
        return static_cast<Metric>(std::ranges::find(metric_names, name) - metric_names.begin());
    });
    return {train, arguments["holdout"]};
}

} // namespace chartlore

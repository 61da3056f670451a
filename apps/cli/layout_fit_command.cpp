#include "cli/layout_commands.hpp"
#include "layout/model_file.hpp"
#include "layout/read.hpp"
#include "layout/results.hpp"
#include "report/page.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/read.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

void print_tests(const Json& tests, Console& console) {
    constexpr double level = 0.05;
    console.line("     chi2    df  adjusted p  log10 BF  depend on each other");
    std::size_t others = 0;
    for (const Json& test : tests) {
        if (test["p_adjusted"] >= level) {
            ++others;
            continue;
        }
        console.line(fmt::format("{:9.2f} {:>5} {:>10.2g}{} {:>+9.1f}  {} and {}", test["chi2"].get<double>(),
                                 test["df"].dump(), test["p_adjusted"].get<double>(),
                                 test["p_permutation"].is_null() ? ' ' : '*',
                                 test["log10_bayes_factor"].get<double>(), test["a"].get<std::string>(),
                                 test["b"].get<std::string>()));
    }
    console.line(fmt::format("* By permutation. --json also has the {} with p of at least {}.",
                             counted(others, "test"), level));
}

void print_validation(const Json& result, Console& console) {
    console.line("Cross-validated log-loss: no factors  all factors  pooled  by");
    const Json& validation = result["validation"];
    for (const auto& [metric, loss] : validation["log_loss"].items()) {
        std::vector<std::string> factors;
        for (const auto& step : result["pooling"][metric].items()) factors.push_back(step.key());
        console.line(fmt::format("  {:<24}{:>10.3f}{:>13.3f}{:>8.3f}  {}", metric,
                                 loss["ignoring"].get<double>(), loss["unpooled"].get<double>(),
                                 loss["pooled"].get<double>(),
                                 factors.empty() ? "nothing" : listed(factors)));
    }
    console.line(
        fmt::format("A held-out layout outscores {} of random slicings, and {} of those into equal areas.",
                    percent(validation["beats_random_slicing"]), percent(validation["beats_even_slicing"])));
}

} // namespace

void run(const FitCommand& command, Console& console) {
    const Observer& observer = console.observer();
    layout::check_model_destination(command.output, command.force);
    web::check_page_destination(command.page, command.force);
    const std::optional<Table> table =
        command.factors ? std::optional{read_table(*command.factors, command.table, observer)} : std::nullopt;
    std::vector<layout::Layout> layouts;
    for (const std::filesystem::path& path : command.paths)
        append(layouts, layout::read_layouts(path, observer, layout::ratio_of(command.cell)));
    const layout::Sampling sampling{table ? &*table : nullptr, command.metrics == "stored", command.kept};
    const std::vector<layout::Observation> observations =
        layout::observe(std::move(layouts), sampling, observer);

    layout::Model model = layout::fit(observations, command.prior);
    model.has_stored_metrics = sampling.stored_metrics;
    model.credit = command.credit;
    const Json result = layout::fit_json(model, observations, command.seed);
    layout::save_model(model, command.output, command.force);
    if (command.page) web::save_page(web::page_of("layout", result), *command.page, command.force);
    if (command.json) {
        console.json(result);
        return;
    }
    console.line(fmt::format("Fitted {} and saved the model in {}", counted(observations.size(), "layout"),
                             command.output.string()));
    console.line();
    print_tests(result["tests"], console);
    console.line();
    result["validation"].is_null() ? console.line("They are too few to cross-validate.")
                                   : print_validation(result, console);
}

} // namespace chartlore::cli

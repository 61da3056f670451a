#include "cli/text/text.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

std::string metrics_text(const Json& metrics) {
    return fmt::format("MAR {:.2f}, WAAR {:.2f}, {}", metrics["mar"].get<double>(),
                       metrics["waar"].get<double>(), metrics["topology"].get<std::string>());
}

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

void print_layout_measure(const Json& /*options*/, const Result& result, Console& console) {
    const Json& sources = result.details["sources"];
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const Json& metrics = sources.size() == 1 ? result.json : result.json[i];
        console.line(fmt::format("{}{}: {}, {}", text_of(sources[i]["file"]),
                                 sources[i]["line"] == 0 ? "" : ":" + sources[i]["line"].dump(),
                                 counted(metrics["views"], "view"), metrics_text(metrics)));
    }
}

void print_layout_fit(const Json& options, const Result& result, Console& console) {
    console.line(fmt::format("Fitted {} and saved the model in {}", counted(result.json["layouts"], "layout"),
                             text_of(options["output"])));
    console.line();
    print_tests(result.json["tests"], console);
    console.line();
    if (result.json["validation"].is_null()) {
        console.line("They are too few to cross-validate.");
    } else {
        print_validation(result.json, console);
    }
}

void print_layout_show(const Json& /*options*/, const Result& result, Console& console) {
    const std::string credit = result.details["credit"];
    console.line(fmt::format("{} of the model's fit this.{}{}", counted(result.json["layouts"], "layout"),
                             credit.empty() ? "" : " ", credit));
    for (const auto& [metric, belief] : result.json.items()) {
        if (metric == "given" || !belief.is_object()) continue;
        console.line();
        console.line(fmt::format("{:<12}{:<26}pooled", metric, "posterior (95% interval)"));
        for (std::size_t bin = 0; bin < belief["pooled"]["bins"].size(); ++bin) {
            const Json& own = belief["posterior"]["bins"][bin];
            console.line(fmt::format("  {:<10}{:>6} ({:>5} to {:>5})   {:>6}", text_of(own["bin"]),
                                     percent(own["p"]), percent(own["interval"][0]),
                                     percent(own["interval"][1]),
                                     percent(belief["pooled"]["bins"][bin]["p"])));
        }
    }
}

void print_layout_check(const Json& /*options*/, const Result& result, Console& console) {
    const std::string file = result.details["file"];
    const double percentile = result.json["percentile"];
    console.line(percentile == 0
                     ? file + " is among the 5% least usual of layouts."
                     : fmt::format("{} is more usual than {:.0f}% of layouts.", file, 100 * percentile));
    const std::map<std::string, std::string> subjects{{"mar", "the largest view's share of the area"},
                                                      {"waar", "the average aspect ratio"},
                                                      {"topology", "the arrangement"},
                                                      {"shape", "the shape"},
                                                      {"share", "the area, over the mean,"}};
    const auto print = [&](const Json& remark, const std::string& owner) {
        console.line(fmt::format("  {:<9}{}{} is {}; typical is {}",
                                 contains(result.json["unusual"], remark) ? "unusual" : "usual",
                                 subjects.at(remark["subject"]), owner, text_of(remark["found"]),
                                 text_of(remark["typical"])));
    };
    for (const Json& remark : result.json["metrics"]) print(remark, "");
    for (const Json& remark : result.json["unusual"]) {
        if (remark.contains("view"))
            print(remark, " of " + text_of(result.details["views"][remark["view"].get<std::size_t>() - 1]));
    }
}

void print_layout_suggest(const Json& /*options*/, const Result& result, Console& console) {
    if (result.json.empty())
        console.line("Nothing fits: the grid is too coarse for these views and this focus.");
    for (std::size_t k = 0; const Json& suggestion : result.json) {
        const bool is_written = suggestion.contains("file");
        console.line(fmt::format("{}. score {:.1f}, {}{}", ++k, suggestion["score"].get<double>(),
                                 metrics_text(suggestion),
                                 is_written ? ": " + text_of(suggestion["file"]) : ""));
        if (is_written) continue;
        for (const Json& view : suggestion["views"]) {
            const auto size = [&](const char* key) { return view[key].get<double>(); };
            console.line(fmt::format("     {:<13}{:.4g} x {:.4g} at {:.4g}, {:.4g}{}", text_of(view["type"]),
                                     size("w"), size("h"), size("x"), size("y"),
                                     view.contains("name") ? "  " + text_of(view["name"]) : ""));
        }
    }
}

} // namespace chartlore::cli

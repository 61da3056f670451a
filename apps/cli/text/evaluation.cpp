#include "cli/text/text.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

std::string interval_text(const Json& estimate) {
    return fmt::format("{:>6}  ({:5.1f} to {:5.1f})", percent(estimate["accuracy"]),
                       100 * estimate["interval"][0].get<double>(),
                       100 * estimate["interval"][1].get<double>());
}

void print_accuracies(const Json& ours, const Json& theirs, Console& console) {
    const auto row = [&](std::string_view pairs, std::string_view own, std::string_view other,
                         std::string_view source) {
        console.line(
            fmt::format("{:>7}  {:<26}{:<{}}{}", pairs, own, other, theirs.is_null() ? 0 : 26, source));
    };
    const auto estimates = [&](const Json& own, const Json& other, std::string_view source) {
        row(fmt::to_string(fmt::group_digits(own["pairs"].get<std::size_t>())), interval_text(own),
            other.is_null() ? "" : interval_text(other), source);
    };
    row("Tested", "Learned (95% interval)", theirs.is_null() ? "" : "Against", "Source");
    estimates(ours, theirs, "All");
    if (member(ours, "by_source").size() == 1) return;
    for (const auto& [source, estimate] : member(ours, "by_source").items())
        estimates(estimate, member(member(theirs, "by_source"), source), "  " + source);
}

} // namespace

void print_eval(const Json& options, const Result& result, Console& console) {
    const Json& ours = result.json;
    const Json& theirs = member(ours, "against");
    print_accuracies(ours, theirs, console);
    console.line();
    console.line(fmt::format("Holdout accuracy over {}: {}, with {:.0f} rules on average.",
                             counted(ours["splits"], "split"), percent(ours["accuracy"]),
                             ours["rules"].get<double>()));
    if (const Json& first = member(ours, "examples_first"); !first.is_null())
        console.line(fmt::format("The chosen chart comes first for {} of {}. A tie counts in part.",
                                 percent(first["share"]), counted(first["of"], "example")));
    if (theirs.is_null()) return;
    console.line(fmt::format("{}, with {} weights: {}, with {:.0f} rules that have a weight.",
                             text_of(options["against"]),
                             options.value("keep_weights", false) ? "its own" : "relearned",
                             percent(theirs["accuracy"]), theirs["rules"].get<double>()));
    const Json& lead = member(ours, "difference");
    if (lead.is_null()) return;
    const auto points = [](const Json& share) { return 100 * share.get<double>(); };
    console.line(fmt::format(
        "Difference: {:+.1f} points ({:+.1f} to {:+.1f}), p = {:.2g} by the corrected paired t-test.",
        points(lead["mean"]), points(lead["interval"][0]), points(lead["interval"][1]),
        lead["p"].get<double>()));
}

void print_label(const Json& /*options*/, const Result& result, Console& console) {
    console.line(fmt::format("Open {} to judge the pairs. Each answer is saved in {}. Ctrl-C stops.",
                             text_of(result.json["address"]), text_of(result.json["labels"])));
}

} // namespace chartlore::cli

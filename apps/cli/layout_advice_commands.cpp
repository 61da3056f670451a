#include "cli/layout_commands.hpp"
#include "formats/vegalite/urls.hpp"
#include "layout/model_file.hpp"
#include "layout/read.hpp"
#include "layout/results.hpp"
#include "layout/sketch.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/json_source.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

namespace fs = std::filesystem;
using layout::Layout;

std::vector<Layout> layouts_in(const LayoutArguments& arguments, const Observer& observer) {
    return layout::read_layouts(arguments.paths.front(), observer, layout::ratio_of(arguments.cell));
}

Layout only_layout(const LayoutArguments& arguments, const Observer& observer) {
    std::vector<Layout> layouts = layouts_in(arguments, observer);
    if (layouts.size() > 1)
        throw InputError{{arguments.paths.front().string()},
                         "this has " + counted(layouts.size(), "layout"),
                         "give a file with one"};
    return std::move(layouts.front());
}

/// Loads the model that suits `subject`, and gives that the factors in the arguments.
layout::Model model_for(const ModelArguments& arguments, Layout& subject, const Observer& observer) {
    layout::Factors given;
    if (!arguments.coordination.empty())
        given["coordination"] = layout::level_of("coordination", arguments.coordination);
    for (const std::string& setting : arguments.given) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos)
            throw InputError{"--given " + excerpt(setting) + " has no value", "write FACTOR=VALUE"};
        given[setting.substr(0, equals)] =
            layout::level_of(setting.substr(0, equals), {setting.substr(equals + 1)});
    }
    return layout::model_for(subject, arguments.model, given, observer);
}

std::string metrics_text(const Json& metrics) {
    return fmt::format("MAR {:.2f}, WAAR {:.2f}, {}", metrics["mar"].get<double>(),
                       metrics["waar"].get<double>(), metrics["topology"].get<std::string>());
}

/// Earlier results may have been edited since, so numbering goes on after them.
std::string write_suggestion(const Json& result, const layout::Suggestion& suggestion, const Layout& subject,
                             std::string_view source, const fs::path& folder) {
    const char* native = subject.format == layout::Format::grafana ? ".grafana.json" : ".vl.json";
    const std::string stem = unused_stem(folder, "layout", {".json", ".svg", native});
    Json own{{"views", result["views"]}};
    own.update(Json(subject.factors));
    own.erase("cell");
    replace_file(stem + ".json", json_text(own));
    replace_file(stem + ".svg", layout::sketch_of(suggestion.views));
    if (!result.contains("spec")) return stem + ".json";
    Json spec = result["spec"];
    if (subject.format != layout::Format::grafana)
        vegalite::move_urls(spec, fs::path{subject.file}.parent_path(), folder);
    replace_file(stem + native, rewritten_json(source, spec));
    return stem + native;
}

} // namespace

void run(const MeasureCommand& command, Console& console) {
    const std::vector<Layout> layouts = layouts_in(command, console.observer());
    const Json results = mapped(layouts, layout::measure_json);
    if (command.json) console.json(layouts.size() == 1 ? results[0] : results);
    for (std::size_t i = 0; i < layouts.size() && !command.json; ++i) {
        console.line(fmt::format("{}{}: {}, {}", layouts[i].file,
                                 layouts[i].line == 0 ? "" : fmt::format(":{}", layouts[i].line),
                                 counted(layouts[i].views.size(), "view"), metrics_text(results[i])));
    }
}

void run(const ShowCommand& command, Console& console) {
    Layout subject;
    const layout::Model model = model_for(command, subject, console.observer());
    const Json result = layout::belief_json(model, subject.factors);
    if (command.json) {
        console.json(result);
        return;
    }
    console.line(fmt::format("{} of the model's fit this.{}{}", counted(result["layouts"], "layout"),
                             model.credit.empty() ? "" : " ", model.credit));
    for (const std::string_view metric : layout::metric_names) {
        console.line();
        console.line(fmt::format("{:<12}{:<26}pooled", metric, "posterior (95% interval)"));
        for (std::size_t bin = 0; bin < result[metric]["pooled"]["bins"].size(); ++bin) {
            const Json& own = result[metric]["posterior"]["bins"][bin];
            console.line(fmt::format("  {:<10}{:>6} ({:>5} to {:>5})   {:>6}", own["bin"].get<std::string>(),
                                     percent(own["p"]), percent(own["interval"][0]),
                                     percent(own["interval"][1]),
                                     percent(result[metric]["pooled"]["bins"][bin]["p"])));
        }
    }
}

void run(const CheckCommand& command, Console& console) {
    Layout subject = only_layout(command, console.observer());
    const layout::Model model = model_for(command, subject, console.observer());
    const layout::Verdict verdict = layout::check(subject, model);
    if (command.json) {
        console.json(layout::verdict_json(verdict, subject));
        return;
    }
    console.line(verdict.percentile == 0 ? subject.file + " is among the 5% least usual of layouts."
                                         : fmt::format("{} is more usual than {:.0f}% of layouts.",
                                                       subject.file, 100 * verdict.percentile));
    const std::map<std::string, std::string> subjects{{"mar", "the largest view's share of the area"},
                                                      {"waar", "the average aspect ratio"},
                                                      {"topology", "the arrangement"},
                                                      {"shape", "the shape"},
                                                      {"share", "the area, over the mean,"}};
    std::vector<layout::Remark> remarks = verdict.metrics;
    append(remarks, verdict.views);
    for (const layout::Remark& remark : remarks) {
        console.line(fmt::format("  {:<9}{}{} is {}; typical is {}",
                                 remark.is_unusual() ? "unusual" : "usual", subjects.at(remark.subject),
                                 remark.view ? " of " + layout::mention_of(subject, *remark.view) : "",
                                 remark.found, remark.typical));
    }
}

void run(const SuggestCommand& command, Console& console) {
    const bool has_file = !command.paths.empty();
    layout::Wish wish{has_file ? only_layout(command, console.observer())
                               : layout::layout_of_types(command.views)};
    if (command.viewport) wish.viewport = {0, 0, command.viewport->first, command.viewport->second};
    if (command.focus) wish.focus = layout::view_called(*command.focus, wish.layout);
    wish.count = command.count;
    const layout::Model model = model_for(command, wish.layout, console.observer());
    std::string text = has_file ? read_file(wish.layout.file) : "null";
    if (wish.layout.line != 0) text = std::string{split(text, '\n')[wish.layout.line - 1]};
    Json source = parse_json(text);
    if (source.is_array()) source = Json(source[0]);

    const std::vector<layout::Suggestion> suggestions = layout::suggest(wish, model);
    Json results = at_place({wish.layout.file}, [&] {
        return mapped(suggestions, [&](const layout::Suggestion& one) {
            return layout::suggestion_json(one, wish.layout, source);
        });
    });
    for (std::size_t k = 0; k < suggestions.size() && command.output; ++k)
        results[k]["file"] = write_suggestion(results[k], suggestions[k], wish.layout, text, *command.output);
    if (suggestions.empty()) console.refuse();
    if (command.json) {
        console.json(results);
        return;
    }
    if (suggestions.empty())
        console.line("Nothing fits: the grid is too coarse for these views and this focus.");
    for (std::size_t k = 0; k < suggestions.size(); ++k) {
        console.line(fmt::format("{}. score {:.1f}, {}{}", k + 1, suggestions[k].score,
                                 metrics_text(results[k]),
                                 command.output ? ": " + results[k]["file"].get<std::string>() : ""));
        for (const auto& [type, box, name, place, section] :
             command.output ? std::vector<layout::View>{} : suggestions[k].views)
            console.line(fmt::format("     {:<13}{:.4g} x {:.4g} at {:.4g}, {:.4g}{}", type, box.w, box.h,
                                     box.x, box.y, name.empty() ? "" : "  " + name));
    }
}

} // namespace chartlore::cli

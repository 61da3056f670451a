#include "advise/recommend/recommend.hpp"
#include "advise/recommend/summary.hpp"
#include "advise/score/suitability.hpp"
#include "engine/advice/charts.hpp"
#include "engine/advice/pictures.hpp"
#include "engine/advice/proposals.hpp"
#include "engine/call/definitions.hpp"
#include "engine/call/page.hpp"
#include "report/page.hpp"
#include "support/files.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

RecommendOptions recommend_options(const Call& call, const SharedTable& data, const Writer& writer) {
    const Arguments& arguments = call.arguments;
    RecommendOptions options{.fields = arguments.texts("fields"),
                             .task = arguments.optional("task"),
                             .count = arguments["k"],
                             .top = arguments.optional<std::size_t>("top")};
    for (const bool is_prohibition : {false, true}) {
        for (const std::string& text : arguments.texts(is_prohibition ? "forbid" : "require"))
            options.constraints.push_back(parse_constraint(text, is_prohibition, data.table));
    }
    if (!arguments.has("partial")) return options;
    const Call::JsonInput partial = call.json("partial");
    at_place(partial.at, [&] { (void)writer.constraints_of(partial.json, data.table); });
    options.partial = partial.json;
    return options;
}

Document chart_to_stay_near(const Call& call, const TablePtr& data, const Format& format) {
    Document near = ChartInputs{call, "near", data}.read(0);
    if (&near.format() == &format) return near;
    throw InputError{{near.name},
                     fmt::format("{} needs a {} spec", option("near"), format.name()),
                     "convert the chart first"};
}

void note_guesses(const std::vector<Recommendation>& charts, const Table& table, const Observer& observer) {
    std::set<std::string> shown;
    for (const Recommendation& one : charts) {
        for (const Entity& entity : one.presentation.chart.entities) {
            if (const auto field = value_of(entity, key_of(entity.kind, "field")))
                shown.insert(field->label());
        }
    }
    for (const Column& column : table.columns) {
        if (column.guess == Guess::none || !shown.contains(column.name)) continue;
        observer.notice(fmt::format("{} is taken for {}; if it is a quantity, give {}", column.name,
                                    column.guess == Guess::year ? "a year" : "an identifier",
                                    type_option(column.name, FieldType::number)));
    }
}

void check_charts_destination(const std::filesystem::path& output, const Call& call) {
    if (is_picture_name(output)) check_picture_destination(output, call.arguments["force"]);
    if (is_picture_name(output) && call.arguments.has("format"))
        throw InputError{fmt::format("{} is for a folder, and the output is one picture", option("format")),
                         "name a folder"};
    if (is_among(extension_of(output), ".pdf .jpg .jpeg .html") && !std::filesystem::is_directory(output))
        throw InputError{
            {output.string()},
            "charts are written into a folder, or the first as SVG or PNG",
            fmt::format("end the name in .svg, .png or a slash, or give {} for a page", option("html"))};
}

/// Returns the first of the files. Earlier results may have been edited since, so numbering goes on after
/// them.
std::string write_chart(const Recommendation& one, const Json& spec, const TablePtr& data,
                        const Format& format, const Call& call) {
    const std::vector<std::string> endings = mapped(
        call.arguments.has("format") ? call.arguments.texts("format") : std::vector{format.name()},
        [&](const std::string& name) { return name == format.name() ? format.extension() : "." + name; });
    std::vector<std::string> any_ending = endings;
    append(any_ending, std::array{format.extension(), std::string{".svg"}, std::string{".png"}});
    const std::string stem = unused_stem(*call.arguments.path("output"), "chart", any_ending);
    for (const std::string& ending : endings)
        replace_file(stem + ending, ending == format.extension()
                                        ? json_text(spec)
                                        : picture_of_proposal(one.spec, data, format, stem + ending, call));
    return stem + endings.front();
}

Json caption_of(const Recommendation& one) {
    Json json{{"cost", one.cost},
              {"summary", summary_of(one.presentation.chart, one.presentation.preparation)}};
    if (!one.presentation.caption.title.empty()) json["title"] = one.presentation.caption.title;
    if (!one.reason.empty()) json["reason"] = one.reason;
    for (const AppliedEdit& change : one.changes)
        json["edits"].push_back(
            {{"says", change.edit.says}, {"place", change.place}, {"patch", change.patch}});
    return json;
}

Result run_recommend(const Call& call) {
    check_page(call);
    const std::optional<std::filesystem::path> output = call.arguments.path("output");
    const bool is_one_picture = output && is_picture_name(*output);
    if (output) check_charts_destination(*output, call);
    const Recommender recommender = recommender_for(call);
    check_task(call.arguments.optional("task"), recommender.scorer);
    const Format& format = *recommender.format;
    const TablePtr data = call.table("table");
    RecommendOptions options = recommend_options(call, *data, *format.writer());
    std::optional<Document> near;
    if (call.arguments.has("near")) options.near = &near.emplace(chart_to_stay_near(call, data, format));

    Recommendations found = recommender.recommend(data, options);
    if (found.charts.empty())
        return {Json::array(), Result::Status::refused, {{"clash", call.spell(found.clash)}}};
    note_guesses(found.charts, data->table, call.observer);

    Result result{Json::array()};
    Json gallery; // which shares one copy of the rows
    const Attachment attachment{call.arguments.has("inline")
                                    ? std::nullopt
                                    : url_for(*data, is_one_picture ? "" : output.value_or("")),
                                call.arguments.has("no_rows"), !near};
    for (const Recommendation& one : found.charts) {
        Json json = caption_of(one);
        json["spec"] = one.spec;
        format.writer()->attach_table(json["spec"], *data, attachment);
        if (is_one_picture && result.json.empty()) {
            replace_file(*output, picture_of_proposal(one.spec, data, format, *output, call));
            json["file"] = output->string();
        } else if (output && !is_one_picture) {
            const std::string file = write_chart(one, json["spec"], data, format, call);
            json["file"] = file;
        }
        Json rows = std::exchange(json["spec"]["data"], 0);
        gallery.push_back(json);
        json["spec"]["data"] = std::move(rows);
        result.json.push_back(std::move(json));
    }
    result.page = [gallery, data, &format] { return report::gallery_of(gallery, format, data); };
    return with_page_saved(std::move(result), call);
}

} // namespace

Definition define::recommend() {
    using namespace options;
    return {
        {"recommend", "Propose the best charts for a table",
         "chartlore recommend examples/bakery.csv --field day --field loaves --forbid area",
         joined(
             {{table(),
               flagged(
                   "-f,--field",
                   repeated(value(
                       "fields", Type::text, "NAME",
                       "A column that each chart shows, up to seven; with none, the result is an overview"))),
               flagged("-k", number("k", RecommendOptions{}.count, 1, 200, "How many charts")), kb(),
               domain(), task(),
               number(
                   "top", nullptr, 0, 50,
                   "Show only so many values of a category, those that rank highest, or with 0 all (default: 20, if there are over 50)"),
               repeated(value(
                   "require", Type::text, "TERMS",
                   "What each chart must have, such as bar, price, x=price, price,log or channel=color,field=city")),
               repeated(value("forbid", Type::text, "TERMS", "The same, for what no chart may have")),
               flagged("--from",
                       value("partial", Type::json, "SPEC", "A partial Vega-Lite spec to complete")),
               excluding({"partial"}, value("near", Type::chart, "CHART",
                                            "A Vega-Lite chart to change as little as possible")),
               allow(),
               output(
                   "PATH",
                   "A folder for chart-1.vl.json and so on, after any that are there, or a .svg or .png file for the first chart"),
               needing("output", repeated(choice("format", {"vega-lite", "svg", "png"},
                                                 "What to write in that folder (default: vega-lite)"))),
               flag("inline", "Put the rows in the specs even if there are over 20,000"),
               excluding({"inline"}, no_rows())},
              page(),
              table_reading()})},
        run_recommend};
}

} // namespace chartlore

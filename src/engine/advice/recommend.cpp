#include "advise/recommend/recommend.hpp"
#include "advise/recommend/summary.hpp"
#include "advise/score/suitability.hpp"
#include "engine/advice/charts.hpp"
#include "engine/call/definitions.hpp"
#include "engine/call/page.hpp"
#include "report/page.hpp"
#include "support/files.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// The first that can write the charts of some domain.
const Format& proposal_format(const Formats& formats) {
    return **std::ranges::find_if(
        formats, [](const Format* format) { return format->writer() != nullptr && format->domain(); });
}

Recommender recommender_for(const Call& call) {
    const Format& format = proposal_format(call.resources.formats());
    const std::string kind = *format.domain();
    const KnowledgeBasePtr kb =
        call.arguments.has("kb") ? call.knowledge_base("kb") : call.resources.built_in(kind);
    check_kind(*kb, kind, fmt::format("a table is drawn as {} charts", kind));
    if (kb->kb().needs_drawing())
        call.observer.notice(
            "these rules were learned from drawn charts, and proposals are not drawn, so rules about what is seen cannot choose among them");
    const Scorer scorer = call.resources.scorer(kb, call.domain(kind));
    check_task(call.arguments.optional("task"), scorer);
    return {scorer, call.resources.search_space(scorer.domain), &format};
}

RecommendOptions recommend_options(const Call& call, const SharedTable& data, const Writer& writer) {
    const Arguments& arguments = call.arguments;
    RecommendOptions options{
        .fields = arguments.texts("fields"), .task = arguments.optional("task"), .count = arguments["k"]};
    if (!arguments.has("inline")) options.url = url_for(data, arguments.path("output").value_or(""));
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
        for (const Entity& entity : one.chart.entities) {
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

/// Earlier results may have been edited since, so numbering goes on after them.
std::string write_spec(const Json& spec, const std::filesystem::path& folder, const Format& format) {
    std::string path = unused_stem(folder, "chart", {format.extension()}) + format.extension();
    replace_file(path, json_text(spec));
    return path;
}

Json caption_of(const Recommendation& one) {
    Json json{{"cost", one.cost}, {"summary", summary_of(one.chart)}};
    for (const AppliedEdit& change : one.changes)
        json["edits"].push_back(
            {{"says", change.edit.says}, {"place", change.place}, {"patch", change.patch}});
    return json;
}

Result run_recommend(const Call& call) {
    check_page(call);
    const Recommender recommender = recommender_for(call);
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
    for (Recommendation& one : found.charts) {
        Json json = caption_of(one);
        const auto folder = call.arguments.path("output");
        const Json file = folder ? Json{{"file", write_spec(one.spec, *folder, format)}} : Json::object();
        Json rows = std::exchange(one.spec["data"], 0);
        json["spec"] = std::move(one.spec);
        json.update(file);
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
               repeated(value(
                   "require", Type::text, "TERMS",
                   "What each chart must have, such as bar, price, x=price, price,log or channel=color,field=city")),
               repeated(value("forbid", Type::text, "TERMS", "The same, for what no chart may have")),
               flagged("--from",
                       value("partial", Type::json, "SPEC", "A partial Vega-Lite spec to complete")),
               excluding({"partial"}, value("near", Type::chart, "CHART",
                                            "A Vega-Lite chart to change as little as possible")),
               allow(), output("FOLDER", "Write chart-1.vl.json and so on here, after any that are there"),
               flag("inline", "Put the rows in the specs even if there are over 20,000")},
              page(),
              table_reading()})},
        run_recommend};
}

} // namespace chartlore

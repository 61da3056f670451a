#include "advise/recommend.hpp"
#include "cli/chart_inputs.hpp"
#include "report/page.hpp"
#include "rules/load.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

namespace fs = std::filesystem;

/// Earlier results may have been edited since, so numbering goes on after them.
std::vector<std::string> write_specs(const std::vector<Recommendation>& charts, const fs::path& folder) {
    return mapped(charts, [&](const Recommendation& chart) {
        const std::string path = unused_stem(folder, "chart", {".vl.json"}) + ".vl.json";
        replace_file(path, json_text(chart.spec));
        return path;
    });
}

void print(const std::vector<Recommendation>& charts, const std::vector<std::string>& files,
           Console& console) {
    console.line("  cost  chart");
    for (std::size_t c = 0; c < charts.size(); ++c) {
        console.line(fmt::format("{:>6}  {}{}", charts[c].cost, files.empty() ? "" : files[c] + ": ",
                                 charts[c].summary));
        for (const Amendment& change : charts[c].changes)
            console.line(fmt::format("          edit at {}: {}", change.place, change.says));
    }
    if (files.empty())
        console.observer().notice("-o FOLDER writes these as Vega-Lite, and --json prints them");
}

void note_guesses(const std::vector<Recommendation>& charts, const Table& table, const Observer& observer) {
    for (const Column& column : table.columns) {
        const auto shows_it = [&](const Recommendation& chart) {
            return chart.summary.find(" " + column.name) != std::string::npos;
        };
        if (column.guess == Guess::none || std::ranges::none_of(charts, shows_it)) continue;
        observer.notice(fmt::format("{} is taken for {}; if it is a quantity, give {}", column.name,
                                    column.guess == Guess::year ? "a year" : "an identifier",
                                    type_option(column.name, FieldType::number)));
    }
}

} // namespace

void run(const RecommendCommand& command, Console& console) {
    const Observer& observer = console.observer();
    web::check_page_destination(command.page, command.force);
    const KnowledgeBase kb =
        command.kb ? load_knowledge_base(*command.kb, observer) : built_in_knowledge_base("general");
    if (command.task) check_task(command.task, kb, load_domain("general"));
    const auto data = read_store(command.path, command.table, observer);
    const Table& table = data->table;

    Request request{
        .fields = command.fields, .task = command.task, .count = command.count, .types = command.table.types};
    if (!command.inline_data) request.url = url_for(table, command.path, command.output.value_or(fs::path{}));
    for (const std::string& text : command.required)
        request.demands.push_back(parse_demand(text, false, table));
    for (const std::string& text : command.forbidden)
        request.demands.push_back(parse_demand(text, true, table));
    if (command.partial) {
        request.partial = read_json(*command.partial);
        at_place({command.partial->string()}, [&] { (void)demands_of(request.partial, table); });
    }
    std::vector<Document> near;
    if (command.near) {
        near = read_documents({.paths = {*command.near},
                               .table = command.table,
                               .task = command.task,
                               .allowed = command.allowed},
                              data, observer);
        request.near = &near.front();
    }

    const Recommendations found = recommend(data, request, kb);
    if (found.charts.empty()) {
        console.refuse();
        command.json ? observer.notice(found.clash) : console.line("Nothing fits: " + found.clash);
        if (command.json) console.json(Json::array());
        return;
    }
    note_guesses(found.charts, table, observer);
    const std::vector<std::string> files =
        command.output ? write_specs(found.charts, *command.output) : std::vector<std::string>{};
    Json results = mapped(found.charts, recommendation_json);
    for (std::size_t c = 0; c < files.size(); ++c) results[c]["file"] = files[c];
    if (command.page) web::save_page(web::gallery_of(results, data), *command.page, command.force);
    command.json ? console.json(results) : print(found.charts, files, console);
}

} // namespace chartlore::cli

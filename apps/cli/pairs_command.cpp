#include "advise/pairs.hpp"
#include "cli/chart_inputs.hpp"
#include "formats/vegalite/rows.hpp"
#include "formats/vegalite/urls.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

namespace fs = std::filesystem;

void check_output(const PairsCommand& command) {
    if (extension_of(command.output) != ".jsonl")
        throw InputError{
            {command.output.string()}, "pairs are written as JSON Lines", "end the name in .jsonl"};
    if (fs::exists(command.output) && !command.force)
        throw InputError{{command.output.string()},
                         "this exists, and may hold labels",
                         "name a new file, or give --force"};
}

void check_seed(const Document& document, const Judge& judge) {
    if (document.spec.is_null())
        throw InputError{"facts and layouts have no spec to edit",
                         "give a Vega-Lite or Gosling spec, or another JSON tree"};
    if (judge.conventions().edits.empty())
        throw InputError{fmt::format("the domain {} declares no edits", judge.conventions().domain.name),
                         "give --domain a folder with edits.json"};
    check_fields(document.reading);
}

} // namespace

void run(const PairsCommand& command, Console& console) {
    check_output(command);
    const Observer& observer = console.observer();
    const ChartArguments& arguments = command.charts;
    const auto data = table_of(arguments, observer);
    const fs::path folder = fs::absolute(command.output).parent_path();
    const KnowledgeBase no_rules;
    std::string lines;
    std::map<std::string, std::size_t> by_source;
    std::size_t total = 0;
    for (const Document& document : read_documents(arguments, data, observer)) {
        const Judge judge{no_rules, load_conventions(command.domain.value_or(domain_of(document)))};
        at_place({document.name}, [&] { check_seed(document, judge); });
        std::vector<MadePair> pairs = make_pairs(document, judge, command.options);
        if (pairs.empty()) observer.notice(document.name + ": no edit of its domain makes a pair");
        for (MadePair& pair : pairs) {
            for (Json* spec : {&pair.before, &pair.after}) {
                if (document.grammar != Grammar::vega_lite) continue;
                vegalite::move_urls(*spec, fs::path{document.name}.parent_path(), folder);
                if (!data) continue;
                const std::string url = fs::proximate(*arguments.data, folder).generic_string();
                vegalite::attach_data(*spec, data->table,
                                      data->table.is_plain ? std::optional{url} : std::nullopt,
                                      arguments.table.types);
            }
            Json json =
                pair_json(pair, fs::proximate(document.name, folder).generic_string(), document.statistics);
            if (arguments.task) json["task"] = *arguments.task;
            ++by_source[json["source"]];
            lines += json.dump() + '\n';
            observer.progress("Making pairs", ++total, 0);
        }
    }
    if (total == 0) console.refuse();
    if (total > 0) replace_file(command.output, lines);
    if (command.json) {
        console.json({{"pairs", total}, {"sources", by_source}});
        return;
    }
    console.line(total == 0 ? "No pair could be made."
                            : fmt::format("Wrote {} to {}", counted(total, "pair"), command.output.string()));
    for (const auto& [source, count] : by_source) console.line(fmt::format("{:>6}  {}", count, source));
}

} // namespace chartlore::cli

#include "cli/advice_commands.hpp"
#include "cli/commands.hpp"

namespace chartlore::cli {
namespace {

void add_table(CLI::App& app, std::filesystem::path& path, TableOptions& table) {
    app.add_option("TABLE", path, "A CSV, JSON, Parquet, Arrow or .xlsx file, or - for standard input")
        ->required()
        ->type_name("");
    add_table_options(app, table);
}

void add_task(CLI::App& app, std::optional<std::string>& task) {
    app.add_option("--task", task,
                   "What the reader is to do: value or summary; in genomics identify, compare or overview")
        ->type_name("T");
}

void add_kb(CLI::App& app, std::optional<std::filesystem::path>& kb) {
    app.add_option("--kb", kb,
                   "A knowledge base's folder, or a built-in's name (default: the one for the grammar)")
        ->type_name("KB");
}

CLI::Option* add_charts(CLI::App& app, ChartArguments& charts) {
    app.add_option("--data", charts.data, "The table to show, in place of the chart's own data")
        ->type_name("TABLE");
    app.add_option("--stats", charts.statistics, "What is known of a Gosling spec's data")->type_name("FILE");
    add_task(app, charts.task);
    add_allow(app, charts.allowed);
    add_table_options(app, charts.table);
    return app
        .add_option("CHART", charts.paths, "A Vega-Lite or Gosling spec, Draco's facts, or any JSON tree")
        ->required()
        ->type_name("");
}

CLI::Option* add_judging(CLI::App& app, JudgeArguments& arguments) {
    add_kb(app, arguments.kb);
    app.add_option("--domain", arguments.domain,
                   "The domain whose hard rules and edits apply (default: inferred)")
        ->type_name("D");
    add_json(app, arguments.json);
    return add_charts(app, arguments.charts);
}

void add_recommend(Commands& commands) {
    auto [app, command] = commands.add<RecommendCommand>(
        "recommend", "Propose the best charts for a table",
        "chartlore recommend examples/bakery.csv --field day --field loaves --forbid area");
    add_table(app, command.path, command.table);
    add_list(app, "-f,--field", command.fields, "A column to show; with none, the result is an overview")
        ->type_name("NAME");
    add_number(app, "-k", command.count, "How many charts", 1, 200);
    add_kb(app, command.kb);
    add_task(app, command.task);
    add_list(app, "--require", command.required,
             "Such as bar, price, x=price, price,log or channel=color,field=city")
        ->type_name("TERMS");
    add_list(app, "--forbid", command.forbidden, "The same, for what no chart may have")->type_name("TERMS");
    auto* partial =
        app.add_option("--from", command.partial, "A partial Vega-Lite spec to complete")->type_name("SPEC");
    app.add_option("--near", command.near, "A Vega-Lite chart to change as little as possible")
        ->type_name("CHART")
        ->excludes(partial);
    add_allow(app, command.allowed);
    app.add_option("-o,--output", command.output, "A folder to write the specs in")->type_name("FOLDER");
    add_page(app, command.page, command.force);
    app.add_flag("--inline", command.inline_data, "Put the rows in the specs even if there are very many");
    add_json(app, command.json);
}

void add_lint(Commands& commands) {
    auto [app, command] =
        commands.add<LintCommand>("lint", "Find what is wrong or weak in charts, and how to mend it",
                                  "chartlore lint examples/loaves-by-day.vl.json");
    add_judging(app, command);
    add_number(app, "--soft", command.max_soft, "At most this many soft findings for a chart", 0, 100);
    auto* fix = app.add_flag("--fix", command.fix, "Print the mended spec");
    app.add_option("-o,--output", command.output, "Write it to this file instead")
        ->type_name("FILE")
        ->needs(fix);
    add_force(app, command.force);
    app.final_callback([&output = command.output] {
        if (output == "-") output.reset();
    });
}

void add_pairs(Commands& commands) {
    auto [app, command] =
        commands.add<PairsCommand>("pairs", "Make pairs of charts that are one edit apart",
                                   "chartlore pairs examples/peaks.gos.json -o pairs.jsonl");
    add_charts(app, command.charts);
    app.add_option("-o,--output", command.output, "The .jsonl file to write")
        ->required()
        ->type_name("CORPUS");
    app.add_flag("--force", command.force, "Replace that file if it exists");
    app.add_option("--domain", command.domain, "The domain whose edits to make (default: inferred)")
        ->type_name("D");
    add_number(app, "--count", command.options.count, "At most this many pairs for each chart", 1, 10'000);
    add_number(app, "--depth", command.options.depth, "At most this many edits from the chart", 1, 10);
    app.add_flag("--labelled-only", command.options.labelled_only, "Leave out pairs that no guidance ranks");
    add_number(app, "--seed", command.options.seed, "Seeds the choice among edits", 0, 1e19);
    add_json(app, command.json);
}

} // namespace

void add_advice_commands(Commands& commands) {
    add_recommend(commands);
    add_lint(commands);
    add_pairs(commands);

    auto [rank, ranking] = commands.add<RankCommand>(
        "rank", "Order charts by cost, the best first",
        "chartlore rank examples/loaves-by-day.vl.json examples/loaves-as-colour.vl.json");
    add_judging(rank, ranking);

    auto [explain, explaining] = commands.add<ExplainCommand>(
        "explain", "Show the rules behind a chart's cost, or what separates two charts",
        "chartlore explain examples/loaves-by-day.vl.json");
    add_judging(explain, explaining)->expected(1, 2);
    add_page(explain, explaining.page, explaining.force);

    auto [schema, describing] =
        commands.add<SchemaCommand>("schema", "Show a table's fields, their types and statistics",
                                    "chartlore schema examples/bakery.csv");
    add_table(schema, describing.path, describing.table);
    add_json(schema, describing.json);

    auto [convert, converting] =
        commands.add<ConvertCommand>("convert", "Turn a chart into Draco's facts or Vega-Lite",
                                     "chartlore convert examples/loaves-by-day.vl.json --to facts");
    add_charts(convert, converting.charts)->expected(1);
    convert.add_option("--to", converting.to, "The form to print")
        ->required()
        ->check(CLI::IsMember({"facts", "vega-lite"}))
        ->type_name("FORM");
    add_json(convert, converting.json);
}

} // namespace chartlore::cli

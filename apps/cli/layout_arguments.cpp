#include "cli/commands.hpp"
#include "cli/layout_commands.hpp"

namespace chartlore::cli {
namespace {

CLI::Option* add_layouts(CLI::App& app, LayoutArguments& arguments, const std::string& name) {
    app.add_option("--cell", arguments.cell, "The shape of the grid's cells, as in 80:38 (default: square)")
        ->type_name("W:H");
    add_json(app, arguments.json);
    return app
        .add_option(name, arguments.paths, "Layout JSON, an MV data set file, Grafana, Vega-Lite or Gosling")
        ->type_name("");
}

void add_model(CLI::App& app, ModelArguments& arguments) {
    app.add_option("--model", arguments.model,
                   "A file, mv or dashboards (default: dashboards for Grafana, or else mv)")
        ->type_name("MODEL");
    add_list(app, "--coordination", arguments.coordination,
             "The purpose: exploration, comparison or focus+context")
        ->type_name("C");
    add_list(app, "--given", arguments.given, "Any other factor, such as continent=Asia or has_map=yes")
        ->type_name("FACTOR=VALUE");
}

void add_fit(Commands& commands, CLI::App* family) {
    auto [app, command] =
        commands.add<FitCommand>("fit", "Fit a model to layouts, and test which factors matter",
                                 "chartlore layout fit examples/layouts/samples.jsonl -o model.json", family);
    add_layouts(app, command, "LAYOUTS")->required();
    app.add_option("-o,--output", command.output, "The JSON file to save it in")
        ->required()
        ->type_name("MODEL");
    app.add_option("--factors", command.factors, "A table with further factors of each layout")
        ->type_name("TABLE");
    add_list(app, "--by", command.kept, "Keep only these factors")->type_name("FACTOR");
    app.add_option("--metrics", command.metrics, "measured, or stored in the table")
        ->check(CLI::IsMember({"measured", "stored"}))
        ->type_name("M");
    add_number(app, "--prior", command.prior, "The Dirichlet prior's alpha for each bin", 1e-3, 1e6);
    add_page(app, command.page, command.force);
    add_table_options(app, command.table);
    app.add_option("--credit", command.credit, "Whose data it is, to be saved in the model");
    add_number(app, "--seed", command.seed, "Seeds the folds and permutations", 0, 1e19);
}

void add_suggest(Commands& commands, CLI::App* family) {
    auto [app, command] = commands.add<SuggestCommand>(
        "suggest", "Propose arrangements of some views",
        "chartlore layout suggest --view map --view line --view bar --view table --focus map", family);
    auto* file = add_layouts(app, command, "FILE")->expected(0, 1);
    add_list(app, "--view", command.views, "A view's type, in place of a file")
        ->type_name("TYPE")
        ->delimiter(',')
        ->excludes(file);
    app.add_option("--viewport", command.viewport, "The room to fill (default: the file's, or 1600x900)")
        ->delimiter('x')
        ->check(between(1e-3, 1e9))
        ->type_name("WxH");
    app.add_option("--focus", command.focus, "The view to make largest: its number, name or type")
        ->type_name("VIEW");
    add_number(app, "-k", command.count, "How many arrangements", 1, 100);
    app.add_option("-o,--output", command.output, "A folder to write them in, with sketches")
        ->type_name("FOLDER");
    add_model(app, command);
}

} // namespace

void add_layout_commands(Commands& commands) {
    const char* example = "chartlore layout check examples/layouts/squeezed.json";
    CLI::App* family =
        commands.add_family("layout", "Measure, model, check and suggest multi-view layouts", example);

    auto [measure, measuring] =
        commands.add<MeasureCommand>("measure", "Print a layout's metrics",
                                     "chartlore layout measure examples/layouts/squeezed.json", family);
    add_layouts(measure, measuring, "FILE")->required()->expected(1);
    add_fit(commands, family);

    auto [show, showing] = commands.add<ShowCommand>(
        "show", "Print a model's distributions, given some factors",
        "chartlore layout show --coordination comparison --given has_line=yes", family);
    add_model(show, showing);
    add_json(show, showing.json);

    auto [check, checking] = commands.add<CheckCommand>(
        "check", "Say how usual a layout is, and what is typical", example, family);
    add_layouts(check, checking, "FILE")->required()->expected(1);
    add_model(check, checking);
    add_suggest(commands, family);
}

} // namespace chartlore::cli

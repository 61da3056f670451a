#include "advise/dashboard/dashboard.hpp"

#include "advise/recommend/summary.hpp"
#include "engine/advice/charts.hpp"
#include "engine/advice/pictures.hpp"
#include "engine/advice/proposals.hpp"
#include "engine/call/definitions.hpp"
#include "engine/call/page.hpp"
#include "layout/model/model_file.hpp"
#include "report/page.hpp"
#include "support/files.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

DashboardOptions dashboard_options(const Call& call, const SharedTable& data) {
    const Arguments& arguments = call.arguments;
    DashboardOptions options{addresses_of(data.table.columns), arguments["k"]};
    if (arguments.has("fields")) options.columns.clear();
    for (const std::string& name : arguments.texts("fields")) {
        if (const Column* column = &column_called(name, data.table); !contains(options.columns, column))
            options.columns.push_back(column);
    }
    if (arguments.has("viewport"))
        options.size = {arguments["viewport"][0].get<int>(), arguments["viewport"][1].get<int>()};
    const std::string file =
        data.path && *data.path != "-" ? data.origin.substr(0, data.origin.find('.')) : "";
    options.title = arguments.optional("title").value_or(
        file.empty() ? "Overview" : capitalised(readable(replaced(file, "-", " "))));
    return options;
}

void check_dashboard_destination(const std::filesystem::path& output, bool force) {
    if (is_picture_name(output)) {
        check_picture_destination(output, force);
    } else if (extension_of(output) != ".json") {
        throw InputError{
            {output.string()},
            "a dashboard is written as Vega-Lite, SVG or PNG",
            fmt::format("end the name in .json, .svg or .png, or give {} for a page", option("html"))};
    } else if (!force) {
        check_replaceable(output, "dashboard that Chartlore wrote", [&] {
            return start_of_file(output, 1024).find(dashboard_description) != std::string::npos;
        });
    }
}

Json views_json(const ProposedDashboard& proposed) {
    return mapped(indices(proposed.charts.size()), [&](std::size_t v) {
        const Presentation& presentation = proposed.charts[v].presentation;
        const auto [x, y, w, h] = proposed.dashboard.views[v].box;
        return Json{{"title", presentation.caption.title},
                    {"summary", summary_of(presentation.chart, presentation.preparation)},
                    {"reason", proposed.charts[v].reason},
                    {"x", std::lround(x)},
                    {"y", std::lround(y)},
                    {"w", std::lround(w)},
                    {"h", std::lround(h)}};
    });
}

Result run_dashboard(const Call& call) {
    const std::optional<std::filesystem::path> output = call.arguments.path("output");
    check_page(call);
    if (output) check_dashboard_destination(*output, call.arguments["force"]);
    const Recommender recommender = recommender_for(call);
    const layout::Model model = layout::load_model(call.arguments["model"]);
    const TablePtr data = call.table("table");
    const ProposedDashboard proposed =
        propose_dashboard(data, dashboard_options(call, *data), recommender, model);
    if (proposed.charts.empty())
        return {Json::object(),
                Result::Status::refused,
                {{"clash", call.spell(fmt::format(
                               "no chart of these columns keeps the rules and fits the room; try a larger {}",
                               option("viewport")))}}};

    const Format& format = *recommender.format;
    Json spec = format.writer()->present_all(proposed.dashboard);
    Result result{{{"views", views_json(proposed)}, {"spec", spec}}};
    format.writer()->attach_table(result.json["spec"], *data,
                                  {.is_by_name = call.arguments.has("no_rows"), .is_proposal = true});
    if (output) {
        replace_file(*output, is_picture_name(*output)
                                  ? picture_of_proposal(spec, data, format, *output, call)
                                  : json_text(result.json["spec"]));
        result.json["file"] = output->string();
    }
    spec["data"] = 0;
    result.page = [spec, views = result.json["views"], data, &format] {
        report::Pictures pictures;
        pictures.add({}, {&format, spec.dump(), {data}});
        return report::page_of("dashboard", views, pictures);
    };
    return with_page_saved(std::move(result), call);
}

Option screen_option() {
    const Extent usual = DashboardOptions{}.size;
    Option viewport = options::value(
        "viewport", Option::Type::size, "WxH",
        fmt::format("The room to fill, in pixels (default: {}x{})", usual.width, usual.height));
    viewport.least = 400;
    viewport.most = 8000;
    return viewport;
}

} // namespace

Definition define::dashboard() {
    using namespace options;
    return {{"dashboard", "Make a dashboard of linked charts for a table",
             "chartlore dashboard examples/bakery.csv --html bakery.html",
             joined({{table(),
                      flagged("-f,--field", repeated(value("fields", Type::text, "NAME",
                                                           "A column that it may show (default: all)"))),
                      flagged("-k", number("k", DashboardOptions{}.views, 1, 12, "The most charts")),
                      value("title", Type::text, "TEXT", "Its heading (default: from the file's name)"),
                      screen_option(), kb(), domain(),
                      defaulting("mv", value("model", Type::path, "MODEL",
                                             "The layout model: a file, mv or dashboards")),
                      output("FILE",
                             "Write it here as Vega-Lite, or as a picture if the name ends in .svg or .png"),
                      no_rows()},
                     page(),
                     table_reading()})},
            run_dashboard};
}

} // namespace chartlore

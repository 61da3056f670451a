#include "engine/advice/charts.hpp"
#include "engine/advice/pictures.hpp"
#include "engine/call/definitions.hpp"
#include "engine/lint/project.hpp"
#include "support/files.hpp"
#include "support/option.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

Document chart_to_draw(const Call& call) {
    const Json& chart = call.arguments["chart"];
    const std::filesystem::path path = is_path(chart) ? chart.get<std::string>() : ".";
    Projects projects{std::nullopt};
    ChartReader reader =
        reader_for(call, {path}, projects.around(path.parent_path()).allowed, call.table("data"), true);
    return is_path(chart) ? reader.open(path) : document_of(chart, "the chart", reader);
}

Result run_draw(const Call& call) {
    std::optional<std::filesystem::path> output = call.arguments.path("output");
    if (output == "-") output.reset();
    if (output) check_picture_destination(*output, call.arguments["force"]);
    const draw::Picture::Kind kind = picture_kind_for(output.value_or(""));
    const Document document = chart_to_draw(call);
    if (!document.renderer)
        throw InputError{{document.name},
                         "only Vega-Lite specs can be drawn",
                         "convert Draco's facts with " + option("to", "vega-lite") +
                             ", or see the chart on the page of `explain`"};
    const Observer named{[&](const std::string& text) { call.observer.notice(document.name + ": " + text); }};
    const draw::Picture picture = at_place({document.name}, [&] {
        return document.renderer->picture(document.outline, kind, call.arguments["scale"], named);
    });
    Json json{{"width", std::lround(picture.width)}, {"height", std::lround(picture.height)}};
    if (output) replace_file(*output, picture.bytes);
    json[output ? "file" : "svg"] = output ? output->string() : picture.bytes;
    return {json};
}

} // namespace

Definition define::draw() {
    using namespace options;
    return {
        {"draw", "Draw a Vega-Lite chart as SVG or PNG",
         "chartlore draw examples/loaves-by-day.vl.json -o loaves.png",
         joined({{positional("chart", Type::chart, "CHART", "A Vega-Lite spec, or - for standard input"),
                  used(Use::required_by_command,
                       output("FILE", "The .svg or .png file to write, or - for SVG on standard output")),
                  number("scale", 2.0, 0.1, 10, "A PNG's pixels to each of the chart's"),
                  value("data", Type::table, "TABLE", "The table to show, in place of the chart's own data"),
                  allow(), force()},
                 table_reading()})},
        run_draw};
}

} // namespace chartlore

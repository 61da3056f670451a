#include "chart/facts.hpp"
#include "cli/chart_inputs.hpp"
#include "formats/vegalite/export.hpp"
#include "formats/vegalite/rows.hpp"
#include "support/error.hpp"
#include "support/sequence.hpp"

namespace chartlore::cli {
namespace {

/// A spec keeps all that it says, and is told what Vega-Lite would assume.
Json with_defaults(const Document& document) {
    Json spec = document.spec;
    for (Json defaults; const auto& [place, unsaid] : document.defaults) {
        Json& stated = spec[Json::json_pointer{place}];
        defaults = unsaid;
        if (stated.value("bin", Json{}) == true) stated["bin"] = defaults["bin"];
        defaults.update(stated, true);
        stated.update(defaults);
    }
    return spec;
}

} // namespace

void run(const ConvertCommand& command, Console& console) {
    const ChartArguments& arguments = command.charts;
    const auto data = table_of(arguments, console.observer());
    const Document document = read_documents(arguments, data, console.observer()).front();
    const Chart& chart = document.reading.chart;
    at_place({document.name}, [&] { check_fields(document.reading); });
    if (command.to == "facts") {
        command.json ? console.json(mapped(facts_of(chart), fact_text)) : console.text(facts_text(chart));
        return;
    }
    if (document.grammar == Grammar::gosling)
        throw InputError{{document.name}, "Vega-Lite cannot draw a Gosling spec", "convert it --to facts"};
    const bool is_spec = document.grammar == Grammar::vega_lite;
    Json spec =
        is_spec ? with_defaults(document)
                : at_place({document.name}, [&] { return vegalite::export_spec(chart, console.observer()); });
    if (data)
        vegalite::attach_data(spec, data->table, url_for(data->table, *arguments.data, {}),
                              arguments.table.types);
    if (!data && !is_spec) vegalite::describe_data(spec, chart);
    console.json(spec);
}

} // namespace chartlore::cli

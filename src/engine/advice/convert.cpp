#include "engine/advice/charts.hpp"
#include "engine/call/definitions.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

const Format& target_of(const Call& call) {
    const std::string name = call.arguments["to"];
    std::vector<std::string> names{"facts"};
    for (const Format* format : call.resources.formats()) {
        if (format->writer() == nullptr) continue;
        if (format->name() == name) return *format;
        names.push_back(format->name());
    }
    throw InputError{
        {.part = option("to")}, "this cannot be " + excerpt(name), "give " + listed(names, "or")};
}

Json spec_in(const Format& target, const Document& document, const TablePtr& data, const Observer& observer) {
    const Format& source = document.format();
    if (source.domain() && source.domain() != target.domain())
        throw InputError{fmt::format("{} cannot draw a {} spec", target.name(), source.name()),
                         "convert it with " + option("to", "facts")};
    const Writer& writer = *target.writer();
    Json spec =
        &source == &target ? writer.with_defaults(document) : writer.write(document.reading.chart, observer);
    if (data) writer.attach_table(spec, *data, {url_for(*data, {})});
    if (!data && &source != &target) writer.describe_data(spec, document.reading.chart);
    return spec;
}

Result run_convert(const Call& call) {
    const Format* target = call.arguments["to"] == "facts" ? nullptr : &target_of(call);
    const TablePtr data = call.table("data");
    const Document document =
        std::move(ChartInputs{call, "chart", data, call.arguments["draw"]}.read_all().front());
    return {at_place({document.name}, [&]() -> Json {
        check_fields(document.reading);
        if (target == nullptr) return mapped(facts_of(document.reading.chart), fact_text);
        return spec_in(*target, document, data, call.observer);
    })};
}

} // namespace

Definition define::convert() {
    using namespace options;
    return {{"convert", "Turn a chart into Draco's facts or Vega-Lite",
             "chartlore convert examples/loaves-by-day.vl.json --to facts",
             joined({charts(1),
                     {used(Use::required,
                           value("to", Type::text, "FORM", "The form to give: facts or vega-lite")),
                      flag("draw", "Draw it, and add what is seen to its facts")}})},
            run_convert};
}

} // namespace chartlore

#include "engine/layout/layouts.hpp"

#include "layout/model/model_file.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore {

Option options::layout_source(const std::string& name, const std::string& flag, std::size_t most) {
    return positional(name, Type::layout, flag,
                      "Layout JSON, an MV data set file, Grafana, Vega-Lite or Gosling", most);
}

Option options::cell() {
    return value("cell", Type::text, "W:H", "The shape of the grid's cells, as in 80:38 (default: square)");
}

options::Options options::layout_model() {
    return {value("model", Type::path, "MODEL",
                  "A file, mv or dashboards (default: dashboards for Grafana, or else mv)"),
            repeated(value("coordination", Type::text, "C",
                           "The purpose: exploration, comparison or focus+context")),
            value("given", Type::settings, "FACTOR=VALUE",
                  "Any other factor, such as continent=Asia or has_map=yes")};
}

std::vector<LayoutDocument> layouts_in(const Json& source, const Call& call) {
    const LayoutReader reader{call.observer, layout::ratio_of(call.arguments.optional("cell").value_or("1")),
                              call.resources.formats()};
    return source.is_string() ? reader.open(source.get<std::string>()) : std::vector{reader.read(source)};
}

LayoutDocument only_layout(const Call& call) {
    std::vector<LayoutDocument> documents = layouts_in(call.arguments["layout"], call);
    if (documents.size() == 1) return std::move(documents.front());
    throw InputError{{call.arguments["layout"].get<std::string>()},
                     "this has " + counted(documents.size(), "layout"),
                     "give a file with one"};
}

layout::Model model_for(layout::Layout& subject, const Call& call) {
    layout::Factors given;
    if (call.arguments.has("coordination"))
        given["coordination"] = layout::level_of("coordination", call.arguments.texts("coordination"));
    for (const auto& [factor, words] : call.arguments["given"].items())
        given[factor] = layout::level_of(factor, mapped(JsonView{words}.items(), &JsonView::text));
    return layout::model_for(subject, call.arguments.optional("model"), given, call.observer);
}

} // namespace chartlore

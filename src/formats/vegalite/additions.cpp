#include "formats/vegalite/additions.hpp"

#include "formats/vegalite/vocabulary.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {
namespace {

std::vector<Json> definitions_of(const Column& column) {
    const std::string field = column.is_nested() ? column.name : escaped_field(column.name);
    const auto as = [&](const char* type) { return Json{{"field", field}, {"type", type}}; };
    if (column.type == FieldType::datetime) return {as("temporal")};
    if (column.guess == Guess::year) return {as("ordinal")};
    if (meaning_of(column) != FieldType::number) return {as("nominal")};
    return {as("quantitative"), as("ordinal"),
            Json{{"field", field}, {"type", "quantitative"}, {"aggregate", "mean"}}};
}

} // namespace

std::vector<PlacedEdit> additions_of(const Column& column, const Json& outline, const Reading& reading) {
    std::map<std::string, bool> has_points; // by the place of a mark's encoding
    for (const Entity& entity : reading.chart.entities) {
        if (entity.kind.label() != "mark") continue;
        const std::string& place = reading.places.at(entity.id);
        has_points[place.substr(0, place.rfind("/mark")) + "/encoding"] =
            value_of(entity, key_of(entity.kind, "type")) == Term::text("point");
    }
    std::vector<PlacedEdit> edits;
    for (const auto& [place, is_point] : has_points) {
        const Json taken = outline.value(Json::json_pointer{place}, Json::object());
        for (const std::string channel : {"x", "y", "color", "size", "shape", "column", "row", "detail"}) {
            if (channel == "size" && !is_point) continue;
            const bool is_panel = channel == "column" || channel == "row";
            if (taken.contains(channel) ||
                (is_panel && (place.find("/layer") != std::string::npos || taken.contains("facet"))))
                continue;
            for (const Json& definition : definitions_of(column)) {
                const bool is_continuous =
                    definition["type"] == "quantitative" || definition["type"] == "temporal";
                if (is_continuous && (is_panel || channel == "shape" || channel == "detail")) continue;
                const std::string says =
                    fmt::format("show {}{} as {}", definition.contains("aggregate") ? "the mean of " : "",
                                excerpt(column.name), channel);
                edits.push_back({{.says = says, .steps = {{"merge", {{channel, definition}}}}}, place});
            }
        }
    }
    return edits;
}

} // namespace chartlore::vegalite

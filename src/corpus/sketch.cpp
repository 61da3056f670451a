#include "corpus/sketch.hpp"

#include "support/text.hpp"

namespace chartlore {
namespace {

std::string property(const Entity& entity, std::string_view name) {
    return value_of(entity, key_of(entity.kind, name)).value_or(Term::string("")).label();
}

Sketch::Part part_of(const Entity& shown, const std::string& field, const Chart& chart) {
    Sketch::Part part{property(shown, "channel"), "count"};
    const auto note = [&](std::size_t rank, bool holds, const char* word) {
        if (holds) part.treatments.at(rank).insert(word);
    };
    note(0, !property(shown, "aggregate").empty(), "summary");
    note(0, !property(shown, "binning").empty(), "bins");
    note(1, !property(shown, "grouped").empty(), "grouped");
    for (const Entity& other : chart.entities) {
        if (other.kind.label() == "field" && property(other, "name") == field)
            part.type = property(other, "type") == "boolean" ? "string" : property(other, "type");
        if (other.kind.label() != "scale" || property(other, "channel") != part.channel) continue;
        note(1, is_among(property(other, "type"), "ordinal categorical"), "discrete");
        note(1, is_among(property(other, "type"), "log symlog"), "log");
        note(2, !property(other, "zero").empty(), "zero");
    }
    return part;
}

} // namespace

std::optional<Sketch> sketch_of(const Chart& chart) {
    const auto is_mark = [](const Entity& entity) {
        return entity.kind.label() == "mark" && property(entity, "overlay").empty();
    };
    if (std::ranges::count_if(chart.entities, is_mark) != 1) return std::nullopt;
    const Entity& mark = *std::ranges::find_if(chart.entities, is_mark);
    const bool is_polar = property(chart.entities[mark.parent], "coordinates") == "polar";
    Sketch sketch{is_polar && property(mark, "type") == "bar" ? "arc" : property(mark, "type")};
    for (const char* channel : {"x", "y", "row", "col", "color", "size", "shape", "detail"}) {
        for (const Entity& shown : chart.entities) {
            if (!is_among(shown.kind.label(), "encoding facet") || property(shown, "channel") != channel ||
                !property(chart.entities[shown.parent], "overlay").empty())
                continue;
            const std::string field = property(shown, "aggregate") == "count" ? "" : property(shown, "field");
            sketch.parts.try_emplace(field, part_of(shown, field, chart));
        }
    }
    return sketch;
}

} // namespace chartlore

#include "advise/recommend/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace chartlore {
namespace {

/// Empty if the entity has no such property.
std::string text_of(const Entity& entity, std::string_view property) {
    const std::optional<Term> value = value_of(entity, key_of(entity.kind, property));
    return value ? value->label() : "";
}

std::string mark_name(const Entity& mark, const Chart& chart) {
    const std::string type = text_of(mark, "type");
    return type == "bar" && text_of(chart.entities[mark.parent], "coordinates") == "polar" ? "arc" : type;
}

/// What an encoding or a facet shows.
std::string shown_by(const Entity& entity) {
    const std::string field = text_of(entity, "field");
    const std::string aggregate = text_of(entity, "aggregate");
    const std::string time_unit = text_of(entity, "time_unit");
    std::string shown = field.empty() ? "count" : field;
    if (!field.empty() && !aggregate.empty()) shown = fmt::format("{} of {}", aggregate, field);
    if (!text_of(entity, "binning").empty()) shown += time_unit.empty() ? " in bins" : " by " + time_unit;
    if (!text_of(entity, "grouped").empty()) shown += " side by side";
    return shown;
}

} // namespace

std::string summary_of(const Chart& chart) {
    std::vector<std::string> marks;
    std::vector<std::string> axes;
    std::vector<std::string> others;
    for (const Entity& entity : chart.entities) {
        if (entity.kind.label() == "mark") marks.push_back(mark_name(entity, chart));
        if (entity.kind.label() != "encoding" && entity.kind.label() != "facet") continue;
        const std::string channel = text_of(entity, "channel");
        (channel == "x" || channel == "y" ? axes : others)
            .push_back(fmt::format("{}: {}", channel == "col" ? "column" : channel, shown_by(entity)));
    }
    std::ranges::sort(axes);
    std::ranges::sort(others);
    axes.insert(axes.end(), others.begin(), others.end());
    return fmt::format("{}, {}", fmt::join(marks, " and "), fmt::join(axes, ", "));
}

} // namespace chartlore

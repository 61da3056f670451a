#include "advise/recommend/summary.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore {
namespace {

std::string field_in_summary(const std::string& field, const Preparation& preparation) {
    if (const auto& fold = preparation.fold) {
        if (field == fold->values) return listed(mapped(fold->columns, &Column::name));
        if (field == fold->names) return "which column";
    }
    for (const Preparation::Top& top : preparation.tops) {
        if (top.category->name == field) return fmt::format("top {} of {}", top.count, field);
    }
    return field;
}

std::string shown_by(const Encoded& encoded, const Encodings& encodings, const Preparation& preparation) {
    std::string shown = encoded.field.empty() ? "count" : field_in_summary(encoded.field, preparation);
    if (!encoded.field.empty() && !encoded.aggregate.empty())
        shown = fmt::format("{} of {}", encoded.aggregate, shown);
    if (!encoded.end_field.empty()) shown += " to " + encoded.end_field;
    if (encoded.bins > 0) shown += encoded.has_bins() ? " in bins" : " by " + encoded.time_unit;
    if (encoded.is_grouped) shown += " side by side";
    if (!encoded.stack.empty() && encodings.mark() != "arc")
        shown += encoded.stack == "normalize" ? " stacked to 100%" : " stacked";
    if (is_among(encoded.scale, "log symlog sqrt pow")) shown += fmt::format(" ({})", encoded.scale);
    return shown;
}

} // namespace

std::string summary_of(const Chart& chart, const Preparation& preparation) {
    static const std::map<std::string, std::string> layers{
        {"labels", "value labels"}, {"shares", "percentages"}, {"names", "some names"},
        {"trend", "a trend line"},  {"means", "means"},        {"highlights", "a few picked out"}};
    const Encodings encodings = encodings_of(chart);
    std::vector<std::string> parts{
        fmt::format("{}{}", fmt::join(encodings.marks, " and "), encodings.is_map ? " map" : "")};
    for (const Encoded& encoded : encodings.all)
        parts.push_back(fmt::format("{}: {}", encoded.channel == "col" ? "column" : encoded.channel,
                                    shown_by(encoded, encodings, preparation)));
    if (preparation.latest) parts.push_back("at the latest " + preparation.latest->time->name);
    if (layers.contains(encodings.layer)) parts.push_back("with " + layers.at(encodings.layer));
    return fmt::to_string(fmt::join(parts, ", "));
}

} // namespace chartlore

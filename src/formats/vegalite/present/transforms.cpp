#include "formats/vegalite/present/plot.hpp"

#include "formats/vegalite/source.hpp"
#include "support/sequence.hpp"
#include "table/write.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {
namespace {

Json latest_filter(const Preparation::Latest& latest) {
    if (latest.time->type == FieldType::number)
        return {{"field", field_for(*latest.time)}, {"equal", number_json(latest.value)}};
    return fmt::format("time(toDate({})) == {}", datum_of(*latest.time), std::llround(latest.value * 1000));
}

Json hour_calculation(const Column& clock) {
    const std::string time = datum_of(clock);
    const std::string hour = fmt::format("toNumber(split({}, ':')[0])", time);
    const auto says = [&](char letter) { return fmt::format("indexof(lower({}), '{}') >= 0", time, letter); };
    return {{"calculate", fmt::format("!isValid({0}) ? null : {2} ? {1} % 12 + 12 : {3} ? {1} % 12 : {1}",
                                      time, hour, says('p'), says('a'))},
            {"as", field_name(field_for(clock))}};
}

/// The spec ranks the rows itself, so it stays true of other rows.
void add_top(Json& transforms, const Table& table, const Preparation::Top& top, std::size_t position) {
    const std::string suffix = position == 0 ? "" : std::to_string(position + 1);
    const std::string summary = working_name("summary" + suffix, table);
    const std::string rank = working_name("rank" + suffix, table);
    const std::string category = field_for(*top.category);
    Json aggregate{{"op", top.aggregate}, {"as", summary}};
    if (top.measure != nullptr) aggregate["field"] = field_for(*top.measure);
    const Json order = Json::array({{{"field", summary}, {"order", "descending"}}, {{"field", category}}});
    transforms.push_back({{"filter", fmt::format("isValid({})", datum_of(*top.category))}});
    transforms.push_back({{"joinaggregate", Json::array({aggregate})}, {"groupby", Json::array({category})}});
    transforms.push_back({{"window", Json::array({{{"op", "dense_rank"}, {"as", rank}}})}, {"sort", order}});
    transforms.push_back({{"filter", fmt::format("datum.{} <= {}", rank, top.count)}});
}

/// Bins that are as wide as each other on a log scale. Vega-Lite's own are on a linear one.
void bin_axis_logarithmically(Plot& plot, const Encoded& axis) {
    const Column& column = *plot.column_of(axis);
    const std::vector<double> values = plot.values_of(axis);
    const auto [least, most] = std::ranges::minmax(values);
    const int shift = axis.scale == "log" ? 0 : 1;
    // Narrower bins would fall between small whole numbers, and stay empty.
    const bool has_small_counts = least < 10 && are_whole(values);
    const double decades = std::log10((most + shift) / (least + shift));
    const long per_decade = std::clamp(std::lround(axis.bins / decades), 1L, has_small_counts ? 3L : 20L);
    const auto add_edge = [&](const char* name, int offset) {
        const std::string as = working_name(axis.channel + name, plot.presentation.table->table);
        plot.transforms.push_back(
            {{"calculate", fmt::format("pow(10, floor(log({0} + {1}) / LN10 * {2} + {3}.000001) / {2}) - {1}",
                                       datum_of(column), shift, per_decade, offset)},
             {"as", as}});
        return as;
    };
    plot.transforms.push_back({{"filter", {{"field", field_for(column)}, {"valid", true}}}});
    plot.encoding[axis.channel].update({{"field", add_edge("_start", 0)}, {"bin", "binned"}});
    plot.encoding[axis.channel + "2"] = {{"field", add_edge("_end", 1)}};
}

} // namespace

Json transforms_for(const Preparation& preparation, const Table& table) {
    Json transforms = Json::array();
    for (const Preparation::Labelled& total : preparation.totals)
        transforms.push_back(
            {{"filter", {{"not", {{"field", field_for(*total.category)}, {"equal", total.label}}}}}});
    if (const auto& unit = preparation.unit)
        transforms.push_back({{"filter", {{"field", field_for(*unit->category)}, {"equal", unit->label}}}});
    if (preparation.latest) transforms.push_back({{"filter", latest_filter(*preparation.latest)}});
    if (const auto& once = preparation.once) {
        const std::string copy = working_name("copy", table);
        transforms.push_back(
            {{"window", Json::array({{{"op", "row_number"}, {"as", copy}}})},
             {"groupby", mapped(once->columns, [](const Column* column) { return field_for(*column); })}});
        transforms.push_back({{"filter", fmt::format("datum.{} == 1", copy)}});
    }
    if (preparation.clock != nullptr) transforms.push_back(hour_calculation(*preparation.clock));
    for (std::size_t t = 0; t < preparation.tops.size(); ++t)
        add_top(transforms, table, preparation.tops[t], t);
    if (const auto& fold = preparation.fold)
        transforms.push_back(
            {{"fold", mapped(fold->columns, [](const Column* column) { return field_for(*column); })},
             {"as", Json::array({fold->names, fold->values})}});
    return transforms;
}

void bin_logarithmically(Plot& plot) {
    for (const Encoded& encoded : plot.encodings.all) {
        if (encoded.is_axis() && encoded.has_bins() && encoded.is_logarithmic())
            bin_axis_logarithmically(plot, encoded);
    }
}

} // namespace chartlore::vegalite

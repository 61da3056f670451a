#include "formats/vegalite/present/picks.hpp"
#include "formats/vegalite/source.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

// What is drawn over the mark: labels, a trend line, means, or a few lines in colour.
namespace chartlore::vegalite {
namespace {

/// The mark's own definitions of some channels, so that a layer stands where it does.
Json same_as_the_mark(const Plot& plot, std::initializer_list<const char*> channels) {
    Json encoding = Json::object();
    for (const char* channel : channels) {
        if (plot.encoding.contains(channel)) encoding[channel] = plot.encoding[channel];
    }
    return encoding;
}

/// What a definition shows, without how.
Json field_alone(const Json& definition) {
    Json bare = Json::object();
    for (const char* key : {"field", "type", "aggregate"}) {
        if (definition.contains(key)) bare[key] = definition[key];
    }
    return bare;
}

Json text_mark() { return {{"type", "text"}, {"fontSize", 11}, {"color", text_colour}}; }

/// An expression for the value that a mark shows, under the name that Vega-Lite gives it.
std::string shown_value(const Plot& plot, const Encoded& values) {
    if (values.aggregate.empty()) return datum_of(*plot.column_of(values));
    if (values.aggregate == "count") return "datum.__count";
    return fmt::format("datum[{}]",
                       Json(values.aggregate + "_" + field_name(field_for(*plot.column_of(values)))).dump());
}

/// Text just past the end of each bar.
Json label_mark(Plot& plot, const Encoded& values) {
    const bool is_upright = values.channel == "y";
    const std::vector<double> all = plot.values_of(values);
    const bool has_negatives = std::ranges::min(all) < 0;
    const auto by_sign = [&](const Json& positive, const Json& negative) -> Json {
        if (!has_negatives) return positive;
        return {{"expr", fmt::format("{} < 0 ? {} : {}", shown_value(plot, values), negative.dump(),
                                     positive.dump())}};
    };
    if (has_negatives) plot.encoding[values.channel]["scale"]["padding"] = is_upright ? 14 : 40;
    Json mark = text_mark();
    mark.update(is_upright ? Json{{"baseline", by_sign("bottom", "top")}, {"dy", by_sign(-3, 3)}}
                           : Json{{"align", by_sign("left", "right")}, {"dx", by_sign(4, -4)}});
    return mark;
}

void add_labels(Plot& plot) {
    const Encoded& values = *plot.value_axis();
    const std::vector<double> all = plot.values_of(values);
    const double largest = std::max(-std::ranges::min(all), std::ranges::max(all));

    const Column* column = plot.column_of(values);
    const int widest = label_width(
        largest >= 1e5 ? "88.8M"
                       : fmt::format("{:.0f}{}", -largest, are_whole(all) || largest >= 100 ? "" : ".88"));
    if (values.channel == "y" && widest * plot.count_of(*plot.base_axis()) > plot.size.width) return;
    Json mark = label_mark(plot, values);
    Json encoding = same_as_the_mark(plot, {"x", "y"});
    Json text = field_alone(plot.encoding[values.channel]);
    text["format"] = column != nullptr && is_fraction(*column, *plot.presentation.shown) ? ".1%"
                     : are_whole(all) || largest >= 100                                  ? ",.0f"
                     : largest >= 10                                                     ? ".1f"
                     : largest >= 1                                                      ? ".2f"
                     : largest >= 0.1                                                    ? ".3f"
                                                                                         : ".3~r";
    encoding["text"] =
        largest < 1e5 ? text : Json{{"value", {{"expr", abbreviated(shown_value(plot, values), 3)}}}};
    plot.over.push_back({{"mark", mark}, {"encoding", encoding}});
}

void add_shares(Plot& plot) {
    const Encoded& values = *plot.value_axis();
    const Column* column = values.aggregate == "count" ? nullptr : plot.column_of(values);
    const std::string total = working_name("total", plot.presentation.table->table);
    const std::string share = working_name("share", plot.presentation.table->table);
    Json sum{{"op", column == nullptr ? "count" : "sum"}, {"as", total}};
    if (column != nullptr) sum["field"] = field_for(*column);
    // The whole is that of all the categories, and not only of the top ones.
    Preparation uncut = plot.presentation.preparation;
    uncut.tops.clear();
    const Json before = transforms_for(uncut, plot.presentation.table->table);
    plot.transforms.insert(plot.transforms.begin() + std::ssize(before),
                           Json{{"joinaggregate", Json::array({sum})}});
    plot.transforms.push_back(
        {{"calculate", fmt::format("{} / datum.{}", column == nullptr ? "1" : datum_of(*column), total)},
         {"as", share}});

    Json text{{"field", share},
              {"type", "quantitative"},
              {"format", plot.values_of(values).size() > 8 ? ".1%" : ".0%"}};
    if (!values.aggregate.empty()) text["aggregate"] = "sum";
    Json layer{{"mark", text_mark()}, {"encoding", same_as_the_mark(plot, {"x", "y", "theta", "order"})}};
    layer["encoding"]["text"] = text;
    if (plot.encodings.mark() == "arc") {
        layer["mark"].update({{"radius", plot.mark["outerRadius"].get<int>() + 15}, {"fontSize", 12}});
        layer["encoding"]["detail"] = field_alone(plot.encoding["color"]);
    } else {
        layer["mark"] = label_mark(plot, values);
    }
    plot.over.push_back(layer);
}

/// It is straight on the scales that the chart has.
void add_trend(Plot& plot) {
    const Encoded& x = *plot.encodings.on("x");
    const Encoded& y = *plot.encodings.on("y");
    const std::string fitted_x = working_name("fitted_x", plot.presentation.table->table);
    const std::string fitted_y = working_name("fitted_y", plot.presentation.table->table);
    const auto straightened = [&](const Encoded& axis) {
        const std::string value = datum_of(*plot.column_of(axis));
        return fmt::format(
            "isValid({}) ? {} : null", value,
            axis.is_logarithmic() ? fmt::format("log({} + {})", value, axis.scale == "log" ? 0 : 1) : value);
    };
    Json transforms = Json::array({{{"calculate", straightened(x)}, {"as", fitted_x}},
                                   {{"calculate", straightened(y)}, {"as", fitted_y}},
                                   {{"regression", fitted_y}, {"on", fitted_x}}});
    if (!x.is_logarithmic() && !y.is_logarithmic())
        transforms = Json::array({{{"regression", plot.encoding["y"]["field"]},
                                   {"on", plot.encoding["x"]["field"]},
                                   {"as", Json::array({fitted_x, fitted_y})}}});
    // The line would otherwise reach rows that have no point.
    const Json has_point{{"filter", fmt::format("isValid({}) && isValid({})", datum_of(*plot.column_of(x)),
                                                datum_of(*plot.column_of(y)))}};
    if (plot.column_of(x)->values.has_gaps() || plot.column_of(y)->values.has_gaps())
        transforms.insert(transforms.begin(), has_point);
    Json encoding = same_as_the_mark(plot, {"x", "y"});
    for (const auto& [axis, fitted] : {std::pair{&x, fitted_x}, {&y, fitted_y}}) {
        encoding[axis->channel]["field"] = fitted;
        if (axis->is_logarithmic())
            transforms.push_back(
                {{"calculate", fmt::format("exp(datum.{}) - {}", fitted, axis->scale == "log" ? 0 : 1)},
                 {"as", fitted}});
    }
    plot.over.push_back({{"transform", transforms},
                         {"mark", {{"type", "line"}, {"color", accent_colour}, {"clip", true}}},
                         {"encoding", encoding}});
}

void add_means(Plot& plot) {
    Json encoding = same_as_the_mark(plot, {"x", "y"});
    encoding[plot.value_axis()->channel]["aggregate"] = "mean";
    const Json mark{{"type", "point"}, {"shape", "diamond"},     {"filled", true},    {"size", 150},
                    {"opacity", 1},    {"color", accent_colour}, {"stroke", "white"}, {"strokeWidth", 1}};
    plot.over.push_back({{"mark", mark}, {"encoding", encoding}});
}

Json filter_to(const Plot& plot, const Json& picked) {
    return {{"filter", {{"field", plot.encoding["detail"]["field"]}, {"oneOf", picked}}}};
}

void add_names(Plot& plot) {
    const Json picked = points_to_name(plot);
    if (picked.empty()) return;
    Json encoding = same_as_the_mark(plot, {"x", "y", "longitude", "latitude"});
    encoding["text"] = field_alone(plot.encoding["detail"]);
    Json mark = text_mark();
    mark.update({{"align", "left"}, {"dx", 7}, {"fontSize", 10}, {"limit", 140}});
    // A name may reach past the plot, where the legends are.
    for (const char* channel : {"color", "size", "shape"}) {
        if (plot.encoding.contains(channel))
            plot.encoding[channel]["legend"]["offset"] =
                18 + std::min(140, label_width(*plot.encodings.on("detail"), plot.presentation));
    }
    // Over a map's outlines, layers do not share their transforms.
    Json transforms = plot.under.empty() ? Json::array() : plot.transforms;
    transforms.push_back(filter_to(plot, picked));
    plot.over.push_back({{"transform", transforms}, {"mark", mark}, {"encoding", encoding}});
}

void add_highlights(Plot& plot) {
    const Json picked = lines_to_highlight(plot);
    if (picked.empty()) return;
    plot.mark.update({{"color", "#bbbbbb"}, {"opacity", 0.6}});
    Json encoding = same_as_the_mark(plot, {"x", "y"});
    encoding["color"] = field_alone(plot.encoding["detail"]);
    // These are dark enough for text.
    const Json colours{"#0072b2", "#d55e00", "#007a5a", "#a8447f", "#333333"};
    encoding["color"].update(
        {{"type", "nominal"}, {"scale", {{"domain", picked}, {"range", colours}}}, {"legend", nullptr}});
    plot.over.push_back({{"transform", Json::array({filter_to(plot, picked)})},
                         {"mark", {{"type", "line"}, {"strokeWidth", 2.2}, {"tooltip", true}}},
                         {"encoding", encoding}});

    // Each label stands at the last point of its line.
    const Encoded& x = *plot.encodings.on("x");
    const std::string place = working_name("place", plot.presentation.table->table);
    const std::string last = working_name("last", plot.presentation.table->table);
    const Column& along = *plot.column_of(x);
    Json transforms = Json::array({filter_to(plot, picked)});
    if (const Column* measure = plot.column_of(*plot.encodings.on("y")))
        transforms.push_back({{"filter", {{"field", field_for(*measure)}, {"valid", true}}}});
    transforms.push_back(
        x.time_unit.empty()
            ? Json{{"calculate", along.labels.empty()
                                     ? datum_of(along)
                                     : fmt::format("indexof({}, {})", Json(along.labels).dump(-1, ' ', true),
                                                   datum_of(along))},
                   {"as", place}}
            : Json{{"timeUnit", "utc" + x.time_unit}, {"field", plot.encoding["x"]["field"]}, {"as", place}});
    transforms.push_back({{"joinaggregate", Json::array({{{"op", "max"}, {"field", place}, {"as", last}}})},
                          {"groupby", Json::array({plot.encoding["detail"]["field"]})}});
    transforms.push_back({{"filter", fmt::format("datum.{} >= datum.{}", place, last)}});
    encoding["text"] = field_alone(plot.encoding["detail"]);
    const Json mark{{"type", "text"}, {"align", "left"},      {"dx", 5},
                    {"fontSize", 11}, {"fontWeight", "bold"}, {"limit", 130}};
    plot.over.push_back({{"transform", transforms}, {"mark", mark}, {"encoding", encoding}});
    plot.notes.push_back(fmt::format("{} of {} lines are picked out.", picked.size(),
                                     plot.count_of(*plot.encodings.on("detail"))));
}

} // namespace

void add_layer(Plot& plot) {
    static const std::map<std::string, void (*)(Plot&)> adders{
        {"labels", add_labels}, {"shares", add_shares}, {"trend", add_trend},
        {"means", add_means},   {"names", add_names},   {"highlights", add_highlights}};
    if (adders.contains(plot.encodings.layer)) adders.at(plot.encodings.layer)(plot);
}

} // namespace chartlore::vegalite

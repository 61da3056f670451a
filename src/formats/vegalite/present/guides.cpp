#include "formats/vegalite/present/plot.hpp"

#include "formats/vegalite/source.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/time_unit.hpp"
#include "table/write.hpp"

#include <fmt/format.h>

// The titles, ticks and labels of axes, legends and panels.
namespace chartlore::vegalite {
namespace {

/// From here on, zeros are hard to count.
constexpr double least_abbreviated = 1e5;

constexpr int most_legend_characters = 20;
constexpr std::size_t most_category_title = 35;

/// Left alone, Vega marks weeks on an axis of a few months, and noon on one of a few days.
void tick_periods(Json& axis, const Column& column, const Json& field, int width) {
    const auto most_ticks = static_cast<std::size_t>(width / 38);
    const std::optional<Periods> grain = grain_of(column);
    if (!grain) {
        const double days = field.value("span_seconds", 0.0) / seconds_per_day;
        if (days >= 3 && days <= static_cast<double>(most_ticks)) axis["tickCount"] = "day";
        return;
    }
    if (grain->count > most_ticks) return;
    if (grain->unit == "yearquarter") axis["format"] = "%Y Q%q";
    if (grain->unit == "yearmonth") axis["format"] = "%b %Y";
    const char* interval = grain->unit == "year" ? "year" : grain->unit == "yearmonthdate" ? "day" : "month";
    axis["tickCount"] = {{"interval", interval}, {"step", grain->unit == "yearquarter" ? 3 : 1}};
}

/// Powers of ten, with 2 and 5 between them if there is room. Vega leaves out those that are off the scale.
Json logarithmic_ticks(double least, double most, int length) {
    const int first = least > 0 ? static_cast<int>(std::floor(std::log10(least))) : 0;
    const int last = static_cast<int>(std::ceil(std::log10(std::max(most, 1e-300))));
    const int room = length / std::max(last - first, 1);
    const std::vector<double> steps = room >= 130  ? std::vector{1.0, 2.0, 5.0}
                                      : room >= 80 ? std::vector{1.0, 3.0}
                                                   : std::vector{1.0};
    Json ticks = least > 0 ? Json::array() : Json::array({0});
    for (int power = first; power <= last; power += 1 + (24 / std::max(room, 1))) {
        for (const double step : steps)
            ticks.push_back(number_json(std::stod(fmt::format("{}e{}", step, std::clamp(power, -300, 300)))));
    }
    return ticks;
}

void word_numbers(Json& guide, const Plot& plot, const Encoded& encoded) {
    const Column* column = plot.column_of(encoded);
    const std::vector<double> values = plot.values_of(encoded);
    const auto [least, most] = std::ranges::minmax(values);
    const bool is_legend = !encoded.is_axis();
    const int length = is_legend ? 150 : encoded.channel == "x" ? plot.size.width : plot.size.height;
    if (encoded.is_logarithmic()) {
        guide["values"] = logarithmic_ticks(column == nullptr ? 1 : least, most, is_legend ? 100 : length);
        guide["format"] = ",~r";
    } else if (!is_legend && encoded.has_bins()) {
        guide.update({{"format", ",~r"}, {"labelSeparation", 14}, {"ticks", encoded.bins <= 50}});
    } else if (!is_legend) {
        guide["tickCount"] = std::clamp(length / (encoded.channel == "x" ? 75 : 50), 3, 8);
        if (encoded.channel == "x") guide["labelSeparation"] = 6;
    }
    if (are_whole(values) && most - least < 10 && encoded.stack != "normalize") guide["tickMinStep"] = 1;
    if (encoded.stack == "normalize" ||
        (column != nullptr && is_fraction(*column, *plot.presentation.shown))) {
        guide["format"] = ".3~p";
    } else if (std::max(-least, most) >= least_abbreviated && !(is_legend && encoded.has_bins())) {
        guide["labelExpr"] = abbreviated("datum.value", 6);
    }
}

/// The rows name folded columns by their fields, which may not be how they read best.
std::string column_names_expression(const Preparation::Fold& fold) {
    const auto text = [](const std::string& name) { return is_reserved(name) ? name + ' ' : name; };
    const Json keys =
        mapped(fold.columns, [](const Column* column) { return field_name(field_for(*column)); });
    const Json labels =
        mapped(fold.columns, [&](const Column* column) { return text(capitalised(readable(column->name))); });
    return fmt::format("{}[indexof({}, datum.value)]", labels.dump(-1, ' ', true), keys.dump(-1, ' ', true));
}

void word_categories(Json& guide, const Plot& plot, const Encoded& encoded, const Json& field) {
    const Column& column = *plot.column_of(encoded);
    if (column.values.has_gaps()) guide["labelExpr"] = "isValid(datum.value) ? datum.label : 'missing'";
    if (plot.names_columns(encoded))
        guide["labelExpr"] = column_names_expression(*plot.presentation.preparation.fold);
    if (encoded.channel == "row") guide.update({{"labelOrient", "top"}, {"labelAnchor", "start"}});
    if (encoded.is_panel()) guide["labelLimit"] = plot.size.width;
    if (!encoded.is_axis()) return;
    const bool is_in_order = column.type != FieldType::string || column.is_ordered;
    const int count = plot.count_of(encoded);
    if (encoded.channel == "y") {
        if (is_in_order && plot.size.height < 13 * count) guide["labelOverlap"] = true;
        return;
    }
    const bool fits = 13 * (field.value("max_length", 0) + 1) * count <= 2 * plot.size.width;
    guide["labelAngle"] = fits || column.type != FieldType::string ? 0 : -40;
    if (is_in_order) guide.update({{"labelOverlap", true}, {"labelSeparation", 6}});
}

std::string title_of(const Plot& plot, const Encoded& encoded) {
    const auto& fold = plot.presentation.preparation.fold;
    if (encoded.stack == "normalize") return "Share";
    if (fold && fold->values == encoded.field && (!fold->shares_units || fold->columns.size() > 2))
        return "Value";
    return capitalised(phrase_for(encoded, plot.presentation)) +
           (encoded.is_logarithmic() ? " (log scale)" : "");
}

void word_guide(Plot& plot, const Encoded& encoded) {
    const std::string channel = plot.channel_of(encoded);
    const char* kind = guide_of(channel);
    const Column* column = plot.column_of(encoded);
    const Json field = column == nullptr ? Json::object() : plot.presentation.shown->field_of(*column);
    Json definition = plot.encoding[channel];
    const std::string title = title_of(plot, encoded);
    set_title(definition, channel, title);
    Json guide = kind == nullptr ? Json::object() : definition.value(kind, Json::object());

    if (definition["type"] == "temporal") {
        if (kind != nullptr) definition["scale"]["type"] = "utc";
        if (encoded.channel == "x") guide["tickCount"] = std::max(3, plot.size.width / 80);
        if (encoded.is_axis() && encoded.time_unit.empty())
            tick_periods(guide, *column, field, plot.size.width);
    } else if (encoded.is_discrete()) {
        word_categories(guide, plot, encoded, field);
    } else if (column != nullptr && column->guess == Guess::year && encoded.aggregate.empty()) {
        guide.update({{"format", "d"}, {"tickMinStep", 1}, {"tickCount", std::max(3, plot.size.width / 70)}});
        definition["scale"]["nice"] = false;
    } else if (kind != nullptr) {
        word_numbers(guide, plot, encoded);
        // Narrower bins would leave gaps between whole numbers, and the last would take in one number too
        // many.
        if (const std::vector<double> values = plot.values_of(encoded);
            encoded.has_bins() && are_whole(values))
            definition["bin"].update(
                {{"minstep", 1},
                 {"extent",
                  {number_json(std::ranges::min(values)), number_json(std::ranges::max(values) + 1)}}});
    }
    if (encoded.is_logarithmic() && encoded.is_axis())
        definition["scale"].update({{"nice", false}, {"padding", encoded.has_bins() ? 0 : 12}});
    // Labels say these well enough, and the chart's title names them.
    if (encoded.is_panel() || plot.names_columns(encoded) ||
        (encoded.is_axis() && encoded.is_discrete() && title.size() > most_category_title) ||
        (title == "Value" && plot.presentation.preparation.fold))
        guide["title"] = nullptr;
    if (&encoded == plot.base_axis() && plot.encodings.mark() != "point") guide["grid"] = false;
    if (encoded.is_axis() && plot.encodings.mark() == "rect") guide["grid"] = false;
    if (kind != nullptr && std::string_view{kind} == "legend" && !guide.contains("title") &&
        title.size() > most_legend_characters)
        guide["title"] = wrapped(title, most_legend_characters);
    if (encoded.is_axis() && kind != nullptr && !guide.contains("title")) {
        const int room = std::max(120, encoded.channel == "x" ? plot.size.width : plot.size.height) + 30;
        if (label_width(title) * 12 / 11 > room)
            guide.update({{"title", wrapped(title, room / 6)}, {"titleLimit", room + 20}});
    }
    if (!encoded.end_field.empty() && !guide.contains("title"))
        guide["title"] = title; // or else Vega-Lite would add the end's
    if (kind != nullptr && !guide.empty()) definition[kind] = guide;
    plot.encoding[channel] = definition;
    if (!encoded.end_field.empty())
        set_title(plot.encoding[channel + "2"], channel + "2", capitalised(readable(encoded.end_field)));
}

} // namespace

void word_guides(Plot& plot) {
    for (const Encoded& encoded : plot.encodings.all) word_guide(plot, encoded);
    if (plot.presentation.preparation.has_mixed_units() && plot.value_axis() != nullptr)
        plot.rest["resolve"]["scale"][plot.value_axis()->channel] = "independent";
}

} // namespace chartlore::vegalite

#include "formats/vegalite/present.hpp"

#include "formats/vegalite/fields.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "table/dates.hpp"
#include "table/statistics.hpp"
#include "table/time_unit.hpp"

#include <cmath>

namespace chartlore::vegalite {
namespace {

constexpr std::size_t most_hues = 10; ///< In Vega's default palette.

bool is_discrete(const Json& definition) {
    return definition.is_object() && (definition["type"] == "nominal" || definition["type"] == "ordinal");
}

/// A list under `sort` becomes one nested expression, which cannot be long or hold a keyword.
void keep_order(Json& encoding, const std::string& channel, const Column& column) {
    constexpr std::size_t most_sorted = 200;
    Json& definition = encoding[channel];
    const bool can_sort =
        column.labels.size() <= most_sorted && std::ranges::none_of(column.labels, is_reserved);
    if (can_sort) definition["sort"] = column.labels;
    // Only a domain makes the parts of a stack follow the legend.
    const bool is_stacked = channel == "color" && std::ranges::any_of(encoding, [](const Json& other) {
                                return member(other, "stack").is_string();
                            });
    if ((can_sort && !is_stacked) || is_among(channel, "row column facet detail text")) return;
    definition["scale"]["domain"] = column.labels;
    if (column.values.has_gaps()) definition["scale"]["domain"].push_back(nullptr);
}

/// Categories with no order of their own are easier to compare in the order of their values.
void sort_categories(Json& encoding, const std::string& channel, const Column& column, bool by_value) {
    if (column.is_ordered) {
        keep_order(encoding, channel, column);
        return;
    }
    Json& definition = encoding[channel];
    const auto is_numbered = [](const std::string& label) { return label.find_first_of("0123456789") < 2; };
    const std::string other = channel == "x" ? "y" : "x";
    if (!by_value || !is_among(channel, "x y") || !encoding.contains(other) ||
        std::ranges::all_of(column.labels, is_numbered))
        return;
    const Json& values = encoding[other];
    if (values["type"] != "quantitative" || values.contains("bin")) return;
    definition["sort"] = values.contains("aggregate")
                             ? Json("-" + other)
                             : Json{{"field", values["field"]}, {"op", "median"}, {"order", "descending"}};
}

/// Left alone, Vega marks weeks on an axis of a few months, and noon on one of a few days.
void tick_periods(Json& definition, const Column& column) {
    constexpr std::size_t most_ticks = 16;
    const std::optional<Periods> grain = grain_of(column);
    if (!grain) {
        const double days = statistics_of(column).span_seconds.value_or(0) / seconds_per_day;
        if (days >= 3 && days <= most_ticks) definition["axis"]["tickCount"] = "day";
        return;
    }
    if (grain->count > most_ticks) return;
    if (grain->unit == "yearquarter") definition["axis"]["format"] = "%Y Q%q";
    if (grain->unit == "yearmonth") definition["axis"]["format"] = "%b %Y";
    const char* interval = grain->unit == "year" ? "year" : grain->unit == "yearmonthdate" ? "day" : "month";
    definition["axis"]["tickCount"] = {{"interval", interval},
                                       {"step", grain->unit == "yearquarter" ? 3 : 1}};
}

void polish_channel(Json& encoding, const std::string& channel, const Column& column, const Json& mark) {
    // Vega-Lite cannot sort the layers of a box plot by value.
    if (column.type == FieldType::string && is_discrete(encoding[channel]))
        sort_categories(encoding, channel, column, mark != "boxplot");
    Json& definition = encoding[channel];
    const char* guide = guide_of(channel);
    const bool has_guide = guide != nullptr;
    if (definition.contains("timeUnit")) set_title(definition, channel, column.name);
    if (definition["type"] == "temporal" && !definition.contains("timeUnit") && is_among(channel, "x y"))
        tick_periods(definition, column);
    if (definition["type"] == "temporal" && has_guide) definition["scale"]["type"] = "utc";
    if (column.guess == Guess::year && definition["type"] == "quantitative" && has_guide) {
        definition[guide] = {{"format", "d"}, {"tickMinStep", 1}};
        definition["scale"]["nice"] = false;
    }
    if (definition["type"] == "quantitative" && column.guess == Guess::none && has_guide &&
        std::string_view{guide} != "header") {
        const auto is_large = [](double value) { return std::abs(value) >= 1e6; };
        if (std::ranges::any_of(column.values.stored(), is_large)) definition[guide]["format"] = "~s";
    }
    if (has_guide && definition.contains("scale") && definition["scale"].value("type", "") == "log")
        definition[guide]["tickCount"] = 5;
    if (is_discrete(definition) && column.values.has_gaps() && has_guide)
        definition[guide]["labelExpr"] = "isValid(datum.value) ? datum.label : 'missing'";
    if (channel == "color" && definition["type"] == "nominal" && statistics_of(column).unique > most_hues)
        definition["scale"]["scheme"] = "tableau20";
    if (channel == "x" && is_discrete(definition) && column.type != FieldType::string)
        definition["axis"]["labelAngle"] = 0;
}

void polish_mark(Json& spec, std::size_t rows) {
    const Json& encoding = spec["encoding"];
    const bool is_raw =
        std::ranges::none_of(encoding, [](const Json& shown) { return shown.contains("aggregate"); });
    Json mark = spec["mark"].is_object() ? spec["mark"] : Json{{"type", spec["mark"]}};
    if (mark["type"] == "point") mark["filled"] = true;
    if (mark["type"] == "point" && !encoding.contains("size"))
        mark["size"] = !is_raw || rows <= 100 ? 60 : rows <= 1000 ? 30 : 12;
    if (is_among(mark["type"].get<std::string>(), "point tick") && is_raw && rows > 100)
        mark["opacity"] = rows <= 1000 ? 0.6 : rows <= 10'000 ? 0.4 : 0.15;
    if (mark["type"] == "line" && is_raw && rows > 500) mark["strokeWidth"] = 1.2;
    if (mark["type"] != "boxplot") mark["tooltip"] = true;
    spec["mark"] = mark;
}

int panel_length(const Json& encoding, bool is_wide) {
    if (!is_wide) return 120;
    return encoding.contains("row") && !encoding.contains("column") ? 400 : 180;
}

int plot_length(const Json& definition, bool is_wide) {
    if (!is_wide) return 280;
    return member(definition, "type") == "temporal" ? 560 : 400;
}

void choose_size(Json& spec, const Table& table) {
    const Json encoding = spec["encoding"];
    const bool has_panels =
        encoding.contains("row") || encoding.contains("column") || encoding.contains("facet");
    for (const auto& [channel, side] : {std::pair{"x", "width"}, std::pair{"y", "height"}}) {
        if (!encoding.contains(channel)) continue;
        const Json& definition = encoding[channel];
        const bool is_wide = std::string_view{channel} == "x";
        if (!is_discrete(definition)) {
            spec[side] = has_panels ? panel_length(encoding, is_wide) : plot_length(definition, is_wide);
        } else if (const Column* column = column_of(definition, table); column != nullptr && !has_panels) {
            const std::size_t count = statistics_of(*column).unique;
            const bool is_grouped = encoding.contains(std::string{channel} + "Offset");
            if (count <= 8 && !is_grouped && !definition.contains("bin"))
                spec[side] = {{"step", is_wide ? 50 : 32}};
            if (is_grouped) spec[side] = {{"step", 14}};
        }
    }
}

} // namespace

void polish(Json& spec, const Table& table) {
    if (!spec.contains("mark") || !spec.contains("encoding")) return;
    Json encoding = spec["encoding"];
    for (const auto& [channel, definition] : spec["encoding"].items()) {
        if (const Column* column = column_of(definition, table))
            polish_channel(encoding, channel, *column, spec["mark"]);
    }
    spec["encoding"] = encoding;
    polish_mark(spec, table.rows);
    choose_size(spec, table);
}

} // namespace chartlore::vegalite

#include "formats/vegalite/present/dashboard.hpp"

#include "formats/vegalite/concat.hpp"
#include "formats/vegalite/export.hpp"
#include "formats/vegalite/present/plot.hpp"
#include "formats/vegalite/views.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {
namespace {

/// For marks whose colour means nothing, where others' does.
constexpr const char* neutral_colour = "#7d8b99";

constexpr int most_legend_width = 150;

int label_width(const Plot& plot, const Encoded& encoded) {
    const Column* column = plot.column_of(encoded);
    const int characters = column == nullptr || !encoded.is_discrete()
                               ? 5
                               : plot.presentation.shown->field_of(*column).value("max_length", 5);
    return std::clamp(4 + (13 * characters / 2), 36,
                      encoded.is_axis() ? Dashboard::most_label_width : most_legend_width);
}

int line_count(const Json& text) {
    return text.is_array() ? static_cast<int>(text.size()) : text.is_null() ? 0 : 1;
}

/// What the title, axes and legends take, as far as that is known without drawing them.
Extent margins_of(const Plot& plot, int width) {
    const Json title = view_of(plot, width)["title"];
    Extent margins{0, 12 + (16 * line_count(title["text"])) + (16 * line_count(member(title, "subtitle")))};
    int legend = 0;
    for (const Encoded& encoded : plot.encodings.all) {
        if (encoded.is_axis() && plot.encodings.is_map) continue;
        if (encoded.channel == "x")
            margins.height += member(member(plot.encoding["x"], "axis"), "labelAngle") == -40 ? 110 : 40;
        if (encoded.channel == "y") margins.width += label_width(plot, encoded) + 26;
        if (is_among(encoded.channel, "color size shape"))
            legend = std::max(
                {legend, 36 + label_width(plot, encoded),
                 20 + std::min(most_legend_width - 20,
                               7 * static_cast<int>(phrase_for(encoded, plot.presentation).size()))});
    }
    const int beyond = is_among(plot.encodings.layer, "highlights names") ? 90
                       : plot.encodings.layer == "labels"                 ? 42
                                                                          : 10;
    margins.width += legend > 0 && plot.encodings.layer != "names" ? legend : legend + beyond;
    return margins;
}

Plot plot_in(const DashboardView& view) {
    const Extent room{static_cast<int>(view.box.w) - Dashboard::gap,
                      static_cast<int>(view.box.h) - Dashboard::gap};
    const auto less_margins = [&](Extent guess) {
        const Extent margins = margins_of(finished_plot(view.presentation, guess), room.width);
        return Extent{room.width - margins.width, room.height - margins.height};
    };
    Plot plot = finished_plot(view.presentation, less_margins({room.width - 80, room.height - 80}));
    if (const Encoded* y = plot.encodings.on("y"); y != nullptr && !plot.encodings.is_map) {
        Json& axis = plot.encoding["y"]["axis"];
        axis["minExtent"] = label_width(plot, *y) + 7;
        axis["titleLimit"] = plot.size.height;
        for (Json& layer : plot.over) layer["encoding"]["y"]["axis"] = axis;
    }
    return plot;
}

/// The category that has colours, if any has.
const Column* hue_of(const Dashboard& dashboard) {
    for (const DashboardView& view : dashboard.views) {
        const Encodings encodings = encodings_of(view.presentation.chart);
        if (const Encoded* colour = encodings.on("color");
            colour != nullptr && colour->scale == "categorical")
            return dashboard.table->table.find(colour->field);
    }
    return nullptr;
}

/// Each value keeps its colour in every view, and whatever is selected.
void colour_consistently(Plot& plot, const Column& hue, const SharedTable& data) {
    Json scale = hues_for(data.unique_in(hue) + (hue.values.has_gaps() ? 1 : 0));
    scale["domain"] = values_in_order(hue);
    const Encoded* colour = plot.encodings.on("color");
    const Encoded* base = plot.base_axis();
    if (plot.encodings.layer == "highlights") {
        for (Json& layer : plot.over) {
            layer["mark"]["color"] = text_colour;
            layer["encoding"].erase("color");
            layer["encoding"]["detail"] = plot.encoding["detail"];
        }
    } else if (colour != nullptr && colour->field == hue.name) {
        plot.encoding["color"]["scale"] = scale;
    } else if (colour == nullptr && base != nullptr && base->field == hue.name && base->is_discrete() &&
               plot.encodings.mark() != "line") {
        plot.mark.erase("color");
        plot.encoding["color"] = {{"field", plot.encoding[base->channel]["field"]},
                                  {"type", plot.encoding[base->channel]["type"]},
                                  {"title", plot.encoding[base->channel]["title"]},
                                  {"scale", scale},
                                  {"legend", nullptr}};
    } else if (member(plot.mark, "color") == main_colour) {
        plot.mark["color"] = neutral_colour;
    }
}

/// A click on a bar, or a drag along an axis. Null if what the view shows is not in the rows of the others.
Json selection_in(const Plot& plot) {
    const Encodings& encodings = plot.encodings;
    const auto is_in_the_rows = [&](const Encoded* axis) {
        return axis != nullptr && axis->aggregate.empty() && !(axis->has_bins() && axis->is_logarithmic());
    };
    const Encoded* base = plot.base_axis();
    if (encodings.is_map || encodings.mark() == "boxplot" || plot.presentation.preparation.fold ||
        !is_in_the_rows(base))
        return nullptr;
    if (base->is_discrete())
        return encodings.mark() == "line" ? Json{} : Json{{"type", "point"}, {"encodings", {base->channel}}};
    const bool has_both = is_among(encodings.mark(), "point rect") && is_in_the_rows(encodings.on("y")) &&
                          !encodings.on("y")->is_discrete();
    return {{"type", "interval"}, {"encodings", has_both ? Json{"x", "y"} : Json::array({base->channel})}};
}

struct Selection {
    std::string name;
    std::size_t view = 0;
    bool is_of_time = false;
};

/// What is taken at the latest time would vanish under a selection of earlier ones.
Json filters_for(std::span<const Selection> selections, std::size_t view, const Preparation& preparation) {
    Json filters = Json::array();
    for (const Selection& selection : selections) {
        if (selection.view != view && !(selection.is_of_time && preparation.latest))
            filters.push_back({{"filter", {{"param", selection.name}}}});
    }
    return filters;
}

std::vector<Selection> link_views(std::vector<Plot>& plots) {
    std::vector<Selection> selections;
    for (std::size_t v = 0; v < plots.size(); ++v) {
        Plot& plot = plots[v];
        const Json select = selection_in(plot);
        if (select.is_null()) continue;
        const std::string name = fmt::format("selection{}", v + 1);
        selections.push_back(
            {name, v, meaning_of(*plot.column_of(*plot.base_axis())) == FieldType::datetime});
        plot.params.push_back({{"name", name}, {"select", select}});
        if (select["type"] == "point")
            plot.encoding["opacity"] = {
                {"condition", {{"param", name}, {"value", plot.mark.value("opacity", 1.0)}}},
                {"value", 0.25}};
    }
    for (std::size_t v = 0; v < plots.size(); ++v) {
        const Json filters = filters_for(selections, v, plots[v].presentation.preparation);
        plots[v].transforms.insert(plots[v].transforms.begin(), filters.begin(), filters.end());
    }
    return selections;
}

Json headline_view(std::size_t position, const Dashboard& dashboard, std::span<const Selection> selections) {
    const Headline& headline = dashboard.headlines[position];
    // Vega-Lite merges summaries of the same rows, and those with one name would overwrite each other.
    const std::string figure = fmt::format("figure{}", position + 1);
    const std::string words = fmt::format("headline{}", position + 1);
    const int width =
        std::min(260, dashboard.size.width / static_cast<int>(dashboard.headlines.size())) - Dashboard::gap;
    Json transforms = filters_for(selections, SIZE_MAX, headline.preparation);
    const Json prepared = transforms_for(headline.preparation, dashboard.table->table);
    transforms.insert(transforms.end(), prepared.begin(), prepared.end());
    Json aggregate{{"op", headline.aggregate}, {"as", figure}};
    if (headline.column != nullptr) aggregate["field"] = field_for(*headline.column);
    if (headline.aggregate == "distinct")
        transforms.push_back({{"filter", fmt::format("isValid({})", datum_of(*headline.column))}});
    const bool is_share = headline.column != nullptr && is_fraction(*headline.column, *dashboard.table);
    const std::string text =
        is_share
            ? "format(datum.figure, '.1%')"
            : fmt::format(
                  "abs(datum.figure) >= 100000 ? {} : format(datum.figure, abs(datum.figure) >= 100 ? ',.0f' : '.3~r')",
                  abbreviated("datum.figure", ".3~s"));
    transforms.push_back({{"aggregate", Json::array({aggregate})}});
    transforms.push_back({{"calculate", replaced(fmt::format("isValid(datum.figure) ? ({}) : 'none'", text),
                                                 "figure", figure)},
                          {"as", words}});
    return {{"title",
             {{"text", headline.label},
              {"fontSize", 12},
              {"fontWeight", "normal"},
              {"color", "#595959"},
              {"offset", 2},
              {"limit", width}}},
            {"width", width},
            {"height", 30},
            {"transform", transforms},
            {"mark",
             {{"type", "text"},
              {"align", "left"},
              {"x", 0},
              {"fontSize", 26},
              {"fontWeight", "bold"},
              {"color", "#222222"}}},
            {"encoding", {{"text", {{"field", words}, {"type", "nominal"}}}}}};
}

/// Each view keeps its own scales, and so has its legends beside it. It also keeps its own margins, which
/// `hconcat` and `vconcat` would widen to line the plots up.
void keep_apart(Json& concatenation) {
    const char* list = concat_key(concatenation);
    if (list == nullptr) return;
    Json items = concatenation[list];
    for (Json& item : items) keep_apart(item);
    concatenation.erase(list);
    if (std::string_view{list} == "vconcat") concatenation["columns"] = 1;
    concatenation.update(
        {{"align", "none"},
         {"concat", items},
         {"resolve",
          {{"scale", {{"color", "independent"}, {"size", "independent"}, {"shape", "independent"}}}}}});
}

} // namespace

Json dashboard_spec(const Dashboard& dashboard) {
    std::vector<Plot> plots = mapped(dashboard.views, plot_in);
    if (const Column* hue = hue_of(dashboard)) {
        for (Plot& plot : plots) colour_consistently(plot, *hue, *dashboard.table);
    }
    const std::vector<Selection> selections = link_views(plots);

    std::vector<layout::View> boxes;
    Json views = Json::array();
    for (std::size_t v = 0; v < plots.size(); ++v) {
        boxes.push_back({.box = dashboard.views[v].box, .place = fmt::format("/{}", v)});
        views.push_back(view_of(plots[v], static_cast<int>(boxes.back().box.w) - Dashboard::gap));
        views.back().erase("usermeta");
    }
    const Json headlines = mapped(indices(dashboard.headlines.size()),
                                  [&](std::size_t h) { return headline_view(h, dashboard, selections); });
    const auto view_at = [&](const layout::View& view) { return views[Json::json_pointer{view.place}]; };

    Json spec{{"$schema", schema_url},
              {"description", dashboard_description},
              {"title",
               {{"text", dashboard.title},
                {"fontSize", 20},
                {"offset", 12},
                {"limit", dashboard.size.width - Dashboard::gap}}}};
    if (!selections.empty())
        spec["title"]["subtitle"] =
            "Click a bar or drag across a chart to filter the others. Double-click to clear.";
    spec["vconcat"] = Json::array({Json{{"hconcat", headlines}}, nested_views(boxes, view_at)});
    keep_apart(spec);
    Json config = report_config();
    config["title"]["fontSize"] = 14;
    config["axis"]["labelLimit"] = Dashboard::most_label_width;
    config["legend"]["labelLimit"] = config["legend"]["titleLimit"] = most_legend_width;
    config["concat"] = {{"spacing", Dashboard::gap}};
    spec["config"] = config;
    return spec;
}

} // namespace chartlore::vegalite

#include "formats/vegalite/present/dashboard.hpp"

#include "formats/vegalite/concat.hpp"
#include "formats/vegalite/export.hpp"
#include "formats/vegalite/present/plot.hpp"
#include "formats/vegalite/views.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/time_unit.hpp"
#include "table/write.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore::vegalite {
namespace {

/// For marks whose colour means nothing, where others' does.
constexpr const char* neutral_colour = "#7d8b99";

constexpr int most_legend_width = 150;

int line_count(const Json& text) {
    return text.is_array() ? static_cast<int>(text.size()) : text.is_null() ? 0 : 1;
}

/// For the legends, and for labels that reach past the plot.
int right_margin_of(const Plot& plot) {
    int legend = 0;
    for (const Encoded& encoded : plot.encodings.all) {
        if (!is_among(encoded.channel, "color size shape")) continue;
        const int title = std::min(130, label_width(phrase_for(encoded, plot.presentation)) * 12 / 11);
        legend = 20 + std::max({legend - 20, title,
                                24 + std::min(most_legend_width, label_width(encoded, plot.presentation))});
    }
    if (is_among(plot.encodings.layer, "highlights names"))
        return legend + 10 +
               std::min(140, label_width(*plot.encodings.on("detail"), plot.presentation) * 11 / 10);
    return legend + (plot.encodings.layer == "labels" ? 42 : 12);
}

/// A view with the room that its title, axes and legends leave, as far as that is known without drawing them.
std::vector<Plot> plots_of(const Dashboard& dashboard) {
    const auto room_of = [](const DashboardView& view) {
        return Extent{static_cast<int>(view.box.w) - Dashboard::gap,
                      static_cast<int>(view.box.h) - Dashboard::gap};
    };
    const auto title_width = [&](const DashboardView& view) {
        return room_of(view).width - shared_left_margin(view, dashboard.views) +
               left_margin_of(view.presentation);
    };
    std::vector<Plot> drafts;
    std::map<long, int> title_heights; // of the views that start at each height, which are lined up too
    for (const DashboardView& view : dashboard.views) {
        Plot& draft = drafts.emplace_back(
            finished_plot(view.presentation, Extent{title_width(view) - 100, room_of(view).height - 80}));
        draft.title_width = title_width(view);
        const Json title = view_of(draft)["title"];
        int& height = title_heights[std::lround(view.box.y)];
        height =
            std::max(height, 16 + (16 * (line_count(title["text"]) + line_count(member(title, "subtitle")))));
    }
    return mapped(indices(drafts.size()), [&](std::size_t v) {
        const DashboardView& view = dashboard.views[v];
        const Json& x = member(drafts[v].encoding, "x");
        const int below = x.is_null() ? 0
                          : member(member(x, "axis"), "labelAngle") == -40
                              ? 44 + (2 *
                                      std::min(Dashboard::most_label_width,
                                               label_width(*drafts[v].encodings.on("x"), view.presentation)) /
                                      3)
                              : 40;
        Plot plot = finished_plot(
            view.presentation,
            Extent{std::max(60, room_of(view).width - shared_left_margin(view, dashboard.views) -
                                    right_margin_of(drafts[v])),
                   std::max(60, room_of(view).height - title_heights.at(std::lround(view.box.y)) - below)});
        plot.title_width = title_width(view);
        return plot;
    });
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

/// Those of a column that some view has, which may leave out a total or all but the top few.
Json values_shown(const Column& column, const Dashboard& dashboard) {
    std::set<Json> shown;
    for (const DashboardView& view : dashboard.views) {
        if (!contains(mapped(encodings_of(view.presentation.chart).all, &Encoded::field), column.name))
            continue;
        for (const Json& value : values_in_order(*view.presentation.shown->table.find(column.name)))
            shown.insert(value);
    }
    Json::array_t values = values_in_order(column);
    std::erase_if(values, [&](const Json& value) { return !shown.contains(value); });
    return values;
}

/// Each value keeps its colour in every view, and whatever is selected.
void colour_consistently(Plot& plot, const Column& hue, const Json& domain) {
    Json scale = hues_for(domain.size());
    scale["domain"] = domain;
    const Encoded* colour = plot.encodings.on("color");
    const Encoded* base = plot.base_axis();
    if (plot.encodings.layer == "highlights") {
        // Lines that are picked out get colours that no value has.
        for (Json& layer : plot.over)
            layer["encoding"]["color"]["scale"]["range"] = {"#5e3c99", "#8c510a", "#b2182b", "#000000",
                                                            "#35607a"};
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
        plot.presentation.preparation.clock != nullptr || !is_in_the_rows(base))
        return nullptr;
    if (base->is_discrete())
        return encodings.mark() == "line" ? Json{} : Json{{"type", "point"}, {"encodings", {base->channel}}};
    // A trend line may reach past the points, so its y axis must stay free to grow.
    const bool has_both = is_among(encodings.mark(), "point rect") && is_in_the_rows(encodings.on("y")) &&
                          !encodings.on("y")->is_discrete() && encodings.layer != "trend";
    return {{"type", "interval"}, {"encodings", has_both ? Json{"x", "y"} : Json::array({base->channel})}};
}

/// An axis that is dragged along must not move when other views filter it. Vega can fail if it does.
void hold_still(Plot& plot, const Encoded& axis) {
    auto [least, most] = std::ranges::minmax(plot.values_of(axis));
    Json& definition = plot.definition_of(axis);
    if (axis.has_bins()) {
        definition["bin"].emplace("extent", Json{number_json(least), number_json(most)});
    } else if (definition["type"] == "temporal") {
        if (!axis.time_unit.empty()) {
            const auto [start, end] = period_around(most, axis.time_unit);
            least = period_around(least, axis.time_unit).first;
            most = is_among(plot.encodings.mark(), "bar rect") ? end : start;
        }
        definition["scale"]["domain"] = Json::array({iso_text(least, true), iso_text(most, true)});
    } else {
        Json& scale = definition["scale"];
        scale["domain"] = {number_json(least), number_json(most)};
        // A domain turns these defaults off.
        if (is_among(plot.encodings.mark(), "point tick") && axis.scale != "log") scale.emplace("zero", true);
        scale.emplace("nice", true);
    }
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
        if (select["type"] == "point") {
            plot.encoding["opacity"] = {
                {"condition", {{"param", name}, {"value", plot.mark.value("opacity", 1.0)}}},
                {"value", 0.25}};
        } else {
            for (const Json& channel : select["encodings"])
                hold_still(plot, *plot.encodings.on(channel.get<std::string>()));
        }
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
    const auto first =
        std::ranges::min_element(dashboard.views, {}, [](const DashboardView& view) { return view.box.x; });
    const int indent = shared_left_margin(*first, dashboard.views);
    const int width =
        std::min(260, (dashboard.size.width - indent) / static_cast<int>(dashboard.headlines.size())) -
        Dashboard::gap;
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
                  "abs(datum.figure) >= 100000 ? {} : format(datum.figure, abs(datum.figure) >= 100 ? ',.0f' : '.3~g')",
                  abbreviated("datum.figure", 3));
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
    std::vector<Plot> plots = plots_of(dashboard);
    if (const Column* hue = hue_of(dashboard)) {
        const Json domain = values_shown(*hue, dashboard);
        for (Plot& plot : plots) colour_consistently(plot, *hue, domain);
    }
    const std::vector<Selection> selections = link_views(plots);

    std::vector<layout::View> boxes;
    Json views = Json::array();
    for (std::size_t v = 0; v < plots.size(); ++v) {
        boxes.push_back({.box = dashboard.views[v].box, .place = fmt::format("/{}", v)});
        views.push_back(view_of(plots[v]));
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

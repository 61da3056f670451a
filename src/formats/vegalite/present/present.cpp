#include "formats/vegalite/present/present.hpp"

#include "formats/vegalite/export.hpp"
#include "formats/vegalite/present/plot.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/roles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::vegalite {
namespace {

Plot plain_plot(const Presentation& presentation) {
    Json spec = export_spec(without_layer(presentation.chart));
    Plot plot{presentation, encodings_of(presentation.chart), {{"type", spec["mark"]}}, spec["encoding"]};
    plot.notes = presentation.caption.notes;
    if (spec.contains("usermeta")) plot.rest["usermeta"] = spec["usermeta"];
    // The values of folded columns have lost the names that their role was guessed from.
    if (const auto& fold = presentation.preparation.fold)
        plot.rest["usermeta"]["chartlore"]["roles"][fold->values] =
            name_of(presentation.shown->role_of(presentation.shown->table.columns.back()));
    if (const Column* clock = presentation.preparation.clock)
        plot.rest["usermeta"]["chartlore"]["roles"][clock->name] = name_of(Role::calendar);
    if (plot.encoding.contains("facet")) {
        plot.encoding["facet"].erase("columns");
        const Json facet = plot.encoding["facet"];
        plot.encoding.erase("facet");
        plot.encoding["column"] = facet;
    }
    return plot;
}

/// Slices go clockwise from the largest.
void order_slices(Plot& plot) {
    const Encoded* colour = plot.encodings.on("color");
    if (plot.encodings.mark() != "arc" || colour == nullptr) return;
    const Column& parts = *plot.column_of(*colour);
    const Json& sort = member(plot.encoding["color"], "sort");
    if (!sort.is_array()) {
        const Json by_value{{"field", plot.encoding["color"]["field"]}, {"type", "ordinal"}};
        plot.encoding["order"] = by_value;
        return;
    }
    const std::string place = working_name("slice", plot.presentation.table->table);
    plot.transforms.push_back(
        {{"calculate", fmt::format("indexof({}, {})", sort.dump(-1, ' ', true), datum_of(parts))},
         {"as", place}});
    plot.encoding["order"] = {{"field", place}, {"type", "ordinal"}};
}

/// Dots that overlap on a map show the highest value, which is mostly the rarest.
void order_dots(Plot& plot) {
    const Encoded* colour = plot.encodings.on("color");
    if (!plot.encodings.is_map || colour == nullptr || colour->is_discrete() || !colour->aggregate.empty())
        return;
    const Json& definition = plot.encoding["color"];
    plot.encoding["order"] = {{"field", definition["field"]}, {"type", definition["type"]}};
}

} // namespace

Plot finished_plot(const Presentation& presentation, std::optional<Extent> room) {
    Plot plot = plain_plot(presentation);
    plot.transforms = transforms_for(presentation.preparation, presentation.table->table);
    choose_size(plot);
    plot.size = room.value_or(plot.size);
    plot.has_fixed_size = room.has_value();
    add_map(plot);
    word_guides(plot);
    sort_categories(plot);
    choose_colours(plot);
    style_mark(plot);
    // From here on, transforms and layers copy the fields as Vega needs them.
    Json named{{"encoding", std::move(plot.encoding)}};
    name_fields(named, presentation.shown->table);
    plot.encoding = std::move(named["encoding"]);
    order_slices(plot);
    order_dots(plot);
    bin_logarithmically(plot);
    add_layer(plot);
    return plot;
}

Json view_of(Plot plot) {
    const int title_width = plot.title_width;
    Json view{
        {"title",
         {{"text", wrapped(plot.presentation.caption.title, title_width / 8)}, {"limit", title_width + 40}}}};
    if (!plot.notes.empty())
        view["title"]["subtitle"] = wrapped(fmt::to_string(fmt::join(plot.notes, " ")), title_width / 6);
    view.update({{"width", plot.size.width}, {"height", plot.size.height}});
    if (plot.columns > 0) {
        Json facet = plot.encoding["column"];
        facet["columns"] = plot.columns;
        plot.encoding.erase("column");
        plot.encoding["facet"] = facet;
    }
    Json unit{{"mark", plot.mark}, {"encoding", plot.encoding}};
    if (!plot.params.empty()) unit["params"] = plot.params;
    // A layer with data of its own must not get the transforms.
    if (!plot.transforms.empty()) (plot.under.empty() ? view : unit)["transform"] = plot.transforms;
    Json layers = plot.under;
    layers.push_back(unit);
    layers.insert(layers.end(), plot.over.begin(), plot.over.end());
    view.update(layers.size() == 1 ? unit : Json{{"layer", layers}});
    view.update(plot.rest);
    return view;
}

Json present(const Presentation& presentation) {
    Plot plot = finished_plot(presentation);
    plot.title_width = std::max(plot.size.width * std::max(plot.columns, 1), 500) + 60;
    Json spec{{"$schema", schema_url}};
    spec.update(view_of(std::move(plot)));
    spec["config"] = report_config();
    return spec;
}

} // namespace chartlore::vegalite

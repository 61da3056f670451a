#include "advise/dashboard/dashboard.hpp"

#include "advise/dashboard/headlines.hpp"
#include "advise/recommend/overview.hpp"
#include "layout/search/suggest.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/roles.hpp"

namespace chartlore {
namespace {

/// More names down the side would need most of a screen's height.
constexpr std::size_t most_dashboard_bars = 15;
constexpr std::size_t top_dashboard_bars = 12;
constexpr int most_arrangements = 5; ///< That are tried for one set of views.
constexpr int headline_width = 220;

/// Panels have no one size, and a pie cannot show a selection.
std::vector<Constraint> dashboard_constraints() {
    return {{"panels", true, {{"channel", "facet"}}}, {"pies", true, {{"mark", "arc"}}}};
}

std::string view_type_of(const Encodings& encodings) {
    if (encodings.is_map) return "map";
    if (encodings.mark() == "rect") return "grid";
    if (is_among(encodings.mark(), "boxplot tick") || std::ranges::any_of(encodings.all, &Encoded::has_bins))
        return "distribution";
    return encodings.mark();
}

/// With its title, axes and legend.
layout::Box least_box_for(const Presentation& presentation) {
    const Encodings encodings = encodings_of(presentation.chart);
    const auto names_on = [&](const char* channel) -> double {
        const Encoded* axis = encodings.on(channel);
        if (axis == nullptr || !axis->is_discrete()) return 0;
        return static_cast<double>(
            std::min<std::size_t>(presentation.shown->unique_in(*presentation.column_of(*axis)), 30));
    };
    const Encoded* x = encodings.on("x");
    const bool is_timeline =
        x != nullptr && !x->field.empty() && meaning_of(*presentation.column_of(*x)) == FieldType::datetime;
    const bool has_legend = std::ranges::any_of(encodings.all, std::not_fn(&Encoded::is_axis));
    if (encodings.is_map) return {.w = 560, .h = 340};
    return {.w = std::max(is_timeline ? 400.0 : std::max(340.0, 235.0 + left_margin_of(presentation)),
                          90 + (28 * names_on("x"))) +
                 (has_legend ? 100 : 0) + (encodings.layer == "names" ? 110 : 0),
            .h = std::max(encodings.mark() == "point" ? 280.0 : 230.0, 125 + (13 * names_on("y")))};
}

std::vector<Recommendation> charts_for(const TablePtr& data, const DashboardOptions& options,
                                       const Recommender& recommender) {
    std::vector<Recommendation> charts;
    for (Topic& topic : overview_of(*data, {options.columns,
                                            {},
                                            options.views + 3,
                                            options.columns.size() < data->table.columns.size(),
                                            true})) {
        // Each chart would pick out lines of its own, and give the same colours to other names.
        const auto picks_lines = [](const Recommendation& chart) {
            return encodings_of(chart.presentation.chart).layer == "highlights";
        };
        auto best = recommender.charts_of(data, topic.fields,
                                          {.task = topic.task,
                                           .constraints = dashboard_constraints(),
                                           .count = 1,
                                           .most_names = most_dashboard_bars,
                                           .top = top_dashboard_bars});
        if (best.empty() || charts.size() == options.views ||
            (picks_lines(best.front()) && std::ranges::any_of(charts, picks_lines)))
            continue;
        charts.push_back(std::move(best.front()));
        charts.back().reason = topic.reason;
    }
    return charts;
}

/// Whether a chart has enough in it to be the largest.
bool bears_enlarging(const Recommendation& chart) {
    constexpr std::size_t least_bars = 6;
    const Presentation& presentation = chart.presentation;
    const Encodings encodings = encodings_of(presentation.chart);
    return encodings.mark() != "bar" || std::ranges::any_of(encodings.all, [&](const Encoded& encoded) {
               return encoded.aggregate.empty() && !encoded.has_bins() &&
                      !is_quantity(presentation.shown->role_of(*presentation.column_of(encoded))) &&
                      presentation.shown->unique_in(*presentation.column_of(encoded)) >= least_bars;
           });
}

/// Mirrored so that the first view is where reading starts. That changes none of the layout's metrics.
std::vector<layout::View> first_at_top_left(std::vector<layout::View> views, const layout::Box& room) {
    const layout::Box first = views.front().box;
    for (layout::View& view : views) {
        if (first.x > room.w - first.right()) view.box.x = room.w - view.box.right();
        if (first.y > room.h - first.bottom()) view.box.y = room.h - view.box.bottom();
    }
    return views;
}

/// The first view is the largest, if there is room for that. Empty if they cannot all have the room that they
/// need.
std::vector<DashboardView> arranged(std::span<const Recommendation> charts, Extent size,
                                    const layout::Model& model) {
    const auto presentations = mapped(charts, &Recommendation::presentation);
    layout::Wish wish{
        .layout = layout::layout_of_types(mapped(
            presentations, [](const Presentation& one) { return view_type_of(encodings_of(one.chart)); })),
        .viewport = layout::Box{0, 0, static_cast<double>(size.width),
                                static_cast<double>(size.height - Dashboard::header_height)},
        .focus = 0,
        .least = mapped(presentations, least_box_for),
        .count = 1};
    const std::vector<layout::Box> own = wish.least;
    for (int tries = 0; tries < most_arrangements; ++tries) {
        const std::vector<layout::Suggestion> best = layout::suggest(wish, model);
        if (best.empty() && !std::exchange(wish.focus, std::nullopt)) break;
        if (best.empty()) continue;
        const std::vector<layout::View> placed = first_at_top_left(best.front().views, *wish.viewport);
        const auto views = mapped(indices(charts.size()), [&](std::size_t v) {
            return DashboardView{presentations[v], placed[v].box};
        });
        // A view under one with long labels loses as much room as those take.
        bool all_fit = true;
        for (std::size_t v = 0; v < views.size(); ++v) {
            const double needed =
                own[v].w + shared_left_margin(views[v], views) - left_margin_of(presentations[v]);
            if (views[v].box.w >= 0.9 * needed) continue;
            wish.least[v].w = needed;
            all_fit = false;
        }
        if (all_fit) return views;
    }
    return {};
}

} // namespace

ProposedDashboard propose_dashboard(const TablePtr& data, const DashboardOptions& options,
                                    const Recommender& recommender, const layout::Model& model) {
    ProposedDashboard proposed{{options.title, data, options.size}, charts_for(data, options, recommender)};
    auto& [dashboard, charts] = proposed;
    if (const auto largest = std::ranges::find_if(charts, bears_enlarging); largest != charts.end())
        std::rotate(charts.begin(), largest, largest + 1);
    while (!charts.empty() && dashboard.views.empty()) {
        dashboard.views = arranged(charts, options.size, model);
        if (dashboard.views.empty()) charts.pop_back();
    }
    dashboard.headlines = headlines_for(
        *data, dashboard.views, static_cast<std::size_t>(std::min(5, options.size.width / headline_width)));
    return proposed;
}

} // namespace chartlore

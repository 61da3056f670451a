#include "formats/grafana/format.hpp"

#include "formats/layout_format.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"

#include <cmath>

namespace chartlore::grafana {
namespace {

using layout::Box;
using layout::Layout;
using layout::View;

/// One of the grid's 24 columns on a screen 1,920 pixels wide, and one of its rows with its margin.
constexpr Box grafana_cell{0, 0, 80, 38};

/// Grafana's HTTP API wraps a dashboard.
std::string panels_owner(const Json& json) { return json.contains("dashboard") ? "/dashboard" : ""; }

Box grid_box(const JsonView& panel) {
    const JsonView position = panel["gridPos"];
    const auto cells = [&](const char* key) { return position.has(key) ? position[key].number() : 0; };
    return {cells("x") * grafana_cell.w, cells("y") * grafana_cell.h, cells("w") * grafana_cell.w,
            cells("h") * grafana_cell.h};
}

std::pair<double, double> reading_order(const JsonView& panel) {
    return {grid_box(panel).y, grid_box(panel).x};
}

View panel_view(const JsonView& panel) {
    const std::string type = panel.has("type") ? panel["type"].text() : "library panel";
    // A text panel is prose, not a visualization of text.
    return {type == "text" ? "panel" : type, grid_box(panel), panel.has("title") ? panel["title"].text() : "",
            panel.path()};
}

bool is_grafana(const Json& json) {
    const Json& panels = member(json.contains("dashboard") ? json["dashboard"] : json, "panels");
    return panels.is_array() &&
           std::ranges::any_of(panels, [](const Json& panel) { return panel.contains("gridPos"); });
}

/// The panels as they lie with every row open. Each row is a section.
Layout grafana_layout(const Json& dashboard, const Observer& observer) {
    const std::string owner = panels_owner(dashboard);
    std::vector<JsonView> panels = JsonView{dashboard[Json::json_pointer{owner}], owner}.items("panels");
    // Grafana sorts them too, and a panel belongs to the row before it.
    std::ranges::stable_sort(panels, {}, reading_order);
    std::vector<std::vector<View>> sections(1);
    for (const JsonView& panel : panels) {
        if (panel.has("repeat") && !panel["repeat"].text().empty())
            observer.notice("panels and rows that repeat by a variable count once");
        if (member(panel.json(), "type") == "row") {
            sections.push_back(mapped(panel.items("panels"), panel_view));
        } else {
            sections.back().push_back(panel_view(panel));
        }
    }

    // A collapsed row's panels keep the positions that they last had, so the sections are stacked anew.
    Layout layout{.grid = layout::Grid{grafana_cell, 24}, .usual_model = "dashboards"};
    double top = 0;
    for (std::size_t s = 0; s < sections.size(); ++s) {
        const Box bounds = sections[s].empty() ? Box{} : bounds_of(sections[s]);
        for (View& view : sections[s]) {
            view.box.y += top - bounds.y;
            view.section = s;
        }
        append(layout.views, sections[s]);
        top += bounds.h + grafana_cell.h;
    }
    return layout;
}

Json rearranged_grafana(Json dashboard, std::span<const View> before, std::span<const View> after) {
    for (std::size_t v = 0; v < after.size(); ++v) {
        Json& panel = dashboard[Json::json_pointer{after[v].place}];
        const Box& box = after[v].box;
        const double top = (grid_box(JsonView{panel}).y + box.y - before[v].box.y) / grafana_cell.h;
        panel["gridPos"].update({{"x", std::lround(box.x / grafana_cell.w)},
                                 {"y", std::lround(top)},
                                 {"w", std::lround(box.w / grafana_cell.w)},
                                 {"h", std::lround(box.h / grafana_cell.h)}});
    }
    // On opening a row, Grafana takes the first panel in its list for the topmost.
    for (Json& row : dashboard[Json::json_pointer{panels_owner(dashboard)}]["panels"]) {
        if (member(row, "type") != "row" || !member(row, "panels").is_array()) continue;
        std::ranges::stable_sort(row["panels"].get_ref<Json::array_t&>(), {},
                                 [](const Json& panel) { return reading_order(JsonView{panel}); });
    }
    return dashboard;
}

class Grafana final : public LayoutFormat {
  public:
    [[nodiscard]] std::string name() const override { return "grafana"; }
    [[nodiscard]] std::string extension() const override { return ".grafana.json"; }
    [[nodiscard]] bool recognises(const Json& spec) const override { return is_grafana(spec); }

    [[nodiscard]] std::optional<Layout> layout_of(const Json& spec, double /*cell*/,
                                                  const Observer& observer) const override {
        return is_grafana(spec) ? std::optional{grafana_layout(spec, observer)} : std::nullopt;
    }

    [[nodiscard]] Json rearranged(const Json& spec, std::span<const View> before,
                                  std::span<const View> after) const override {
        return rearranged_grafana(spec, before, after);
    }
};

} // namespace

const Format& format() {
    static const Grafana instance;
    return instance;
}

} // namespace chartlore::grafana

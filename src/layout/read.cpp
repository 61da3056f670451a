#include "layout/read.hpp"

#include "formats/gosling/check.hpp"
#include "formats/gosling/resolve.hpp"
#include "formats/gosling/vocabulary.hpp"
#include "layout/concat.hpp"
#include "layout/grafana.hpp"
#include "layout/view_types.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

namespace chartlore::layout {
namespace {

namespace fs = std::filesystem;

std::optional<double> number_in(std::string_view text) {
    text = trimmed(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

/// The MV data set writes many of its numbers as text.
double size_at(const JsonView& value) {
    const std::optional<double> written = value.json().is_string() ? number_in(value.text()) : std::nullopt;
    return written ? *written : value.number();
}

std::string plain_text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

Layout own_layout(const JsonView& root, double cell) {
    if (root.has("cell"))
        cell = at_place({.part = "at /cell"}, [&] { return ratio_of(plain_text(root["cell"].json())); });
    Layout layout;
    for (const JsonView& view : root["views"].items()) {
        const Box box{size_at(view["x"]) * cell, size_at(view["y"]), size_at(view["w"]) * cell,
                      size_at(view["h"])};
        layout.views.push_back(
            {view["type"].text(), box, view.has("name") ? plain_text(view["name"].json()) : "", view.path()});
    }
    for (const auto& [key, value] : root.json().items()) {
        if (key == "views" || value.is_object()) continue;
        const std::string level = level_of(
            key, mapped(root.items(key), [](const JsonView& item) { return plain_text(item.json()); }));
        if (!level.empty()) layout.factors[key] = level;
    }
    return layout;
}

/// The children of a small multiple are views of their own.
void add_mv_views(const JsonView& owner, const std::string& key, const Box& screen,
                  std::vector<View>& views) {
    for (const auto& [number, view] : owner.members(key)) {
        if (view.has("mid_view") && !view["mid_view"].json().empty()) {
            add_mv_views(view, "mid_view", screen, views);
            continue;
        }
        const double w = size_at(view["cWidth"]) * screen.w;
        const double h = size_at(view["cHeight"]) * screen.h;
        const std::vector<JsonView> types = view.items("viewType");
        views.push_back({.type = types.empty() ? "" : types.front()["Type"].text(),
                         .box = {(size_at(view["cX"]) * screen.w) - (w / 2),
                                 (size_at(view["cY"]) * screen.h) - (h / 2), w, h},
                         .place = view.path()});
    }
}

Layout mv_layout(const JsonView& result) {
    Layout layout{.format = Format::mv};
    add_mv_views(result, "views",
                 {0, 0, size_at(result["interfaceWidth"]), size_at(result["interfaceHeight"])}, layout.views);
    return layout;
}

/// A view of tracks has the type of its largest one.
std::string type_of_tracks(const gosling::View& view) {
    if (view.circle) return "circle";
    const gosling::Track& largest = *std::ranges::max_element(
        view.tracks, {}, [](const gosling::Track& track) { return track.box.width * track.box.height; });
    const Json layer = largest.layers().front();
    if (largest.is_2d() ||
        (gosling::encodes(layer, "color", "quantitative") && !gosling::encodes(layer, "y")))
        return "grid";
    const std::string mark = layer.value("mark", "panel");
    return mark == "rect" || mark.starts_with("triangle") || mark == "brush" ? "diagram" : mark;
}

Layout gosling_layout(const Json& spec) {
    gosling::check_spec(spec);
    Layout layout{.format = Format::gosling};
    std::set<std::size_t> circles;
    for (const gosling::View& view : gosling::resolve(spec)) {
        if (view.circle && !circles.insert(*view.circle).second) continue;
        const std::vector<View> tracks = mapped(view.tracks, [](const gosling::Track& track) {
            return View{.box = {track.box.x, track.box.y, track.box.width, track.box.height}};
        });
        layout.views.push_back({.type = type_of_tracks(view), .box = bounds_of(tracks), .place = view.place});
    }
    return layout;
}

bool is_mv(const Json& json) { return member(json, "result").contains("interfaceWidth"); }

Layout as_written(const Json& json, const Observer& observer, double cell) {
    if (is_mv(json)) return mv_layout(JsonView{json}["result"]);
    if (is_grafana(json)) return grafana_layout(json, observer);
    if (is_concatenation(json)) return concat_layout(json);
    if (gosling::is_spec(json)) return gosling_layout(json);
    if (json.contains("views")) return own_layout(JsonView{json}, cell);
    throw InputError{
        "this is no layout that Chartlore knows",
        R"(give "views" with type, x, y, w and h, a Grafana dashboard with "panels", a Vega-Lite concatenation or a Gosling spec)"};
}

void check_views(const Layout& layout) {
    if (layout.views.empty()) throw InputError{"the layout has no views", "add some"};
    if (layout.views.size() > max_views)
        throw InputError{fmt::format("the layout has more than {} views, which is the limit", max_views),
                         "split it"};
    for (std::size_t v = 0; v < layout.views.size(); ++v) {
        const auto [x, y, w, h] = layout.views[v].box;
        const Place place{.part = "at " + layout.views[v].place};
        if (w <= 1e-9 || h <= 1e-9)
            throw InputError{place, mention_of(layout, v) + " has no area",
                             "give it a width and a height above 0"};
        if (!(std::abs(x) + std::abs(y) + w + h < 1e12))
            throw InputError{place, mention_of(layout, v) + " lies beyond 10^12", "use larger units"};
    }
}

} // namespace

double ratio_of(std::string_view text) {
    const std::size_t mark = text.find_first_of(":xX");
    const std::optional<double> width = number_in(text.substr(0, mark));
    const std::optional<double> height =
        mark == std::string_view::npos ? 1 : number_in(text.substr(mark + 1));
    if (width && height && *height > 0 && *width / *height > 1e-3 && *width / *height < 1e3)
        return *width / *height;
    throw InputError{excerpt(text) + " is no shape for a cell", "write its width and height, as in 80:38"};
}

bool is_layout(const Json& json) {
    const auto is_box = [](const Json& view) {
        return view.contains("x") && view.contains("w") && view.contains("type");
    };
    return is_mv(json) || is_grafana(json) ||
           (member(json, "views").is_array() && std::ranges::any_of(json["views"], is_box));
}

Layout layout_of(const Json& json, const Observer& observer, double cell) {
    Layout layout = as_written(json, observer, cell);
    check_views(layout);
    for (View& view : layout.views) {
        const std::optional<std::string> type = type_named(view.type);
        if (!type) {
            const std::optional<std::string> meant = likely_meant(lowercase(view.type), view_types());
            observer.notice(fmt::format("the view type {} is unknown, and counts as a diagram{}",
                                        excerpt(view.type),
                                        meant ? fmt::format("; did you mean \"{}\"?", *meant) : ""));
        }
        view.type = type.value_or("diagram");
    }
    return layout;
}

std::vector<Layout> read_layouts(const fs::path& path, const Observer& observer, double cell) {
    std::set<std::string> said;
    const Observer once{[&](const std::string& text) {
        if (said.insert(text).second) observer.notice(fmt::format("{}: {}", path.string(), text));
    }};
    std::vector<Layout> layouts;
    const auto add = [&](const Json& json, const Place& place) {
        layouts.push_back(at_place(place, [&] { return layout_of(json, once, cell); }));
        layouts.back().file = place.file;
        layouts.back().line = place.line;
    };
    for (const fs::path& file :
         fs::is_directory(path) ? files_in(path, {".json", ".jsonl", ".ndjson"}) : std::vector{path}) {
        if (is_json_lines(file)) {
            for (const auto& [json, line] : read_json_lines(file)) add(json, {file.string(), line});
        } else if (const Json json = read_json(file); json.is_array()) {
            for (std::size_t i = 0; i < json.size(); ++i)
                add(json[i], {.file = file.string(), .part = fmt::format("layout {}", i + 1)});
        } else {
            add(json, {file.string()});
        }
    }
    if (layouts.empty()) throw InputError{{path.string()}, "there is no layout here", "check the path"};
    return layouts;
}

} // namespace chartlore::layout

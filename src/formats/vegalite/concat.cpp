#include "formats/vegalite/concat.hpp"

#include "chartlore/error.hpp"
#include "formats/vegalite/views.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <cmath>

namespace chartlore::vegalite {
namespace {

using layout::Box;

constexpr double default_size = 300;
constexpr double default_spacing = 20;

double number_or(const Json& value, double otherwise) {
    return value.is_number() ? value.get<double>() : otherwise;
}

std::string mark_type(const Json& spec) {
    if (spec.contains("spec")) return mark_type(spec["spec"]);
    if (const Json& layers = member(spec, "layer"); layers.is_array() && !layers.empty())
        return mark_type(layers[0]);
    if (spec.contains("projection")) return "map";
    const Json& mark = member(spec, "mark").is_object() ? member(spec["mark"], "type") : member(spec, "mark");
    const auto is_binned = [](const Json& channel) {
        return member(channel, "bin") == true || member(channel, "bin").is_object();
    };
    if (mark == "bar" && std::ranges::any_of(member(spec, "encoding"), is_binned)) return "distribution";
    if (mark == "circle") return "point";
    return mark.is_string() ? mark.get<std::string>() : "diagram";
}

Box add_views(const JsonView& node, double x, double y, const Json& config,
              std::vector<layout::View>& views) {
    const Json& spec = node.json();
    const char* key = concat_key(spec);
    if (key == nullptr) {
        const Json& sized = node.has("spec") ? spec["spec"] : spec;
        const Box box{
            x, y,
            number_or(member(sized, "width"), number_or(member(config, "continuousWidth"), default_size)),
            number_or(member(sized, "height"), number_or(member(config, "continuousHeight"), default_size))};
        const Json& title =
            member(spec, "title").is_object() ? member(spec["title"], "text") : member(spec, "title");
        views.push_back(
            {mark_type(spec), box, title.is_string() ? title.get<std::string>() : "", node.path()});
        return box;
    }
    const double spacing = number_or(member(spec, "spacing"), default_spacing);
    const double columns = key[0] == 'v' ? 1 : key[0] == 'h' ? 1e9 : number_or(member(spec, "columns"), 1e9);
    Box whole{x, y};
    Box next{x, y};
    for (double column = 0; const JsonView& child : node.items(key)) {
        if (column >= columns) {
            next = {x, whole.bottom() + spacing};
            column = 0;
        }
        const Box box = add_views(child, next.x, next.y, config, views);
        whole.w = std::max(whole.w, box.right() - x);
        whole.h = std::max(whole.h, box.bottom() - y);
        next.x = box.right() + spacing;
        ++column;
    }
    return whole;
}

bool is_about_arrangement(const std::string& key) { return key.ends_with("concat") || key == "columns"; }

/// The inner concatenations are about to go. What they gave their views moves into those.
void dissolve(Json& spec, const std::string& place) {
    const char* list = concat_key(spec);
    for (std::size_t i = 0; list != nullptr && i < spec[list].size(); ++i) {
        for (const auto& [key, value] : spec.items()) {
            if (place.empty() || is_about_arrangement(key) || key == "spacing") continue;
            if (key != "data")
                throw InputError{{.part = "at " + place},
                                 "a new arrangement has no place for this concatenation's " + excerpt(key),
                                 "move it to the top or into the views"};
            set_default(spec[list][i], key, value);
        }
        dissolve(spec[list][i], place + "/" + list + "/" + std::to_string(i));
    }
}

/// The views in groups, divided wherever a cut runs right through.
std::vector<std::vector<layout::View>> cut_through(std::vector<layout::View> views, double Box::* start,
                                                   double Box::* length) {
    std::ranges::stable_sort(views, {}, [&](const layout::View& view) { return view.box.*start; });
    std::vector<std::vector<layout::View>> groups;
    for (double end = 0; const layout::View& view : views) {
        if (groups.empty() || view.box.*start > end - 1e-6) groups.emplace_back();
        groups.back().push_back(view);
        end = std::max(end, view.box.*start + view.box.*length);
    }
    return groups;
}

Json resized_view(const Json& spec, const layout::View& place) {
    Json view = spec[Json::json_pointer{place.place}];
    // A facet's size is that of each panel, and only the data says how many there are.
    const Json& encoding = member(view, "encoding");
    if (view.contains("spec") || encoding.contains("row") || encoding.contains("column") ||
        encoding.contains("facet"))
        return view;
    constexpr double axis_room = 60;
    const auto plot = [](double size) { return std::lround(std::max(size - axis_room, size / 2)); };
    view.update({{"width", plot(place.box.w)}, {"height", plot(place.box.h)}});
    return view;
}

/// `resolve` only holds among a concatenation's own items, so each new one needs it too.
void share_resolve(Json& arrangement, const Json& resolve) {
    const char* list = concat_key(arrangement);
    if (list == nullptr) return;
    for (Json& item : arrangement[list]) {
        if (concat_key(item) != nullptr) item["resolve"] = resolve;
        share_resolve(item, resolve);
    }
}

} // namespace

Json nested_views(const std::vector<layout::View>& views,
                  const std::function<Json(const layout::View&)>& spec_of) {
    if (views.size() == 1) return spec_of(views.front());
    auto groups = cut_through(views, &Box::y, &Box::h);
    const char* key = groups.size() > 1 ? "vconcat" : "hconcat";
    if (groups.size() == 1) groups = cut_through(views, &Box::x, &Box::w);
    if (groups.size() == 1) throw std::logic_error{"the views are no slicing"};
    return {{key, mapped(groups, [&](const std::vector<layout::View>& group) {
                 return nested_views(group, spec_of);
             })}};
}

layout::Layout concat_layout(const Json& spec) {
    layout::Layout boxes;
    add_views(JsonView{spec}, 0, 0, member(member(spec, "config"), "view"), boxes.views);
    return boxes;
}

Json rearranged_concat(const Json& spec, std::span<const layout::View> views) {
    Json loose = spec;
    dissolve(loose, "");
    Json arrangement = nested_views({views.begin(), views.end()},
                                    [&](const layout::View& view) { return resized_view(loose, view); });
    if (spec.contains("resolve")) share_resolve(arrangement, spec["resolve"]);
    if (views.size() == 1) arrangement = {{"hconcat", Json::array({arrangement})}};
    Json result = Json::object();
    for (const auto& [key, value] : spec.items())
        result.update(is_about_arrangement(key) ? arrangement : Json{{key, value}});
    return result;
}

} // namespace chartlore::vegalite

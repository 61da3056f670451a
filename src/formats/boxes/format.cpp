#include "formats/boxes/format.hpp"

#include "formats/layout_format.hpp"
#include "support/sequence.hpp"

namespace chartlore::boxes {
namespace {

using layout::Box;
using layout::Layout;
using layout::View;

/// The MV data set writes many of its numbers as text.
double size_at(const JsonView& value) {
    const std::optional<double> written =
        value.json().is_string() ? layout::number_in(value.text()) : std::nullopt;
    return written ? *written : value.number();
}

std::string plain_text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

Layout own_layout(const JsonView& root, double cell) {
    if (root.has("cell"))
        cell =
            at_place({.part = "at /cell"}, [&] { return layout::ratio_of(plain_text(root["cell"].json())); });
    Layout layout;
    for (const JsonView& view : root["views"].items()) {
        const Box box{size_at(view["x"]) * cell, size_at(view["y"]), size_at(view["w"]) * cell,
                      size_at(view["h"])};
        layout.views.push_back(
            {view["type"].text(), box, view.has("name") ? plain_text(view["name"].json()) : "", view.path()});
    }
    for (const auto& [key, value] : root.json().items()) {
        if (key == "views" || value.is_object()) continue;
        const std::string level = layout::level_of(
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
    Layout layout;
    add_mv_views(result, "views",
                 {0, 0, size_at(result["interfaceWidth"]), size_at(result["interfaceHeight"])}, layout.views);
    return layout;
}

bool is_mv(const Json& json) { return member(json, "result").contains("interfaceWidth"); }

class Boxes final : public LayoutFormat {
  public:
    [[nodiscard]] std::string name() const override { return "layout"; }

    /// Other trees have "views" too, so for a chart they must look like boxes.
    [[nodiscard]] bool recognises(const Json& spec) const override {
        const auto is_box = [](const Json& view) {
            return view.contains("x") && view.contains("w") && view.contains("type");
        };
        return is_mv(spec) ||
               (member(spec, "views").is_array() && std::ranges::any_of(spec["views"], is_box));
    }

    [[nodiscard]] std::optional<Layout> layout_of(const Json& spec, double cell,
                                                  const Observer& /*observer*/) const override {
        if (is_mv(spec)) return mv_layout(JsonView{spec}["result"]);
        return spec.contains("views") ? std::optional{own_layout(JsonView{spec}, cell)} : std::nullopt;
    }
};

} // namespace

const Format& format() {
    static const Boxes instance;
    return instance;
}

} // namespace chartlore::boxes

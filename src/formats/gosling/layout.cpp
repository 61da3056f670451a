#include "formats/gosling/layout.hpp"

#include "formats/gosling/check.hpp"
#include "formats/gosling/resolve.hpp"
#include "formats/gosling/vocabulary.hpp"
#include "support/sequence.hpp"

#include <set>

namespace chartlore::gosling {
namespace {

/// A view of tracks has the type of its largest one.
std::string type_of_tracks(const View& view) {
    if (view.circle) return "circle";
    const Track& largest = *std::ranges::max_element(
        view.tracks, {}, [](const Track& track) { return track.box.width * track.box.height; });
    const Json layer = largest.layers().front();
    if (largest.is_2d() || (encodes(layer, "color", "quantitative") && !encodes(layer, "y"))) return "grid";
    const std::string mark = layer.value("mark", "panel");
    return mark == "rect" || mark.starts_with("triangle") || mark == "brush" ? "diagram" : mark;
}

} // namespace

layout::Layout view_boxes(const Json& spec) {
    check_spec(spec);
    layout::Layout boxes;
    std::set<std::size_t> circles;
    for (const View& view : resolve(spec)) {
        if (view.circle && !circles.insert(*view.circle).second) continue;
        const std::vector<layout::View> tracks = mapped(view.tracks, [](const Track& track) {
            return layout::View{.box = {track.box.x, track.box.y, track.box.width, track.box.height}};
        });
        boxes.views.push_back({.type = type_of_tracks(view), .box = bounds_of(tracks), .place = view.place});
    }
    return boxes;
}

} // namespace chartlore::gosling

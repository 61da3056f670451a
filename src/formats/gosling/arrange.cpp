#include "formats/gosling/arrange.hpp"

#include "formats/gosling/vocabulary.hpp"

#include <span>

namespace chartlore::gosling {
namespace {

constexpr double axis_size = 30;

bool is_one_of(const Json& word, const char* first, const char* second) {
    return word == first || word == second;
}

/// Whether all that is under a view bends into one circle.
bool forms_a_circle(const Json& view) {
    if (view.contains("tracks"))
        return view["layout"] == "circular" && std::ranges::none_of(tracks_of(view), &Track::is_2d);
    return is_one_of(member(view, "arrangement"), "parallel", "serial") &&
           std::ranges::all_of(view["views"], [](const Json& inner) {
               return inner["layout"] == "circular" && forms_a_circle(inner);
           });
}

/// Stacks tracks downwards, or rightwards in a vertical view, and stretches them all to the longest.
Box stack(std::vector<Track>& tracks, const Json& view, double x, double y) {
    const bool is_vertical = view["orientation"] == "vertical";
    double length = 0;
    for (const Track& track : tracks)
        length = std::max(length, track.shared.value(is_vertical ? "height" : "width", 0.0));
    double depth = 0;
    for (std::size_t t = 0; t < tracks.size(); ++t) {
        Track& track = tracks[t];
        const double own =
            track.shared.value(is_vertical ? "width" : "height", 0.0) + (track.has_axis("x") ? axis_size : 0);
        if (!is_vertical && track.is_2d() && track.has_axis("y")) length += axis_size;
        track.box = is_vertical ? Box{x + depth, y, own, length} : Box{x, y + depth, length, own};
        if (t + 1 == tracks.size()) {
            depth += own;
        } else if (!tracks[t + 1].is_overlaid) {
            depth += own + view.value("spacing", 0.0);
        }
    }
    return is_vertical ? Box{x, y, depth, length} : Box{x, y, length, depth};
}

/// Bends views that were laid out flat in `flat`: their top becomes the rim, and their width the angle.
void bend(std::span<View> views, const Box& flat, const Json& root) {
    const double gap = root.value("spacing", 10.0) / flat.width;
    const double radius = flat.width / 2;
    const double ring_depth = radius * (1 - root.value("centerRadius", 0.3));
    const auto radius_at = [&](double y) { return radius - ((y - flat.y) / flat.height * ring_depth); };
    const auto angle_at = [&](double x) { return 360 * (1 - gap) * (x - flat.x) / flat.width; };
    for (View& view : views) {
        for (Track& track : view.tracks) {
            const auto [x, y, width, height] = track.box;
            track.ring = {radius_at(y + height), radius_at(y), (360 * gap) + angle_at(x),
                          angle_at(x + width)};
            track.box = {flat.x + track.shared.value("xOffset", 0.0),
                         flat.y + track.shared.value("yOffset", 0.0), flat.width, flat.width};
            // Gosling draws no brush in a circle that several views make up.
            if (member(root, "views").size() < 2) continue;
            std::erase_if(track.own, [](const Json& layer) { return member(layer, "mark") == "brush"; });
            if (track.own.empty()) track.own.push_back(Json::object());
        }
    }
}

class Arranger {
  public:
    /// `view` is as far as the containers around `node` have described it.
    Box place(const Json& node, double x, double y, View view) {
        const std::size_t first = result.views.size();
        const bool starts_circle = !view.circle && forms_a_circle(node);
        if (starts_circle) view.circle = first;
        view.place = node[place_key];
        Box box{x, y};
        if (node.contains("tracks")) {
            view.tracks = tracks_of(node);
            box = stack(view.tracks, node, x, y);
            if (!view.tracks.empty()) result.views.push_back(std::move(view));
        } else {
            place_views(node, box, std::move(view));
        }
        if (starts_circle && box.width > 0) {
            bend(std::span{result.views}.subspan(first), box, node);
            box.height = box.width;
        }
        return result.boxes[node[place_key]] = box;
    }

    Arrangement result;

  private:
    void place_views(const Json& container, Box& box, View outer) {
        const Json& views = container["views"];
        const std::string arrangement = container.value("arrangement", "vertical");
        if (views.size() > 1) {
            outer.arrangement = arrangement;
            outer.arranged_at = outer.place;
            ++outer.nesting;
        }
        const bool is_downwards = is_one_of(arrangement, "vertical", "parallel");
        for (const Json& view : views) {
            if (&view != &views.front())
                (is_downwards ? box.height : box.width) += container.value("spacing", 10.0);
            const double right = view.value("xOffset", 0.0);
            const double down = view.value("yOffset", 0.0);
            const Box inner = place(view, box.x + right + (is_downwards ? 0 : box.width),
                                    box.y + down + (is_downwards ? box.height : 0), outer);
            box.width =
                is_downwards ? std::max(box.width, right + inner.width) : box.width + right + inner.width;
            // Beside each other, Gosling adds the x offset to the height as well.
            box.height =
                is_downwards ? box.height + down + inner.height : std::max(box.height, right + inner.height);
        }
    }
};

} // namespace

Arrangement arrange(const Json& spec) {
    Arranger arranger;
    arranger.place(spec, 0, 0, {});
    return std::move(arranger.result);
}

} // namespace chartlore::gosling

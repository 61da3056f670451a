#include "formats/gosling/tracks.hpp"

#include "formats/gosling/vocabulary.hpp"
#include "support/sequence.hpp"

namespace chartlore::gosling {
namespace {

Json overridden(Json base, const Json& keys) {
    base.update(keys);
    return base;
}

Json without_tracks(Json node) {
    node.erase("tracks");
    node.erase("alignment");
    return node;
}

Track overlay_of(const Json& group) {
    Track track{.shared = without_tracks(group), .own = {}};
    for (const Json& layer : member(group, "tracks")) {
        if (!is_spacer(layer)) track.own.push_back(layer);
    }
    if (track.own.empty()) track.own.push_back(Json::object());
    return track;
}

/// A plain track takes all its view's keys. An overlay among other tracks takes none.
std::vector<Track> stated_tracks(const Json& view) {
    if (member(view, "alignment") == "overlay") return {overlay_of(view)};
    const Json base = without_tracks(view);
    return mapped(view["tracks"], [&](const Json& track) {
        return track.contains("alignment") ? overlay_of(track) : Track{overridden(base, track)};
    });
}

bool has_same_data(const Json& data, const Json& other) {
    return data.is_object() && std::ranges::all_of(data.items(), [&](const auto& item) {
               return member(other, item.key()) == item.value();
           });
}

/// A track loads one source. So a layer with other data becomes a track, laid over the rest.
std::vector<Track> split_by_data(const Track& track) {
    const auto has_data = [](const Json& layer) { return layer.contains("data"); };
    const auto repeats_data = [&](const Json& layer) {
        return has_same_data(member(track.shared, "data"), member(layer, "data"));
    };
    if (track.own.size() < 2 || std::ranges::none_of(track.own, has_data) ||
        std::ranges::all_of(track.own, repeats_data))
        return {track};

    std::vector<Track> parts{{.shared = track.shared, .own = {}}};
    for (const Json& layer : track.own) {
        if (has_data(layer)) set_default(parts.front().shared, "data", layer["data"]);
        if (!has_data(layer) || has_same_data(parts.front().shared["data"], layer["data"])) {
            parts.front().own.push_back(layer);
        } else {
            parts.push_back({.shared = track.shared, .own = {layer}});
            // What the layer says of its size counts, now that it is a track.
            parts.back().shared.update(layer);
            parts.back().shared[place_key] = track.shared[place_key];
            parts.back().own.front() = {{place_key, layer[place_key]}};
        }
    }
    parts.front().shared.erase("y"); // Gosling 1.0 loses it, and draws the layers without.
    if (parts.front().own.empty()) parts.erase(parts.begin());
    for (std::size_t p = 0; p < parts.size(); ++p) {
        Json& shared = parts[p].shared;
        shared["overlayOnPreviousTrack"] = p > 0;
        if (p > 0 && encodes(shared, "y")) set_default(shared["y"], "axis", p == 1 ? "right" : "none");
    }
    return parts;
}

/// Gives a default to the shared channel. If that is absent or has the key, the layers' channels get it.
void default_channel(Track& track, const char* channel, const char* key, const Json& value,
                     bool only_once = false) {
    if (value.is_null()) return;
    if (encodes(track.shared, channel) && set_default(track.shared[channel], key, value)) return;
    for (Json& layer : track.own) {
        if (encodes(layer, channel) && set_default(layer[channel], key, value) && only_once) return;
    }
}

void pile_up(Json& track) {
    if (member(member(track, "displacement"), "type") != "pile" || track.contains("row")) return;
    if (!member(track, "x").contains("field") || !member(track, "xe").contains("field")) return;
    track["dataTransform"].push_back({{"type", "displace"}, {"method", "pile"}});
    track["row"] = {{"type", "nominal"}, {"field", "pile"}};
}

void inherit_from_view(Track& track, const Json& view) {
    const bool is_2d = track.is_2d();
    Json& shared = track.shared;
    if (shared.value("width", 0.0) == 0) shared["width"] = 600;
    if (shared.value("height", 0.0) == 0) shared["height"] = is_2d ? 600 : 130;
    pile_up(shared);
    for (const char* key : {"assembly", "orientation", "static"}) set_default(shared, key, view[key]);
    if (view["layout"] == "circular" || is_2d) shared["orientation"] = "horizontal";
    shared["layout"] = is_2d ? Json("linear") : view["layout"];
    if (is_2d) default_channel(track, "y", "domain", member(view, "yDomain"));
    default_channel(track, "x", "domain", member(view, "xDomain"));
    // No id that a user writes is a list, so a view's own cannot meet one.
    default_channel(track, "x", "linkingId", view.value("linkingId", Json::array({view[place_key]})), true);
}

/// Links hang from the track above when they come last.
void flip_links(Track& track) {
    if (member(track.shared, "mark") == "withinLink") set_default(track.shared, "flipY", true);
    for (Json& layer : track.own) {
        if (member(layer, "mark") == "withinLink") set_default(layer, "flipY", true);
    }
}

} // namespace

std::vector<Json> Track::layers() const {
    return mapped(own, [&](const Json& layer) { return overridden(shared, layer); });
}

bool Track::is_2d() const {
    const auto is_genomic = [&](const char* channel) {
        return encodes(own.front().contains(channel) ? own.front() : shared, channel, "genomic");
    };
    return is_genomic("x") && is_genomic("y");
}

bool Track::has_axis(const char* channel) const {
    return gosling::has_axis(shared, channel) ||
           std::ranges::any_of(own, [&](const Json& layer) { return gosling::has_axis(layer, channel); });
}

std::vector<Track> tracks_of(const Json& view) {
    std::vector<Track> tracks;
    for (const Track& track : stated_tracks(view)) append(tracks, split_by_data(track));

    std::size_t last_slot = 0; // where the last of the stacked tracks starts
    for (std::size_t t = 0; t < tracks.size(); ++t) {
        Track& track = tracks[t];
        inherit_from_view(track, view);
        track.is_overlaid = t > 0 && track.shared.value("overlayOnPreviousTrack", false);
        if (!track.is_overlaid) last_slot = t;
        if (last_slot == 0)
            default_channel(track, "x", "axis", track.shared["orientation"] == "vertical" ? "left" : "top");
        if (!track.is_overlaid) continue;
        for (const char* key : {"width", "height", "layout", "assembly"})
            track.shared[key] = tracks[t - 1].shared[key];
    }
    for (std::size_t t = last_slot; t > 0 && t < tracks.size(); ++t) flip_links(tracks[t]);
    if (view["layout"] == "circular")
        std::erase_if(tracks, [](const Track& track) { return is_spacer(track.shared); });
    return tracks;
}

} // namespace chartlore::gosling

#pragma once

#include "support/json.hpp"

#include <optional>

namespace chartlore::gosling {

/// In pixels, from the top left corner.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

/// The part of a circle that a track fills, in pixels and degrees.
struct Ring {
    double inner_radius = 0;
    double outer_radius = 0;
    double start_angle = 0;
    double end_angle = 0;
};

struct Track {
    Json shared; ///< Its own keys and those that it inherits.

    /// The keys that each layer puts in place of the shared ones. A plain track has one layer, with none.
    std::vector<Json> own{Json::object()};

    bool is_overlaid = false; ///< On the track before it.
    Box box;
    std::optional<Ring> ring;

    /// Each layer with all its keys.
    [[nodiscard]] std::vector<Json> layers() const;

    /// Whether both x and y are genomic, as in a matrix.
    [[nodiscard]] bool is_2d() const;

    [[nodiscard]] bool has_axis(const char* channel) const;
};

/// The tracks of a view that has inherited its own keys, with Gosling's defaults. They are not yet placed.
[[nodiscard]] std::vector<Track> tracks_of(const Json& view);

} // namespace chartlore::gosling

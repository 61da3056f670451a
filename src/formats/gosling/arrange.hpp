#pragma once

#include "formats/gosling/tracks.hpp"

#include <map>

namespace chartlore::gosling {

/// A view that holds tracks.
struct View {
    std::string place;
    std::string arrangement; ///< That of the nearest container with several views, or empty.
    std::string arranged_at; ///< That container's place.
    std::size_t nesting = 0; ///< How many such containers it is in.

    /// The position of the first view of the circle that it is part of.
    std::optional<std::size_t> circle;

    std::vector<Track> tracks;
};

struct Arrangement {
    std::vector<View> views;
    std::map<std::string, Box> boxes; ///< Of every view and container, by place.
};

/// Places the tracks of a spec whose views have inherited their keys. The title takes no room.
[[nodiscard]] Arrangement arrange(const Json& spec);

} // namespace chartlore::gosling

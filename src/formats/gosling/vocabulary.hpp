#pragma once

#include "support/json.hpp"

#include <array>

// Gosling 1.0's words, and the questions that every stage asks of a track.
namespace chartlore::gosling {

inline constexpr std::array channel_names{"x",    "xe",     "x1",          "x1e",     "y",
                                          "ye",   "y1",     "y1e",         "row",     "color",
                                          "size", "stroke", "strokeWidth", "opacity", "text"};

/// Whether `layer` maps data to `channel`. A channel with a `value` is a constant.
[[nodiscard]] inline bool encodes(const Json& layer, const char* channel) {
    return member(layer, channel).is_object() && !layer[channel].contains("value");
}

[[nodiscard]] inline bool encodes(const Json& layer, const char* channel, std::string_view type) {
    return encodes(layer, channel) && member(layer[channel], "type") == type;
}

[[nodiscard]] inline bool has_axis(const Json& layer, const char* channel) {
    return encodes(layer, channel) && layer[channel].value("axis", "none") != "none";
}

[[nodiscard]] inline bool is_spacer(const Json& track) { return member(track, "type") == "dummy-track"; }

/// Inheritance moves keys far from where they were written. So each view, track and channel carries its
/// own JSON pointer under this key, and the pointer goes wherever it goes.
inline constexpr const char* place_key = "@";

} // namespace chartlore::gosling

#pragma once

#include <map>
#include <string_view>

// What the build embeds for drawing. cmake/drawing.cmake defines these.
namespace chartlore::draw {

/// script/main.js with Vega and Vega-Lite, compiled for QuickJS.
[[nodiscard]] std::string_view bytecode();

/// TrueType files, by the name of their face.
[[nodiscard]] const std::map<std::string_view, std::string_view>& font_files();

} // namespace chartlore::draw

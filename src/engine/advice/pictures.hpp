#pragma once

#include "draw/draw.hpp"

#include <filesystem>

// Files that an operation draws a chart into.
namespace chartlore {

[[nodiscard]] bool is_picture_name(const std::filesystem::path& path);

/// SVG, unless the name ends in .png.
[[nodiscard]] draw::Picture::Kind picture_kind_for(const std::filesystem::path& path);

/// Throws InputError if `path` is no picture's name, or if it would replace another kind of file without
/// `force`.
void check_picture_destination(const std::filesystem::path& path, bool force);

} // namespace chartlore

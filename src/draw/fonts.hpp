#pragma once

#include <string>
#include <string_view>

struct plutovg_font_face;

// Arimo, Tinos and Cousine, whose letters are as wide as those of Arial, Times New Roman and Courier New.
namespace chartlore::draw {

/// "sans", "serif" or "mono", perhaps with "-bold". Each thread has its own, since a face keeps its glyphs.
[[nodiscard]] plutovg_font_face* font_face(std::string_view name);

[[nodiscard]] bool has_glyph(plutovg_font_face* face, char32_t letter);

/// How far a letter moves the pen, as a share of the font's size.
[[nodiscard]] double advance_of(plutovg_font_face* face, char32_t letter);

[[nodiscard]] std::u32string letters_of(std::string_view text);

[[nodiscard]] double text_width(std::string_view face, std::string_view text);

} // namespace chartlore::draw

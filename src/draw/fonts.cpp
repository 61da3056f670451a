#include "draw/fonts.hpp"

#include "draw/assets.hpp"

#include <plutovg/plutovg.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <memory>

namespace chartlore::draw {
namespace {

struct FreeFace {
    void operator()(plutovg_font_face* face) const { plutovg_font_face_destroy(face); }
};

/// The advance, and then the box of the ink.
std::array<float, 5> metrics_of(plutovg_font_face* face, char32_t letter) {
    float advance = 0;
    plutovg_rect_t ink{};
    plutovg_font_face_get_glyph_metrics(face, 1, letter, &advance, nullptr, &ink);
    return {advance, ink.x, ink.y, ink.w, ink.h};
}

} // namespace

plutovg_font_face* font_face(std::string_view name) {
    thread_local std::map<std::string_view, std::unique_ptr<plutovg_font_face, FreeFace>> faces;
    const auto& [key, file] = *font_files().find(font_files().contains(name) ? name : "sans");
    auto& face = faces[key];
    if (!face)
        face.reset(plutovg_font_face_load_from_data(file.data(), static_cast<unsigned>(file.size()), 0,
                                                    nullptr, nullptr));
    return face.get();
}

bool has_glyph(plutovg_font_face* face, char32_t letter) {
    constexpr char32_t no_letter = 0xFFFF; // which gets the box that stands for any missing one
    return metrics_of(face, letter) != metrics_of(face, no_letter);
}

double advance_of(plutovg_font_face* face, char32_t letter) {
    if (has_glyph(face, letter)) return metrics_of(face, letter)[0];
    // A browser takes it from another font, in which Chinese, Japanese and Korean letters and emoji are
    // square.
    const auto code = static_cast<UChar32>(letter);
    if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_C_MASK)) != 0) return 0;
    const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 1 : metrics_of(face, 'n')[0];
}

std::u32string letters_of(std::string_view text) {
    std::u32string letters;
    for (std::size_t at = 0; at < text.size();) {
        UChar32 letter = 0;
        U8_NEXT_OR_FFFD(text.data(), at, text.size(), letter);
        letters += static_cast<char32_t>(letter);
    }
    return letters;
}

double text_width(std::string_view face, std::string_view text) {
    plutovg_font_face* font = font_face(face);
    double width = 0;
    for (const char32_t letter : letters_of(text)) width += advance_of(font, letter);
    return width;
}

} // namespace chartlore::draw

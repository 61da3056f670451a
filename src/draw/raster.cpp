#include "draw/raster.hpp"

#include "chartlore/error.hpp"
#include "draw/fonts.hpp"
#include "support/json.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/time_limit.hpp"

#include <fmt/format.h>
#include <plutovg/plutovg.h>

#include <cmath>
#include <memory>
#include <numeric>
#include <set>

namespace chartlore::draw {
namespace {

constexpr double most_pixels = 100e6;
constexpr double longest_side = 32'000; // plutovg's spans have 16 bits

/// The rasteriser's fixed-point numbers overflow some way past this.
constexpr float furthest_point = 1e6F;
constexpr float most_dashes = 1e5F; // on one path, past which they look like a solid line anyway
constexpr float italic_slant = 0.21F;

using Path = std::unique_ptr<plutovg_path_t, void (*)(plutovg_path_t*)>;

/// A spec may put anything where a number belongs.
float real(const Json& value, float otherwise = 0) {
    return value.is_number() ? static_cast<float>(std::clamp<double>(value, -furthest_point, furthest_point))
                             : otherwise;
}

plutovg_color_t colour_of(const Json& shares) {
    return {real(shares[0]), real(shares[1]), real(shares[2]), real(shares[3])};
}

plutovg_matrix_t matrix_of(const Json& entries) {
    return {real(entries[0]), real(entries[1]), real(entries[2]),
            real(entries[3]), real(entries[4]), real(entries[5])};
}

/// Draws far-off points in, which changes nothing that is in the picture for the boxes of bars.
Path within_reach(const plutovg_path_t* path) {
    Path near{plutovg_path_create(), plutovg_path_destroy};
    const auto add = [](void* target, plutovg_path_command_t command, const plutovg_point_t* points,
                        int /*count*/) {
        auto* to = static_cast<plutovg_path_t*>(target);
        const auto held = [](float value) {
            return std::isnan(value) ? 0 : std::clamp(value, -furthest_point, furthest_point);
        };
        const auto x = [&](int p) { return held(points[p].x); };
        const auto y = [&](int p) { return held(points[p].y); };
        switch (command) {
        case PLUTOVG_PATH_COMMAND_MOVE_TO: plutovg_path_move_to(to, x(0), y(0)); break;
        case PLUTOVG_PATH_COMMAND_LINE_TO: plutovg_path_line_to(to, x(0), y(0)); break;
        case PLUTOVG_PATH_COMMAND_CUBIC_TO:
            plutovg_path_cubic_to(to, x(0), y(0), x(1), y(1), x(2), y(2));
            break;
        case PLUTOVG_PATH_COMMAND_CLOSE: plutovg_path_close(to);
        }
    };
    plutovg_path_traverse(path, add, near.get());
    return near;
}

class Painter {
  public:
    Painter(int width, int height, float scale)
        : surface_{plutovg_surface_create(width, height), plutovg_surface_destroy},
          canvas_{surface_ ? plutovg_canvas_create(surface_.get()) : throw std::bad_alloc{},
                  plutovg_canvas_destroy} {
        plutovg_canvas_scale(canvas_.get(), scale, scale);
    }

    void paint(const Json& step) {
        plutovg_canvas_t* canvas = canvas_.get();
        const Json& kind = step["step"];
        if (kind == "save") {
            plutovg_canvas_save(canvas);
        } else if (kind == "restore") {
            plutovg_canvas_restore(canvas);
        } else if (const Path path = path_of(step); kind == "clip") {
            plutovg_canvas_clip_path(canvas, path.get());
        } else if (set_paint(step); kind == "fill") {
            plutovg_canvas_fill_path(canvas, path.get());
        } else {
            set_pen(step["pen"], plutovg_path_length(path.get()));
            plutovg_canvas_stroke_path(canvas, path.get());
        }
    }

    [[nodiscard]] std::size_t missing_letters() const { return missing_.size(); }

    [[nodiscard]] std::string png() const {
        std::string bytes;
        const auto add = [](void* to, void* data, int size) {
            static_cast<std::string*>(to)->append(static_cast<const char*>(data),
                                                  static_cast<std::size_t>(size));
        };
        if (!plutovg_surface_write_to_png_stream(surface_.get(), add, &bytes)) throw std::bad_alloc{};
        return bytes;
    }

  private:
    Path path_of(const Json& step) {
        const Path path{plutovg_path_create(), plutovg_path_destroy};
        if (step.contains("text")) {
            add_text(step["text"], path.get());
        } else {
            plutovg_path_parse(path.get(), step["path"].get_ref<const std::string&>().c_str(), -1);
        }
        return within_reach(path.get());
    }

    void add_text(const Json& text, plutovg_path_t* path) {
        plutovg_font_face* face = font_face(text["face"].get<std::string>());
        const float size = real(text["size"]);
        for (float x = 0; const char32_t letter : letters_of(text["text"].get<std::string>())) {
            const auto advance = static_cast<float>(advance_of(face, letter));
            if (advance > 0 && !has_glyph(face, letter)) missing_.insert(letter);
            if (advance > 0 || has_glyph(face, letter))
                plutovg_font_face_get_glyph_path(face, size, x, 0, letter, path);
            x += size * advance;
        }
        const plutovg_matrix_t slant{1, 0, text["isItalic"] == true ? -italic_slant : 0, 1, 0, 0};
        const plutovg_matrix_t placing = matrix_of(text["matrix"]);
        plutovg_path_transform(path, &slant);
        plutovg_path_transform(path, &placing);
    }

    void set_paint(const Json& step) {
        plutovg_canvas_t* canvas = canvas_.get();
        plutovg_canvas_set_opacity(canvas, real(member(step, "opacity"), 1));
        if (step.contains("colour")) {
            const plutovg_color_t colour = colour_of(step["colour"]);
            plutovg_canvas_set_color(canvas, &colour);
            return;
        }
        const Json& gradient = step["gradient"];
        const auto stops = mapped(gradient["stops"], [](const Json& stop) {
            return plutovg_gradient_stop_t{real(stop[0]), colour_of(stop[1])};
        });
        const std::vector<float> at =
            mapped(gradient["points"], [](const Json& value) { return real(value); });
        const plutovg_matrix_t matrix = matrix_of(gradient["matrix"]);
        const auto count = static_cast<int>(stops.size());
        if (at.size() == 4) {
            plutovg_canvas_set_linear_gradient(canvas, at[0], at[1], at[2], at[3], PLUTOVG_SPREAD_METHOD_PAD,
                                               stops.data(), count, &matrix);
        } else {
            plutovg_canvas_set_radial_gradient(canvas, at[3], at[4], at[5], at[0], at[1], at[2],
                                               PLUTOVG_SPREAD_METHOD_PAD, stops.data(), count, &matrix);
        }
    }

    void set_pen(const Json& pen, float length) {
        plutovg_canvas_t* canvas = canvas_.get();
        const Json& cap = member(pen, "cap");
        const Json& join = member(pen, "join");
        plutovg_canvas_set_line_width(canvas, std::min(real(member(pen, "width"), 1), 1e4F));
        plutovg_canvas_set_miter_limit(canvas, real(member(pen, "miter"), 10));
        plutovg_canvas_set_line_cap(canvas, cap == "round"    ? PLUTOVG_LINE_CAP_ROUND
                                            : cap == "square" ? PLUTOVG_LINE_CAP_SQUARE
                                                              : PLUTOVG_LINE_CAP_BUTT);
        plutovg_canvas_set_line_join(canvas, join == "round"   ? PLUTOVG_LINE_JOIN_ROUND
                                             : join == "bevel" ? PLUTOVG_LINE_JOIN_BEVEL
                                                               : PLUTOVG_LINE_JOIN_MITER);
        std::vector<float> dashes =
            mapped(pen["dash"], [](const Json& dash) { return std::max(real(dash), 0.0F); });
        if (std::reduce(dashes.begin(), dashes.end()) * most_dashes <=
            length * static_cast<float>(dashes.size()))
            dashes.clear();
        plutovg_canvas_set_dash(canvas, real(member(pen, "offset")), dashes.data(),
                                static_cast<int>(dashes.size()));
    }

    std::unique_ptr<plutovg_surface_t, void (*)(plutovg_surface_t*)> surface_;
    std::unique_ptr<plutovg_canvas_t, void (*)(plutovg_canvas_t*)> canvas_;
    std::set<char32_t> missing_;
};

} // namespace

std::string painted_png(const Json& picture, double scale, const Observer& observer) {
    const double width = std::max(1.0, std::ceil(scale * real(picture["width"])));
    const double height = std::max(1.0, std::ceil(scale * real(picture["height"])));
    if (width * height > most_pixels || std::max(width, height) > longest_side)
        throw InputError{
            fmt::format(
                "the picture would be {} by {} pixels, and the limit is 32,000 a side and 100 million in all",
                width, height),
            fmt::format("give a smaller {}, or write SVG", option("scale"))};
    Painter painter{static_cast<int>(width), static_cast<int>(height), static_cast<float>(scale)};
    const auto deadline = std::chrono::steady_clock::now() + time_limit();
    for (const Json& step : picture["steps"]) {
        if (std::chrono::steady_clock::now() > deadline)
            throw InputError{
                fmt::format("painting took more than {} seconds, which is the limit", time_limit().count()),
                "write SVG"};
        painter.paint(step);
    }
    if (painter.missing_letters() > 0)
        observer.notice(
            "the built-in fonts have Latin, Greek, Cyrillic and Hebrew letters, and others are drawn as boxes; SVG shows them all");
    return painter.png();
}

} // namespace chartlore::draw

#include "layout/geometry/sketch.hpp"

#include "layout/geometry/view_types.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chartlore::layout {

std::string sketch_of(std::span<const View> views) {
    constexpr double width = 800;
    constexpr double gap = 3;
    const Box bounds = bounds_of(views);
    const double scale = width / bounds.w;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1:.0f}" viewBox="0 0 {0} {1:.0f}" font-family="sans-serif" font-size="13">)"
        R"(<rect width="100%" height="100%" fill="white"/>)"
        "\n",
        width, bounds.h * scale);
    for (const auto& [type, box, name, place, section] : views) {
        // Five steps around the wheel at a time keep the commonest types apart.
        const auto hue = (std::ranges::find(view_types(), type) - view_types().begin()) * 5 * 360 / 14 % 360;
        // An inner <svg> clips its label.
        svg += fmt::format(
            R"svg(<svg x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><rect width="100%" height="100%" rx="4" fill="hsl({},45%,88%)"/>)svg"
            R"(<text x="8" y="18" font-weight="bold">{}</text><text x="8" y="35">{}</text></svg>)"
            "\n",
            ((box.x - bounds.x) * scale) + gap, ((box.y - bounds.y) * scale) + gap,
            std::max(1.0, (box.w * scale) - (2 * gap)), std::max(1.0, (box.h * scale) - (2 * gap)), hue, type,
            markup_escaped(name));
    }
    return svg + "</svg>\n";
}

} // namespace chartlore::layout

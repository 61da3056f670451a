#include "layout/geometry/layout.hpp"

#include "chartlore/error.hpp"
#include "layout/geometry/view_types.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <charconv>
#include <fmt/ranges.h>

namespace chartlore::layout {
namespace {

std::string class_of_count(std::size_t views) {
    if (views <= 4) return std::to_string(views);
    if (views <= 9) return views <= 6 ? "5-6" : "7-9";
    return views <= 15 ? "10-15" : "16+";
}

} // namespace

Box bounds_of(std::span<const View> views) {
    Box bounds = views.front().box;
    for (const View& view : views) {
        const double x = std::min(bounds.x, view.box.x);
        const double y = std::min(bounds.y, view.box.y);
        bounds = {x, y, std::max(bounds.right(), view.box.right()) - x,
                  std::max(bounds.bottom(), view.box.bottom()) - y};
    }
    return bounds;
}

std::string level_of(const std::string& factor, std::vector<std::string> words) {
    for (std::string& word : words) word = trimmed(word);
    if (factor == "coordination") {
        std::vector<std::string> parts;
        for (const std::string& word : words) append(parts, words_of(word));
        std::erase(parts, "and");
        if (contains(parts, "focus")) std::erase(parts, "context");
        words =
            mapped(parts, [](const std::string& part) { return part == "focus" ? "focus-context" : part; });
    }
    std::erase(words, "");
    sort_unique(words);
    return fmt::to_string(fmt::join(words, "+"));
}

Factors factors_of(const Layout& layout) {
    Factors factors = layout.factors;
    factors["views"] = class_of_count(layout.views.size());
    const std::vector<std::string> types = mapped(layout.views, &View::type);
    for (const std::string& type : view_types())
        factors.emplace("has_" + type, contains(types, type) ? "yes" : "no");
    return factors;
}

std::string mention_of(const Layout& layout, std::size_t view) {
    const auto& [type, box, name, place, section] = layout.views[view];
    return fmt::format("view {} ({}{})", view + 1, type, name.empty() ? "" : ", " + excerpt(name));
}

std::optional<double> number_in(std::string_view text) {
    text = trimmed(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

double ratio_of(std::string_view text) {
    const std::size_t mark = text.find_first_of(":xX");
    const std::optional<double> width = number_in(text.substr(0, mark));
    const std::optional<double> height =
        mark == std::string_view::npos ? 1 : number_in(text.substr(mark + 1));
    if (width && height && *height > 0 && *width / *height > 1e-3 && *width / *height < 1e3)
        return *width / *height;
    throw InputError{excerpt(text) + " is no shape for a cell", "write its width and height, as in 80:38"};
}

Layout checked(Layout layout, const Observer& observer) {
    if (layout.views.empty()) throw InputError{"the layout has no views", "add some"};
    if (layout.views.size() > max_views)
        throw InputError{fmt::format("the layout has more than {} views, which is the limit", max_views),
                         "split it"};
    for (std::size_t v = 0; v < layout.views.size(); ++v) {
        const auto [x, y, w, h] = layout.views[v].box;
        const Place place{.part = "at " + layout.views[v].place};
        if (w <= 1e-9 || h <= 1e-9)
            throw InputError{place, mention_of(layout, v) + " has no area",
                             "give it a width and a height above 0"};
        if (!(std::abs(x) + std::abs(y) + w + h < 1e12))
            throw InputError{place, mention_of(layout, v) + " lies beyond 10^12", "use larger units"};
    }
    for (View& view : layout.views) {
        const std::optional<std::string> type = type_named(view.type);
        if (!type) {
            const std::optional<std::string> meant = likely_meant(lowercase(view.type), view_types());
            observer.notice(fmt::format("the view type {} is unknown, and counts as a diagram{}",
                                        excerpt(view.type),
                                        meant ? fmt::format("; did you mean \"{}\"?", *meant) : ""));
        }
        view.type = type.value_or("diagram");
    }
    return layout;
}

Json views_json(std::span<const View> views) {
    return mapped(views, [](const View& view) {
        Json json{
            {"type", view.type}, {"x", view.box.x}, {"y", view.box.y}, {"w", view.box.w}, {"h", view.box.h}};
        if (!view.name.empty()) json["name"] = view.name;
        return json;
    });
}

} // namespace chartlore::layout

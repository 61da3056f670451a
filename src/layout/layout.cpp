#include "layout/layout.hpp"

#include "layout/view_types.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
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

Json views_json(std::span<const View> views) {
    return mapped(views, [](const View& view) {
        Json json{
            {"type", view.type}, {"x", view.box.x}, {"y", view.box.y}, {"w", view.box.w}, {"h", view.box.h}};
        if (!view.name.empty()) json["name"] = view.name;
        return json;
    });
}

} // namespace chartlore::layout

#include "advise/lint/parts.hpp"

namespace chartlore {
namespace {

/// A copy of `node` in which each list on the way to the part has only the item that leads there. `way` is
/// the rest of the part's place, from its end, and `inner` the place of `node` in the copy.
Json pruned(const Json& node, std::vector<std::string>& way, Json::json_pointer& inner) {
    if (way.empty()) return node;
    const std::string step = std::move(way.back());
    way.pop_back();
    inner /= node.is_array() ? "0" : step;
    if (node.is_array()) return Json::array({pruned(node.at(std::stoul(step)), way, inner)});
    Json copy = Json::object();
    for (const auto& [key, value] : node.items()) copy[key] = key == step ? pruned(value, way, inner) : value;
    return copy;
}

} // namespace

bool lies_in(std::string_view place, std::string_view part) {
    return place.starts_with(part) && (place.size() == part.size() || place[part.size()] == '/');
}

Excerpt excerpt_of(const Json& outline, const std::string& part) {
    std::vector<std::string> way;
    for (Json::json_pointer rest{part}; !rest.empty(); rest.pop_back()) way.push_back(rest.back());
    Json::json_pointer inner;
    Json copy = pruned(outline, way, inner);
    return {std::move(copy), part, inner.to_string()};
}

Parts::Parts(const Format& format, const Json& outline)
    : places_{format.independent_parts(outline)}, lookup_{places_.begin(), places_.end()} {}

std::string Parts::holding(std::string place) const {
    while (place.starts_with('/') && !lookup_.contains(place)) place.erase(place.rfind('/'));
    return place.starts_with('/') ? place : "";
}

} // namespace chartlore

#include "formats/gosling/resolve.hpp"

#include "formats/gosling/templates.hpp"
#include "formats/gosling/vocabulary.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore::gosling {
namespace {

/// Every layer gets a copy of its data's description, so the rows themselves must go.
Json without_rows(Json data) {
    if (!data.contains("values")) return data;
    std::map<std::string, std::set<Json>> values;
    for (const Json& row : data["values"]) {
        for (const auto& [field, value] : row.items()) values[field].insert(value);
    }
    data["rows"] = data["values"].size();
    data["values"] = hash_text(data["values"].dump());
    for (const auto& [field, distinct] : values) data["distinct"][field] = distinct.size();
    std::vector<Json> chromosome_fields{member(data, "chromosomeField")};
    for (const Json& entry : member(data, "genomicFieldsToConvert"))
        chromosome_fields.push_back(member(entry, "chromosomeField"));
    for (const Json& field : chromosome_fields) {
        if (!field.is_string()) continue;
        for (const Json& name : values[field])
            data["chromosomes"].push_back(name.is_string() ? name.get<std::string>() : name.dump());
    }
    return data;
}

Json without_nulls(const Json& object) {
    Json result = Json::object();
    for (const auto& [key, value] : object.items()) {
        if (!value.is_null()) result[key] = value;
    }
    return result;
}

/// A view or track with its place and those of its parts, and with templates expanded.
Json prepared(const Json& stated, const std::string& place) {
    Json node = without_nulls(stated);
    for (auto&& [key, value] : node.items()) {
        const std::string inner = fmt::format("{}/{}", place, key);
        if (key == "data") value = without_rows(without_nulls(value));
        if (contains(channel_names, key)) (value = without_nulls(value))[place_key] = inner;
        for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) {
            if (key == "views" || key == "tracks")
                value[i] = prepared(value[i], fmt::format("{}/{}", inner, i));
            if (key == "responsiveSpec")
                value[i]["spec"] = prepared(value[i]["spec"], fmt::format("{}/{}/spec", inner, i));
        }
    }
    node[place_key] = place;
    if (!node.contains("template") || node.contains("tracks") || node.contains("views")) return node;
    for (Json& channel : node["encoding"]) channel = without_nulls(channel);
    return expanded_template(std::move(node));
}

void hand_down(Json& container) {
    if (container.contains("tracks")) return;
    for (Json& view : container["views"]) {
        std::vector<const char*> keys{"assembly", "layout",    "orientation",  "static",  "xDomain",
                                      "yDomain",  "linkingId", "centerRadius", "xOffset", "yOffset"};
        if (!view.contains("tracks")) append(keys, std::array{"arrangement", "spacing"});
        for (const char* key : keys) {
            if (container.contains(key)) set_default(view, key, container[key]);
        }
        hand_down(view);
    }
}

bool is_met(const Json& condition, const Box& own) {
    constexpr double huge = 1e15;
    const Box box = member(condition, "target") == "container" ? Box{0, 0, huge, huge} : own;
    const std::map<std::string, double> measures{
        {"width", box.width}, {"height", box.height}, {"aspectRatio", box.width / box.height}};
    const double measure = measures.at(condition["measure"]);
    const double threshold = condition["threshold"];
    const std::string operation = lowercase(condition["operation"].get<std::string>());
    if (measure == threshold) return operation.ends_with("equal-to") || operation.ends_with("et");
    return (measure < threshold) == operation.starts_with('l');
}

/// In each view, the first alternative whose conditions all hold overwrites its keys.
bool take_alternatives(Json& view, const std::map<std::string, Box>& boxes) {
    const auto box = boxes.find(view[place_key]);
    if (box == boxes.end()) return false; // it came with an alternative, and has not been measured
    bool has_changed = false;
    for (Json alternative : member(view, "responsiveSpec")) {
        const Json& conditions = member(alternative, "selectivity");
        has_changed = !conditions.empty() &&
                      std::ranges::all_of(conditions, [&](const Json& c) { return is_met(c, box->second); });
        if (!has_changed) continue;
        alternative["spec"].erase(place_key);
        view.update(alternative["spec"]);
        break;
    }
    if (view.contains("tracks")) return has_changed;
    for (Json& inner : view["views"]) has_changed = take_alternatives(inner, boxes) || has_changed;
    return has_changed;
}

} // namespace

std::vector<View> resolve(const Json& spec) {
    Json root{{"assembly", "hg38"}, {"layout", "linear"}, {"orientation", "horizontal"},
              {"static", false},    {"spacing", 10},      {"centerRadius", 0.3}};
    if (spec.contains("views")) root["arrangement"] = "vertical";
    root.update(prepared(spec, ""));
    hand_down(root);
    Arrangement arrangement = arrange(root);
    if (!take_alternatives(root, arrangement.boxes)) return std::move(arrangement.views);
    hand_down(root);
    return arrange(root).views;
}

} // namespace chartlore::gosling

#include "formats/vegalite/export.hpp"

#include "chart/nested.hpp"
#include "chartlore/error.hpp"
#include "formats/vegalite/data.hpp"
#include "formats/vegalite/vocabulary.hpp"
#include "support/text.hpp"

#include <set>

namespace chartlore::vegalite {
namespace {

constexpr int most_panels_in_a_row = 4;

/// An attribute as text, or nothing. A field may be called `true`, which the nested form takes for a flag.
std::string text_of(const Json& entity, const char* key) {
    if (!entity.contains(key)) return "";
    return entity[key].is_string() ? entity[key].get<std::string>() : entity[key].dump();
}

const Json& children(const Json& entity, const char* kind) {
    static const Json none = Json::array();
    return entity.contains(kind) && entity[kind].is_array() ? entity[kind] : none;
}

std::string spec_channel(const std::string& channel, const std::string& coordinates) {
    if (coordinates == "polar" && is_among(channel, "x y")) return channel == "x" ? "radius" : "theta";
    if (coordinates == "geographic" && is_among(channel, "x y"))
        return channel == "x" ? "longitude" : "latitude";
    if (channel == "col") return "column";
    if (channel == "dash") return "strokeDash";
    return channel.ends_with("_offset") ? channel.substr(0, 1) + "Offset" : channel;
}

class Exporter {
  public:
    explicit Exporter(const Chart& chart) : root_(nested_json(chart)) { around_.push_back(&root_); }

    Json spec(const Observer& observer) && {
        // Draco lets a chart with one view leave the view out.
        const Json views = root_.contains("view") ? children(root_, "view") : Json::array({root_});
        Json parts = Json::array();
        for (const Json& view : views) parts.push_back(view_spec(view));
        Json spec{{"$schema", schema_url}};
        parts.size() == 1 ? spec.update(parts.front()) : void(spec["vconcat"] = parts);
        if (root_.contains("task")) set_note(spec, "task", text_of(root_, "task"));
        if (!unsaid_.empty())
            observer.notice("Vega-Lite has no way to say " + listed(Words{unsaid_.begin(), unsaid_.end()}));
        return spec;
    }

  private:
    /// The nearest entity of `kind` whose `key` is `value`, or an empty object.
    [[nodiscard]] Json nearest(const char* kind, const char* key, const std::string& value) const {
        for (const Json* owner : around_ | std::views::reverse) {
            for (const Json& entity : children(*owner, kind)) {
                if (text_of(entity, key) == value) return entity;
            }
        }
        return Json::object();
    }

    void expect_only(const Json& entity, const char* kind, std::string_view keys) {
        for (const auto& item : entity.items()) {
            if (!is_among(item.key(), keys)) unsaid_.insert(std::string{kind} + "." + item.key());
        }
    }

    Json view_spec(const Json& view) {
        around_.push_back(&view);
        Json layers = Json::array();
        for (const Json& mark : children(view, "mark"))
            layers.push_back(unit_spec(mark, text_of(view, "coordinates")));
        if (layers.empty())
            throw InputError{"the chart has a view with no mark", "give it an entity(mark,VIEW,ID)"};
        Json facets = Json::object();
        for (const Json& facet : children(view, "facet")) {
            expect_only(facet, "facet", "channel field binning time_unit");
            facets[spec_channel(text_of(facet, "channel"), "")] = definition_of(facet, "ordinal");
        }
        const Json only = facets.size() == 1 && facets.contains("column") ? children(view, "facet").front()
                                                                          : Json::object();
        const Json panels =
            only.value("binning", nearest("field", "name", text_of(only, "field")).value("unique", Json(0)));
        around_.pop_back();

        if (layers.size() > 1) {
            Json layered{{"layer", layers}};
            return facets.empty() ? layered : Json{{"facet", facets}, {"spec", layered}};
        }
        if (!only.empty() && panels > most_panels_in_a_row) {
            facets = Json{{"facet", facets["column"]}};
            facets["facet"]["columns"] = panels <= 9 ? 3 : most_panels_in_a_row;
        }
        layers.front()["encoding"].update(facets);
        return layers.front();
    }

    Json unit_spec(const Json& mark, std::string coordinates) {
        around_.push_back(&mark);
        expect_only(mark, "mark", "type encoding scale field points layered overlay");
        std::string type =
            JsonView{mark}.has("type") ? JsonView{mark["type"]}.one_of(mark_names(), "mark") : "";
        if (type.empty())
            throw InputError{"a mark has no type", "give it one, such as attribute((mark,type),ID,point)"};
        if (coordinates == "polar" && type == "bar") type = "arc";
        if (coordinates == "polar" && !is_among(type, "arc text")) {
            unsaid_.insert("a polar " + type);
            coordinates = "cartesian";
        }
        Json encoding = Json::object();
        for (const std::string& name : channel_names()) {
            for (const Json& shown : children(mark, "encoding")) {
                if (spec_channel(text_of(shown, "channel"), coordinates) == name)
                    add_channel(encoding, name, shown, type);
            }
        }
        for (const Json& shown : children(mark, "encoding")) {
            const std::string channel = text_of(shown, "channel");
            if (!encoding.contains(spec_channel(channel, coordinates)))
                unsaid_.insert("the channel " + excerpt(channel));
        }
        if (is_among(type, "bar area arc")) keep_unstacked(encoding);
        around_.pop_back();
        return {{"mark", mark.contains("points") ? Json{{"type", type}, {"point", true}} : Json(type)},
                {"encoding", encoding}};
    }

    void add_channel(Json& encoding, const std::string& name, const Json& shown, const std::string& mark) {
        expect_only(shown, "encoding",
                    "channel field aggregate binning time_unit stack grouped ranged end_field end_aggregate");
        const Json scale = nearest("scale", "channel", text_of(shown, "channel"));
        Json definition = definition_of(shown, text_of(scale, "type"));
        if (!is_among(name, "detail text longitude latitude")) add_scale(definition, scale, name, mark);
        if (shown.contains("stack")) definition["stack"] = shown["stack"];
        if (encoding.contains(name) && name == "detail") {
            if (!encoding[name].is_array()) encoding[name] = Json::array({encoding[name]});
            encoding[name].push_back(definition);
            return;
        }
        if (encoding.contains(name)) unsaid_.insert("two encodings on " + name);
        encoding[name] = definition;
        if (shown.contains("end_field"))
            encoding[name + "2"] = {{"field", escaped_field(text_of(shown, "end_field"))}};
        if (shown.contains("end_aggregate")) encoding[name + "2"]["aggregate"] = shown["end_aggregate"];
        if (shown.contains("grouped")) {
            const bool is_upright = encoding.contains("x") && encoding["x"]["type"] != "quantitative";
            definition.erase("scale");
            encoding[is_upright ? "xOffset" : "yOffset"] = definition;
        }
    }

    [[nodiscard]] Json definition_of(const Json& shown, const std::string& scale) const {
        const Json field = nearest("field", "name", text_of(shown, "field"));
        const std::string aggregate = text_of(shown, "aggregate");
        const bool is_text = is_among(text_of(field, "type"), "string boolean") && aggregate.empty();
        // Years are stored as numbers, which a temporal scale would take for milliseconds.
        const bool is_time =
            text_of(field, "type") == "datetime" && !field.contains("guess") && !is_counting(aggregate);
        const bool is_discrete = scale.empty() ? is_text : is_among(scale, "ordinal categorical");
        const bool is_nominal = text_of(shown, "channel") == "color" ? scale != "ordinal" : is_text;

        Json definition = Json::object();
        if (shown.contains("field")) definition["field"] = escaped_field(text_of(shown, "field"));
        definition["type"] = is_discrete ? (is_nominal ? "nominal" : "ordinal")
                             : is_time   ? "temporal"
                                         : "quantitative";
        if (!aggregate.empty()) definition["aggregate"] = aggregate;
        if (shown.contains("time_unit")) {
            definition["timeUnit"] = "utc" + text_of(shown, "time_unit");
        } else if (shown.contains("binning")) {
            definition["bin"] = {{"maxbins", shown["binning"]}};
        }
        return definition;
    }

    static void add_scale(Json& definition, const Json& scale, const std::string& channel,
                          const std::string& mark) {
        if (definition["type"] != "quantitative" || scale.empty()) return;
        if (scale.contains("type") && scale["type"] != "linear") definition["scale"]["type"] = scale["type"];
        const bool is_position = is_among(channel, "x y theta radius") && !definition.contains("bin");
        const bool zero = scale.contains("zero");
        const bool goes_unsaid =
            zero ? channel == "size" || (is_position && is_among(mark, "arc boxplot point tick"))
                 : channel != "size" && !is_position;
        if (!goes_unsaid && text_of(scale, "type") != "log") definition["scale"]["zero"] = zero;
    }

    /// Vega-Lite stacks these marks unless it is told not to.
    static void keep_unstacked(Json& encoding) {
        bool is_summarised = false;
        bool has_series = false;
        for (const auto& [name, definition] : encoding.items()) {
            if (definition.contains("stack")) return;
            is_summarised = is_summarised || definition.contains("aggregate");
            has_series = has_series ||
                         (!is_among(name, "x y x2 y2 theta radius") && !definition.contains("aggregate"));
        }
        const bool is_grouped = encoding.contains("xOffset") || encoding.contains("yOffset");
        if (is_summarised && (!has_series || (is_grouped && encoding.size() == 4))) return;
        for (const auto& [name, definition] : encoding.items()) {
            const bool is_value = is_among(name, "x y theta radius") && definition["type"] == "quantitative";
            if (is_value && !definition.contains("bin") && !encoding.contains(name + "2"))
                definition["stack"] = nullptr;
        }
    }

    Json root_;
    std::vector<const Json*> around_; ///< The root, and the view and mark at hand.
    std::set<std::string> unsaid_;
};

} // namespace

Json export_spec(const Chart& chart, const Observer& observer) { return Exporter{chart}.spec(observer); }

void describe_data(Json& spec, const Chart& chart) {
    const Json root = nested_json(chart);
    spec["data"] = {{"name", "table"}};
    if (root.contains("number_rows")) set_note(spec, "number_rows", root["number_rows"]);
    Json fields = children(root, "field");
    for (Json& field : fields) field["name"] = text_of(field, "name");
    set_note(spec, "field", fields);
}

} // namespace chartlore::vegalite

#include "formats/gosling/import.hpp"

#include "chart/nested.hpp"
#include "chartlore/error.hpp"
#include "formats/gosling/check.hpp"
#include "formats/gosling/resolve.hpp"
#include "formats/gosling/rows.hpp"
#include "formats/gosling/vocabulary.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace chartlore::gosling {
namespace {

/// "triangleLeft" as the constant `triangle_left`.
std::string constant_for(const std::string& word) {
    return word.starts_with('x') || word.starts_with('y') ? word
                                                          : fmt::to_string(fmt::join(words_of(word), "_"));
}

/// How much of the genome is in sight at first.
const char* extent_of(const Json& channel) {
    const Json& domain = member(channel, "domain");
    if (domain.contains("interval")) return "region";
    return domain.contains("chromosome") ? "chromosome" : "genome";
}

/// The well-known sets of categories, which tell an ideogram from a gene or a sequence.
Json categories_of(const Json& channel, const Json& data) {
    const bool is_row_of_data = member(channel, "field") == data.value("row", "category");
    const Json& values = channel.contains("domain") || !is_row_of_data ? member(channel, "domain")
                                                                       : member(data, "categories");
    const auto has = [&](const char* value) { return values.is_array() && contains(values, Json(value)); };
    if (has("gneg") || has("acen")) return "stains";
    if (has("A") && has("C") && has("G") && has("T")) return "bases";
    return has("+") && has("-") ? Json("strands") : Json{};
}

/// At which zoom levels a layer shows, if not at all of them.
Json semantic_zoom_of(const Json& layer) {
    bool near = false;
    bool far = false;
    for (const Json& condition : member(layer, "visibility")) {
        if (condition["threshold"].is_string()) continue;
        // A zoom level is a span of bases, so it falls as marks grow.
        const bool is_less = lowercase(condition["operation"].get<std::string>()).starts_with('l');
        (is_less == (condition["measure"] == "zoomLevel") ? near : far) = true;
    }
    if (near || far) return near && far ? "between" : near ? "zoomed_in" : "zoomed_out";
    return member(layer, "visibility").empty() ? Json{} : Json("where_it_fits");
}

bool is_stacked(const Json& layer) {
    return contains(std::array<Json, 3>{"bar", "area", "text"}, member(layer, "mark")) &&
           encodes(layer, "color", "nominal") && encodes(layer, "y", "quantitative") &&
           !encodes(layer, "row") && !encodes(layer, "ye");
}

bool is_outlined(const Json& layer) {
    const Json& width = member(member(layer, "strokeWidth"), "value");
    return layer.contains("stroke") && (encodes(layer, "strokeWidth") || (width.is_number() && width > 0));
}

/// Numbers things in the order in which they are met, since only their equality matters.
std::size_t number_of(const Json& thing, std::vector<Json>& met) {
    if (!contains(met, thing)) met.push_back(thing);
    return static_cast<std::size_t>(std::ranges::find(met, thing) - met.begin()) + 1;
}

class Importer {
  public:
    explicit Importer(const Statistics& statistics) : statistics_{&statistics} {}

    Imported import(const Json& spec) && {
        result_.notices = check_spec(spec);
        Json chart{{"task", member(statistics_->given(), "task")}};
        for (const View& view : resolve(spec)) {
            add_view(view, chart);
            for (const Track& track : view.tracks) check_rows(track, spec, chart);
        }
        if (!chart.contains("view"))
            throw InputError{"the spec has no track to draw", R"(add one to "tracks")"};
        result_.reading.chart = chart_from_facts(facts_of_nested(chart));
        for (const std::string& url : statistics_->unused_urls(urls_))
            result_.notices.push_back(
                fmt::format("statistics are given for {}, which no track loads", excerpt(url)));
        return std::move(result_);
    }

  private:
    Json entity(const std::string& kind, const Json& place) {
        const std::string id = fmt::format("{}{}", kind, ++counts_[kind]);
        if (place.is_string()) result_.reading.places[Term::text(id)] = place;
        return {{"__id__", id}};
    }

    void add_view(const View& view, Json& chart) {
        Json described = entity("view", view.place);
        Box bounds = view.tracks.front().box;
        for (const Track& track : view.tracks) {
            bounds.width = std::max(bounds.width, track.box.x + track.box.width - bounds.x);
            bounds.height = std::max(bounds.height, track.box.y + track.box.height - bounds.y);
            if (!is_spacer(track.shared)) add_track(track, described);
        }
        if (!described.contains("track")) return;
        const Json& first = view.tracks.front().shared;
        described.update({{"layout", first["layout"]},
                          {"orientation", first["orientation"]},
                          {"nesting", view.nesting},
                          {"left", std::round(bounds.x)},
                          {"top", std::round(bounds.y)},
                          {"width", std::round(bounds.width)},
                          {"height", std::round(bounds.height)}});
        described["static"] = std::ranges::all_of(view.tracks, [](const Track& track) {
            return is_spacer(track.shared) || track.shared["static"] == true;
        });
        if (view.circle) described["circle"] = *view.circle + 1;
        if (!view.arrangement.empty()) described["group"] = add_group(view, chart);
        chart["view"].push_back(described);
    }

    /// Layers share much of what they inherit, so each place is noted once.
    void check_rows(const Track& track, const Json& spec, Json& chart) {
        for (const Json& layer : track.layers()) {
            if (member(layer, "mark") == "brush" || is_spacer(layer)) continue;
            for (MissingField& missing : missing_fields(layer, spec)) {
                if (noted_.insert(missing.place + missing.field).second)
                    result_.reading.missing.push_back(std::move(missing));
            }
            for (auto& [kind, place, figures] : chromosome_messages(layer, spec)) {
                if (!noted_.insert(place + kind).second) continue;
                Json message = entity("message", place);
                message["kind"] = kind;
                result_.reading.figures[Term::text(message["__id__"].get<std::string>())] =
                    std::move(figures);
                chart["message"].push_back(std::move(message));
            }
        }
    }

    /// The container that arranges a view is an entity too, so that rules and edits can speak of it.
    std::size_t add_group(const View& view, Json& chart) {
        const std::size_t number = number_of(view.arranged_at, groups_);
        if (number <= counts_["group"]) return number;
        Json group = entity("group", view.arranged_at);
        group.update({{"number", number}, {"arrangement", view.arrangement}});
        chart["group"].push_back(group);
        return number;
    }

    /// Tracks that lie over each other are one track to the eye.
    void add_track(const Track& track, Json& view) {
        if (!track.is_overlaid || !view.contains("track"))
            view["track"].push_back(entity("track", track.shared[place_key]));
        Json& slot = view["track"].back();
        if (track.has_axis("x")) slot["axis"] = true;
        for (const Json& layer : track.layers()) {
            const bool is_brush = member(layer, "mark") == "brush";
            slot[is_brush ? "brush" : "mark"].push_back(is_brush ? brush_of(layer) : mark_of(layer));
            if (encodes(layer, "x") && !is_brush) set_default(slot, "extent", extent_of(layer["x"]));
        }
    }

    /// A brush draws no data, whatever it inherits.
    Json brush_of(const Json& layer) {
        Json brush = entity("brush", layer[place_key]);
        const Json& id = member(member(layer, "x"), "linkingId");
        if (!id.is_null()) brush["link"] = number_of(id, links_);
        return brush;
    }

    Json mark_of(const Json& layer) {
        Json mark = entity("mark", layer[place_key]);
        if (layer.contains("mark")) mark["type"] = constant_for(layer["mark"]);
        for (const char* axis : {"x", "y"}) {
            const Json& id = member(member(layer, axis), "linkingId");
            if (!id.is_null()) mark["link"].push_back(number_of(id, links_));
        }
        const Json data = layer.value("data", Json::object());
        if (!data.empty()) {
            mark.update({{"format", data["type"]},
                         {"density", statistics_->density(data)},
                         {"dataset", number_of(data, datasets_)}});
            urls_.push_back(data.value("url", ""));
        }
        for (const Json& transform : member(layer, "dataTransform"))
            mark["transform"].push_back(constant_for(
                transform[transform["type"] == "displace" && transform.contains("method") ? "method"
                                                                                          : "type"]));
        mark.update(
            {{"semantic_zoom", semantic_zoom_of(layer)},
             {"stacked", is_stacked(layer)},
             {"outlined", is_outlined(layer)},
             {"flipped", member(layer, "flipY") == true || member(member(layer, "y"), "flip") == true},
             {"tooltip", !member(layer, "tooltip").empty()}});
        for (const char* name : channel_names) {
            if (encodes(layer, name) && layer[name].contains("field")) {
                mark["channel"].push_back(channel_of(layer[name], name, data));
                result_.reading.shown[""].claims.insert(
                    Json{member(data, "url"), layer[name]["field"]}.dump());
            } else if (member(layer, name).contains("value")) {
                mark["fixed"].push_back(constant_for(name));
            }
        }
        return mark;
    }

    Json channel_of(const Json& stated, const char* name, const Json& data) {
        Json channel = entity("channel", member(stated, place_key));
        channel["name"] = constant_for(name);
        for (const char* key : {"field", "type", "aggregate", "legend"}) channel[key] = member(stated, key);
        channel["log"] = member(stated, "scale") == "log";
        if (channel["type"] != "nominal") return channel;
        channel["categories"] = categories_of(stated, data);
        if (const auto count = statistics_->cardinality(stated, data)) channel["cardinality"] = *count;
        return channel;
    }

    const Statistics* statistics_;
    Imported result_;
    std::map<std::string, std::size_t> counts_;
    std::vector<Json> links_;
    std::vector<Json> datasets_;
    std::vector<Json> groups_;
    std::vector<std::string> urls_;
    std::set<std::string> noted_;
};

} // namespace

Imported import_spec(const Json& spec, const Statistics& statistics) {
    return Importer{statistics}.import(spec);
}

} // namespace chartlore::gosling

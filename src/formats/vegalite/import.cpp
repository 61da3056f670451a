#include "formats/vegalite/import.hpp"

#include "chart/nested.hpp"
#include "formats/vegalite/defaults.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

// The chart is put together in Draco's nested form, which then becomes facts.
namespace chartlore::vegalite {
namespace {

const Json unseen;

Usage usage_of(const Channel& channel) {
    if (is_counting(channel.aggregate)) return Usage::category;
    if (channel.type == "temporal" || !channel.time_unit.empty()) return Usage::time;
    return channel.type == "quantitative" || channel.has_bins() ? Usage::quantity : Usage::category;
}

std::string coordinates_of(const View& view) {
    for (const Unit& unit : view.units) {
        if (unit.mark == "geoshape" || unit.find("longitude") != nullptr) return "geographic";
        if (unit.mark == "arc") return "polar";
    }
    return "cartesian";
}

/// Whether a mark is of the everyday kind, whose channels can be changed one by one. A range or a strip of
/// cells is not, and nor is a line over anything but time or a bar along a quantity, where only the author
/// knows what that axis steps through.
bool is_plain(const Unit& unit) {
    const auto is_measure = [&](const char* name) {
        return unit.find(name) != nullptr && unit.find(name)->is_measure();
    };
    const auto is_time = [](const Channel& channel) { return channel.type == "temporal"; };
    if (is_among(unit.mark, "line area trail") && std::ranges::none_of(unit.channels, is_time)) return false;
    if (unit.mark == "bar" && is_measure("x") && is_measure("y")) return false;
    if (unit.mark == "rect" && (unit.find("x") == nullptr || unit.find("y") == nullptr)) return false;
    return unit.source.is_as_given() && !is_among(unit.mark, "text image geoshape") &&
           unit.find("x2") == nullptr && unit.find("y2") == nullptr;
}

/// The layer that a view is about: the first of those with most channels of data, and no text if there is a
/// choice.
const Unit& main_unit_of(const View& view) {
    return *std::ranges::max_element(view.units, {}, [](const Unit& unit) {
        return std::pair{unit.mark != "text",
                         std::ranges::count_if(unit.channels, [](const Channel& channel) {
                             return channel.shows_data() && chart_channel(channel.name);
                         })};
    });
}

/// The entry of `list` whose `key` is `value`.
Json* entry_of(Json& owner, const char* list, const char* key, const Json& value) {
    if (!owner.contains(list)) return nullptr;
    for (Json& entry : owner[list]) {
        if (entry[key] == value) return &entry;
    }
    return nullptr;
}

/// Whether a colour says again what an offset says, which is how bars are set side by side.
bool is_grouping(const Channel& offset, const Channel& colour) {
    return is_among(offset.name, "xOffset yOffset") && chart_channel(colour.name) == "color" &&
           !colour.field.empty() && colour.field == offset.field;
}

class Importer {
  public:
    Importer(const Json& outline, Seen seen)
        : seen_{std::move(seen)}, notes_(notes_of(outline)), config_(outline.value("config", Json{})) {}

    Imported import(const Json& outline, const BoundSpec& bound, const Stages& stages) && {
        const JsonView notes{notes_, "/usermeta/chartlore"};
        notes.allow_only({"task", "types", "roles", "number_rows", "field", "ignore"});
        const Views views = views_of(outline, bound, stages, Source{notes_});
        if (notes.has("task")) root_["task"] = notes["task"].text();
        const bool has_table =
            std::ranges::any_of(bound.tables, [](const auto& data) { return data != nullptr; });
        for (const JsonView& field : has_table ? std::vector<JsonView>{} : notes.items("field")) {
            (void)field["name"].text();
            root_["field"].push_back(field.json());
        }
        for (const View& view : views.views) add_view(view);
        if (rows_) root_["number_rows"] = *rows_;

        seen_.add_chart(root_, imported_.reading);
        imported_.notices = views.slips;
        if (!views.opaque.empty())
            imported_.notices.push_back(
                fmt::format("no statistics are known after {}", listed(views.opaque)));
        imported_.reading.chart = chart_from_facts(facts_of_nested(root_));
        return std::move(imported_);
    }

  private:
    Json entity(const std::string& kind, const std::string& place) {
        const std::string id = fmt::format("{}{}", kind, ++counts_[kind]);
        imported_.reading.places[Term::text(id)] = place;
        return {{"__id__", id}};
    }

    void add_view(const View& view) {
        Json json = entity("view", view.place);
        json["coordinates"] = coordinates_of(view);
        const auto records =
            mapped(view.units, [&](const Unit& unit) { return &seen_.next_unit(unit.view_place); });
        const Json& first = records.empty() ? unseen : *records.front();
        for (const auto& [channel, source] : view.facets) {
            if (!channel.shows_data()) continue;
            seen_.note_missing(channel, source, first, imported_.reading);
            add_claims(channel, {}, imported_.reading.shown[view.place]);
            const Json field = source.describe(channel.field, usage_of(channel));
            declare(field, json, json);
            json["facet"].push_back(shown("facet", channel, *chart_channel(channel.name), source, field));
            add_seen(channel, first, json["facet"].back());
        }
        for (std::size_t u = 0; u < view.units.size(); ++u) {
            Json mark = mark_of(view.units[u], *records[u], view, json);
            if (&view.units[u] != &main_unit_of(view)) mark["overlay"] = true;
            json["mark"].push_back(std::move(mark));
        }
        if (view.units.size() != 1 || !is_plain(view.units.front()))
            imported_.reading.constructions.insert(view.place);
        root_["view"].push_back(std::move(json));
    }

    Json mark_of(const Unit& unit, const Json& record, const View& view, Json& view_json) {
        Json mark = entity("mark", unit.place);
        mark["type"] = chart_mark(unit.mark);
        for (const auto& [key, value] : unit.properties.items()) {
            if (key == "point" && value != false) mark["points"] = true;
            if (is_among(key, "x y text")) mark["fixed"].push_back(key);
        }
        if (view.units.size() > 1) mark["layered"] = true;
        // With one axis, only `orient` can say that the mark runs across it and shows no length.
        const Json orient = unit.properties.value("orient", Json{});
        if (orient == "horizontal" && unit.find("x") == nullptr) mark["across"] = "y";
        if (orient == "vertical" && unit.find("y") == nullptr) mark["across"] = "x";
        if (const auto rows = unit.source.row_count()) rows_ = std::max(*rows, rows_.value_or(0));

        seen_.add(record, mark, imported_.reading);
        Shown& claims = imported_.reading.shown[unit.view_place];
        claims.marks += mark.value("drawn", std::size_t{0});
        const std::optional<Stack> stack = stack_of(unit);
        for (const Channel& channel : unit.channels) {
            seen_.note_missing(channel, unit.source, record, imported_.reading);
            add_claims(channel, seen_.has_facts() ? record : unseen, claims);
            const std::optional<std::string> name = name_in(mark, unit, channel);
            if (!name) {
                add_aside(channel, record, mark);
                continue;
            }
            const Json field = field_of(unit, channel);
            if (!field.is_null()) declare(field, view_json, mark);
            Json encoding = shown("encoding", channel, *name, unit.source, field);
            const bool is_stacked = stack && stack->channel == &channel;
            if (is_stacked && (stack->has_series || piles_up(unit, view, channel)))
                encoding["stack"] = stack->offset;
            add_companions(encoding, unit, channel, view_json, mark);
            const Scale scale = scale_of(unit, channel, config_);
            add_scale(scale, *name, unit.own_scales.contains(channel.name), view_json, mark);
            if (view.units.size() == 1)
                note_defaults(channel, scale, is_stacked ? Json(stack->offset) : Json{});
            add_seen(channel, record, encoding);
            mark["encoding"].push_back(std::move(encoding));
        }
        return mark;
    }

    void add_seen(const Channel& channel, const Json& unit, Json& json) {
        if (!seen_.has_facts()) return;
        seen_.add(member(member(unit, "channels"), channel.name), json, imported_.reading);
        imported_.reading.figures[Term::text(json["__id__"].get<std::string>())]["field"] =
            channel.field.empty() ? "\"count\"" : excerpt(field_name(channel.field));
    }

    /// A channel that is no encoding, such as the far end of a range, is an entity only if something is seen
    /// of it.
    void add_aside(const Channel& channel, const Json& unit, Json& mark) {
        if (!seen_.has_facts() || member(member(member(unit, "channels"), channel.name), "facts").empty())
            return;
        Json aside = entity("aside", channel.place);
        add_seen(channel, unit, aside);
        mark["aside"].push_back(std::move(aside));
    }

    /// The channel of the encoding that `channel` becomes, if it becomes one.
    static std::optional<std::string> name_in(Json& mark, const Unit& unit, const Channel& channel) {
        std::optional<std::string> name = chart_channel(channel.name);
        if (!channel.shows_data()) {
            if (name && is_among(*name, "x y text")) mark["fixed"].push_back(*name);
            return std::nullopt;
        }
        const auto groups = [&](const Channel& colour) { return is_grouping(channel, colour); };
        if (std::ranges::any_of(unit.channels, groups) ||
            (channel.name.ends_with('2') && channel.name.find("Error") == std::string::npos))
            return std::nullopt;
        // Without a scale, the data holds the colours or sizes themselves.
        const bool is_unscaled = channel.definition.value("scale", Json::object()).is_null();
        const bool is_taken =
            name && *name != "detail" && entry_of(mark, "encoding", "channel", *name) != nullptr;
        if (name && !is_taken && !is_unscaled && channel.type != "geojson") return name;
        if (name && is_among(*name, "x y")) mark["fixed"].push_back(*name);
        return std::nullopt;
    }

    /// A mark reads a field in the most demanding way that any of its channels does.
    static Json field_of(const Unit& unit, const Channel& channel) {
        if (channel.field.empty() || channel.aggregate == "count") return {};
        Usage usage = channel.name.ends_with('2') ? Usage::quantity : Usage::category;
        for (const Channel& other : unit.channels) {
            if (other.field == channel.field) usage = std::max(usage, usage_of(other));
        }
        return unit.source.describe(channel.field, usage);
    }

    /// Views may filter one field differently. A link finds the nearest, so the odd one goes in `owner`.
    void declare(const Json& field, Json& view, Json& owner) {
        const Json* visible = entry_of(owner, "field", "name", field["name"]);
        if (visible != nullptr) return;
        visible = entry_of(view, "field", "name", field["name"]);
        if (visible == nullptr) visible = entry_of(root_, "field", "name", field["name"]);
        if (visible == nullptr) {
            root_["field"].push_back(field);
        } else if (std::ranges::any_of(field.items(),
                                       [&](const auto& item) {
                                           return visible->value(item.key(), item.value()) != item.value();
                                       }) ||
                   visible->size() > field.size()) {
            owner["field"].push_back(field);
        }
    }

    /// What encodings and facets have in common.
    Json shown(const std::string& kind, const Channel& channel, const std::string& name, const Source& source,
               const Json& field) {
        Json json = entity(kind, channel.place);
        json["channel"] = name;
        if (!field.is_null()) json["field"] = field["name"];
        if (!channel.aggregate.empty()) json["aggregate"] = channel.aggregate;
        if (channel.has_bins()) json["binning"] = bin_count(channel, field);
        if (channel.time_unit.empty()) return json;
        json["time_unit"] = channel.time_unit;
        // Periods are bins of time, unless each value has one to itself.
        const auto periods = source.periods(channel.field, channel.time_unit, channel.time_step);
        if (periods && field.value("unique", Json{}) != *periods) json["binning"] = *periods;
        return json;
    }

    /// Channels that only qualify another: the far end of a range, and the offset that groups bars.
    void add_companions(Json& encoding, const Unit& unit, const Channel& channel, Json& view, Json& mark) {
        const auto groups = [&](const Channel& offset) { return is_grouping(offset, channel); };
        if (std::ranges::any_of(unit.channels, groups)) encoding["grouped"] = true;
        if (channel.name == "shape" && !channel.scale("range").is_null()) encoding["own_range"] = true;
        const Channel* end = unit.find(channel.name + "2");
        if (end == nullptr || channel.is_prebinned()) return;
        encoding["ranged"] = true;
        if (end->field.empty()) return;
        const Json field = unit.source.describe(end->field, usage_of(channel));
        declare(field, view, mark);
        encoding["end_field"] = field["name"];
        if (!end->aggregate.empty()) encoding["end_aggregate"] = end->aggregate;
    }

    /// Whether several rows are known to share a place on the other axis.
    static bool piles_up(const Unit& unit, const View& view, const Channel& stacked) {
        double places = 1;
        std::vector<const Channel*> dividers = addresses_of(unit.channels);
        for (const Facet& facet : view.facets) dividers.push_back(&facet.channel);
        for (const Channel* channel : dividers) {
            if (channel == &stacked || channel->field.empty() || !chart_channel(channel->name)) continue;
            const Json field = unit.source.describe(channel->field, usage_of(*channel));
            if (!field.contains("unique")) return false;
            const auto periods =
                channel->time_unit.empty()
                    ? std::nullopt
                    : unit.source.periods(channel->field, channel->time_unit, channel->time_step);
            places *= channel->has_bins() ? bin_count(*channel, field)
                      : periods           ? static_cast<double>(*periods)
                                          : JsonView{field}["unique"].number();
        }
        return static_cast<double>(unit.source.row_count().value_or(0)) > places;
    }

    /// Layers share the view's scale, unless they are told not to or need another type.
    void add_scale(const Scale& scale, const std::string& channel, bool is_own, Json& view, Json& mark) {
        if (entry_of(mark, "scale", "channel", channel) != nullptr) return;
        Json* shared = entry_of(view, "scale", "channel", channel);
        const auto is_discrete = [](const Json& type) { return type == "ordinal" || type == "categorical"; };
        if (shared != nullptr && !is_own && is_discrete((*shared)["type"]) == is_discrete(scale.type)) {
            if (scale.type != "linear" && (*shared)["type"] == "linear")
                shared->update({{"type", scale.type}, {"zero", scale.zero}});
            if (scale.is_zero_stated && !shared->contains("__stated"))
                shared->update({{"zero", scale.zero}, {"__stated", true}});
            return;
        }
        Json json{{"__id__", fmt::format("scale{}", ++counts_["scale"])},
                  {"channel", channel},
                  {"type", scale.type},
                  {"zero", scale.zero}};
        if (scale.is_zero_stated) json["__stated"] = true;
        (shared == nullptr ? view : mark)["scale"].push_back(std::move(json));
    }

    void note_defaults(const Channel& channel, const Scale& scale, const Json& stack) {
        if (channel.is_inherited || channel.is_repeated) return;
        Json& defaults = imported_.defaults[channel.place] = {{"type", channel.type}};
        if (channel.has_bins() && channel.definition["bin"] == true)
            defaults["bin"] = {{"maxbins", bin_count(channel, {})}};
        if (channel.is_measure() && scale.type == "linear" && is_among(channel.name, "x y size"))
            defaults["scale"] = {{"zero", scale.zero}};
        if (!stack.is_null()) defaults["stack"] = stack;
    }

    Seen seen_;
    Json notes_;
    Json config_;
    Json root_ = Json::object();
    std::optional<std::size_t> rows_;
    std::map<std::string, int> counts_;
    Imported imported_;
};

} // namespace

bool is_spec(const Json& object) {
    if (!object.is_object()) return false;
    const Json schema = object.value("$schema", Json(""));
    if (schema.is_string() && schema.get<std::string>().find("vega-lite") != std::string::npos) return true;
    const auto has = [&](const char* key, Json::value_t type) {
        return object.contains(key) && object[key].type() == type;
    };
    if (object.contains("mark") && !has("mark", Json::value_t::array))
        return has("encoding", Json::value_t::object) || has("data", Json::value_t::object);
    if (object.contains("facet") || object.contains("repeat")) return has("spec", Json::value_t::object);
    for (const char* key : {"layer", "concat", "hconcat", "vconcat"}) {
        if (!has(key, Json::value_t::array)) continue;
        if (has("encoding", Json::value_t::object) || std::ranges::any_of(object[key], is_spec)) return true;
    }
    return false;
}

Imported import_spec(const Json& outline, const BoundSpec& bound, const Stages& stages, Seen seen) {
    return Importer{outline, std::move(seen)}.import(outline, bound, stages);
}

} // namespace chartlore::vegalite

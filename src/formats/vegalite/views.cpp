#include "formats/vegalite/views.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {
namespace {

constexpr std::size_t max_marks = 1000;

struct Definition {
    Json json;
    std::string place;
    bool is_inherited = false;
};

/// What the specs around a view hand down to it.
struct Inheritance {
    Source source;
    std::map<std::string, Definition> encoding;
    std::map<std::string, std::string> repeated; ///< The field for "row", "column", "layer" or "repeat".
    std::vector<Facet> facets;
    std::set<std::string> own_scales;
};

bool names_data(const Json& definition) {
    return definition.is_object() && (definition.contains("field") || definition.contains("datum") ||
                                      definition.value("aggregate", Json{}) == "count");
}

void inherit_encoding(const JsonView& node, Inheritance& inherited) {
    for (auto& [name, definition] : inherited.encoding) definition.is_inherited = true;
    for (const auto& [name, own] : node.members("encoding")) {
        // A conditional field is what the chart shows until the reader selects something.
        const bool is_conditional =
            own.json().is_object() && names_data(own.json().value("condition", Json{}));
        const JsonView shown = is_conditional && !names_data(own.json()) ? own["condition"] : own;
        Definition& definition = inherited.encoding[name];
        const bool extends = names_data(shown.json()) && definition.json.is_object();
        if (extends) {
            definition.json.update(shown.json());
        } else {
            definition.json = shown.json();
        }
        definition.place = shown.path();
        definition.is_inherited = false;
    }
}

Channel channel_in(const std::string& name, const JsonView& stated, const Inheritance& inherited) {
    Json definition = stated.json();
    const bool is_repeated = stated.has("field") && stated["field"].json().is_object();
    if (is_repeated) {
        const auto field = inherited.repeated.find(stated["field"]["repeat"].text());
        if (field == inherited.repeated.end())
            stated["field"].fail("nothing is repeated in this way", "list its fields under \"repeat\"");
        definition["field"] = field->second;
    }
    Channel channel = channel_of(name, JsonView{definition, stated.path()});
    channel.is_repeated = is_repeated;
    return channel;
}

class Flattener {
  public:
    Flattener(const Json& outline, const BoundSpec& bound, const Stages& stages)
        : bound_{&bound}, stages_{&stages}, stage_keys_{stage_keys(outline, bound.origins)} {}

    /// Adds the node's marks to `layered` if it is a layer, and otherwise to views of their own.
    void add(const JsonView& node, Inheritance inherited, View* layered) {
        follow_data(node, inherited);
        note_keys(node);
        // A spec with several of these keys is of the kind that Vega-Lite asks for first.
        if (node.has("facet")) {
            add_facets(node["facet"], inherited);
            add(node["spec"], inherited, layered);
        } else if (node.has("repeat")) {
            add_repeats(node, inherited, layered);
        } else if (concat_key(node.json()) == nullptr && (node.has("mark") || node.has("layer"))) {
            in_view(node, inherited, layered, [&](View& view) { add_marks(node, inherited, view); });
        } else {
            add_concatenation(node, inherited, layered);
        }
    }

    Views finish() && { return std::move(views_); }

  private:
    void in_view(const JsonView& node, const Inheritance& inherited, View* layered,
                 const std::function<void(View&)>& fill) {
        if (layered != nullptr) {
            fill(*layered);
            return;
        }
        View view{node.path(), inherited.facets};
        fill(view);
        views_.views.push_back(std::move(view));
    }

    void follow_data(const JsonView& node, Inheritance& inherited) {
        if (node.json().contains("data")) {
            const Json& position = node.json()["data"];
            const SharedTable* data =
                position.is_number() ? bound_->tables.at(position.get<std::size_t>()).get() : nullptr;
            if (data != nullptr || !node.path().empty()) inherited.source = Source{data};
        }
        const auto key = stage_keys_.find(node.path());
        if (key == stage_keys_.end()) return;
        const auto stage = stages_->find(key->second);
        if (stage == stages_->end() && inherited.source.row_count() &&
            !contains(views_.opaque, node.path() + "/transform"))
            views_.opaque.push_back(node.path() + "/transform");
        inherited.source = stage == stages_->end() ? Source{} : Source{stage->second};
    }

    void note_keys(const JsonView& node) {
        static const Words keys{"mark",   "encoding", "layer",   "facet", "spec",      "repeat",
                                "concat", "hconcat",  "vconcat", "data",  "transform", "resolve"};
        note_slips(node, keys);
        if (!member(node.json(), "encoding").is_object()) return;
        note_slips(node["encoding"], channel_names());
        static const Words channel_keys{"field", "type", "aggregate", "bin", "timeUnit", "scale", "stack"};
        for (const auto& [name, definition] : node.members("encoding")) {
            if (definition.json().is_object()) note_slips(definition, channel_keys);
            const Json& aggregate = member(definition.json(), "aggregate");
            if (aggregate.is_string() && !contains(aggregate_names(), aggregate.get<std::string>()))
                note_slip(definition, aggregate, aggregate_names());
        }
    }

    void note_slips(const JsonView& object, const Words& known) {
        for (const auto& item : object.json().items()) {
            if (!contains(known, item.key()) && likely_meant(item.key(), known))
                note_slip(object, item.key(), known);
        }
    }

    void note_slip(const JsonView& object, const std::string& word, const Words& known) {
        const std::string slip =
            fmt::format("Vega-Lite ignores {} at {}; {}", excerpt(word),
                        object.path().empty() ? "the top" : object.path(), suggestion(word, known));
        if (!contains(views_.slips, slip)) views_.slips.push_back(slip);
    }

    void add_concatenation(const JsonView& node, const Inheritance& inherited, const View* layered) {
        const char* key = concat_key(node.json());
        if (key == nullptr)
            node.fail("the view has no mark",
                      views_.slips.empty() ? R"(add one, such as "mark": "point")" : views_.slips.back());
        if (layered != nullptr)
            node[key].fail("a layer cannot hold several views", "concatenate the layers instead");
        for (const JsonView& child : node.items(key)) add(child, inherited, nullptr);
    }

    static void add_facets(const JsonView& facet, Inheritance& inherited) {
        if (facet.has("field"))
            inherited.facets.push_back({channel_in("facet", facet, inherited), inherited.source});
        for (const char* name : {"row", "column"}) {
            if (facet.has(name))
                inherited.facets.push_back({channel_in(name, facet[name], inherited), inherited.source});
        }
    }

    /// Rows, then columns, then layers, which alone share a view.
    void add_repeats(const JsonView& node, const Inheritance& inherited, View* layered,
                     std::size_t axis = 0) {
        static const Words axes{"repeat", "row", "column", "layer"};
        if (axis == axes.size()) {
            add(node["spec"], inherited, layered);
            return;
        }
        const JsonView repeat = node["repeat"];
        if (repeat.json().is_array() ? axis != 0 : !repeat.has(axes[axis])) {
            add_repeats(node, inherited, layered, axis + 1);
            return;
        }
        const auto add_each = [&](View* view) {
            for (const JsonView& field :
                 repeat.json().is_array() ? repeat.items() : repeat.items(axes[axis])) {
                Inheritance own = inherited;
                own.repeated[axes[axis]] = field.text();
                add_repeats(node, own, view, axis + 1);
            }
        };
        if (axes[axis] == "layer") {
            in_view(node, inherited, layered, [&](View& view) { add_each(&view); });
        } else {
            add_each(layered);
        }
    }

    void add_marks(const JsonView& node, Inheritance inherited, View& view) {
        inherit_encoding(node, inherited);
        if (!node.has("layer")) {
            add_unit(node, inherited, view);
            return;
        }
        if (node.has("resolve")) {
            for (const auto& [channel, mode] : node["resolve"].members("scale")) {
                if (mode.json() == "independent") inherited.own_scales.insert(channel);
            }
        }
        for (const JsonView& layer : node.items("layer")) add(layer, inherited, &view);
    }

    void add_unit(const JsonView& node, const Inheritance& inherited, View& view) {
        const JsonView mark = node["mark"];
        if (++marks_ > max_marks)
            mark.fail(fmt::format("the spec has more than {} marks, which is the limit", max_marks),
                      "split it");
        const bool has_properties = mark.json().is_object();
        const JsonView type = has_properties ? mark["type"] : mark;
        Unit unit{.mark = type.one_of(mark_names(), "mark"),
                  .place = type.path(),
                  .view_place = node.path(),
                  .properties = has_properties ? mark.json() : Json::object(),
                  .source = inherited.source,
                  .own_scales = inherited.own_scales};
        for (const std::string& name : channel_names()) {
            const auto found = inherited.encoding.find(name);
            if (found == inherited.encoding.end() || found->second.json.is_null()) continue;
            const Definition& definition = found->second;
            // A layer's shared channels apply only to the marks that have them.
            if (definition.is_inherited && !supports(unit.mark, name)) continue;
            for (const JsonView& item : JsonView{definition.json, definition.place}.items()) {
                if (!item.json().is_object()) continue; // Vega-Lite takes it for a constant
                Channel channel = channel_in(name, item, inherited);
                channel.is_inherited = definition.is_inherited;
                if (is_among(name, "row column facet")) {
                    view.facets.push_back({std::move(channel), inherited.source});
                } else {
                    unit.channels.push_back(std::move(channel));
                }
            }
        }
        view.units.push_back(std::move(unit));
    }

    const BoundSpec* bound_;
    const Stages* stages_;
    std::map<std::string, std::string> stage_keys_;
    Views views_;
    std::size_t marks_ = 0;
};

} // namespace

const char* concat_key(const Json& spec) {
    for (const char* key : {"hconcat", "vconcat", "concat"}) {
        if (member(spec, key).is_array()) return key;
    }
    return nullptr;
}

const Channel* Unit::find(std::string_view name) const {
    const auto found = std::ranges::find(channels, name, &Channel::name);
    return found == channels.end() ? nullptr : &*found;
}

Views views_of(const Json& outline, const BoundSpec& bound, const Stages& stages, const Source& outermost) {
    Flattener flattener{outline, bound, stages};
    flattener.add(JsonView{outline}, {.source = outermost}, nullptr);
    return std::move(flattener).finish();
}

} // namespace chartlore::vegalite

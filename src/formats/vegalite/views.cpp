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
    if (node.has("encoding")) node["encoding"].allow_only(channel_names());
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
    explicit Flattener(const BoundSpec& bound) : bound_{&bound} {}

    /// Adds the node's marks to `layered` if it is a layer, and otherwise to views of their own.
    void add(const JsonView& node, Inheritance inherited, View* layered) {
        follow_data(node, inherited);
        note_keys(node);
        if (node.has("repeat")) {
            add_repeats(node, inherited, layered);
        } else if (node.has("facet")) {
            add_facets(node["facet"], inherited);
            add(node["spec"], inherited, layered);
        } else if (node.has("mark") || node.has("layer")) {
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
        for (const JsonView& transform : node.items("transform")) {
            if (!inherited.source.apply(transform) && !contains(views_.opaque, transform.path()))
                views_.opaque.push_back(transform.path());
        }
    }

    void note_keys(const JsonView& node) {
        static const Words modelled{"mark",    "encoding",    "layer",   "facet",   "spec",      "repeat",
                                    "concat",  "hconcat",     "vconcat", "data",    "transform", "resolve",
                                    "$schema", "description", "name",    "usermeta"};
        for (const auto& [key, value] : node.json().items()) {
            if (contains(modelled, key)) continue;
            if (const auto meant = likely_meant(key, modelled))
                node.fail("unknown key " + excerpt(key), suggestion(key, modelled));
            views_.unmodelled.insert(key);
        }
    }

    void add_concatenation(const JsonView& node, const Inheritance& inherited, const View* layered) {
        const char* key = concat_key(node.json());
        if (key == nullptr) node.fail("the view has no mark", R"(add one, such as "mark": "point")");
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
        if (node.has("mark")) {
            add_unit(node["mark"], inherited, view);
            return;
        }
        if (node.has("resolve")) {
            for (const auto& [channel, mode] : node["resolve"].members("scale")) {
                if (mode.json() == "independent") inherited.own_scales.insert(channel);
            }
        }
        for (const JsonView& layer : node.items("layer")) add(layer, inherited, &view);
    }

    void add_unit(const JsonView& mark, const Inheritance& inherited, View& view) {
        if (++marks_ > max_marks)
            mark.fail(fmt::format("the spec has more than {} marks, which is the limit", max_marks),
                      "split it");
        const bool has_properties = mark.json().is_object();
        const JsonView type = has_properties ? mark["type"] : mark;
        Unit unit{.mark = type.one_of(mark_names(), "mark"),
                  .place = type.path(),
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
    Views views_;
    std::size_t marks_ = 0;
};

} // namespace

const char* concat_key(const Json& spec) {
    for (const char* key : {"concat", "hconcat", "vconcat"}) {
        if (member(spec, key).is_array()) return key;
    }
    return nullptr;
}

const Channel* Unit::find(std::string_view name) const {
    const auto found = std::ranges::find(channels, name, &Channel::name);
    return found == channels.end() ? nullptr : &*found;
}

Views views_of(const BoundSpec& bound, const Source& outermost) {
    Flattener flattener{bound};
    flattener.add(JsonView{bound.spec}, {.source = outermost}, nullptr);
    return std::move(flattener).finish();
}

} // namespace chartlore::vegalite

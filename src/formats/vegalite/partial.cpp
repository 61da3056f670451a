#include "formats/vegalite/partial.hpp"

#include "formats/vegalite/channel.hpp"
#include "formats/vegalite/fields.hpp"
#include "support/option.hpp"

namespace chartlore::vegalite {
namespace {

Constraint channel_constraint(const Channel& channel, const Table& table) {
    Constraint constraint{.text = "the spec's " + channel.place};
    auto& tests = constraint.tests;
    tests["channel"] = channel.name == "facet" ? "column" : *chart_channel(channel.name);
    if (!channel.field.empty() && channel.aggregate != "count") {
        tests["field"] = at_place({.part = "at " + channel.place + "/field"}, [&] {
            const Column* column = column_of(channel.definition, table);
            return (column != nullptr ? *column : column_called(field_name(channel.field), table)).name;
        });
    }
    const Json& stated = channel.definition;
    if (!channel.aggregate.empty()) tests["aggregate"] = channel.aggregate;
    if (channel.has_bins()) tests["bin"] = "any";
    if (stated.value("stack", Json{}).is_string()) tests["stack"] = stated["stack"];
    if (channel.scale("zero").is_boolean()) tests["zero"] = channel.scale("zero").dump();
    if (is_among(tests["channel"], "row col column")) return constraint;
    if (stated.contains("type") && channel.is_discrete())
        tests["scale"] = channel.type == "nominal" && tests["channel"] == "color" ? "categorical" : "ordinal";
    if (stated.contains("type") && !channel.is_discrete()) tests["scale"] = "linear";
    const Json scale = channel.scale("type");
    if (scale.is_string() && is_among(scale.get<std::string>(), "log symlog sqrt pow"))
        tests["scale"] = scale;
    return constraint;
}

/// Vega-Lite would pass over a slip, and so the request would be for another chart.
void check_words(const JsonView& definition) {
    definition.allow_only({"field",  "type",  "aggregate", "bin",     "timeUnit",   "scale",
                           "stack",  "sort",  "title",     "axis",    "legend",     "header",
                           "value",  "datum", "condition", "format",  "formatType", "bandPosition",
                           "impute", "align", "center",    "columns", "spacing",    "bounds"});
    if (member(definition.json(), "aggregate").is_string())
        (void)definition["aggregate"].one_of(aggregate_names(), "aggregate");
    if (member(definition.json(), "stack").is_string())
        (void)definition["stack"].one_of({"zero", "normalize", "center"}, "stack");
}

/// The search knows one channel for several of Vega-Lite's, and chooses by itself whether panels wrap. This
/// gives what it found the name that the user chose.
void rename_channel(Json& encoding, const std::string& name) {
    const auto& channels = encoding.get_ref<const Json::object_t&>();
    const auto twin = std::ranges::find_if(
        channels, [&](const auto& found) { return chart_channel(found.first) == chart_channel(name); });
    if (encoding.contains(name) || twin == channels.end()) return;
    auto [found, definition] = *twin;
    definition.erase("columns");
    encoding.erase(found);
    encoding[name] = definition;
}

} // namespace

std::vector<Constraint> constraints_of(const Json& partial, const Table& table) {
    const JsonView spec{partial};
    for (const char* key : {"layer", "concat", "hconcat", "vconcat", "facet", "repeat", "transform"}) {
        if (spec.has(key))
            spec[key].fail("only one mark, with no transform, can be completed",
                           "give a whole chart with " + option("near"));
    }
    std::vector<Constraint> constraints;
    if (spec.has("mark") && (!spec["mark"].json().is_object() || spec["mark"].has("type"))) {
        const JsonView type = spec["mark"].json().is_object() ? spec["mark"]["type"] : spec["mark"];
        const std::string mark = type.one_of(mark_names(), "mark");
        constraints.push_back(
            {"the spec's " + type.path(), false, {{"mark", mark == "arc" ? mark : chart_mark(mark)}}});
    }
    if (spec.has("encoding")) spec["encoding"].allow_only(channel_names());
    for (const auto& [name, definition] : spec.members("encoding")) {
        if (!chart_channel(name) || definition.json().is_null()) continue;
        check_words(definition);
        Constraint constraint = channel_constraint(channel_of(name, definition), table);
        // A channel that is set to a constant is taken.
        if (definition.has("value") || definition.has("datum"))
            constraint = {constraint.text, true, {{"channel", constraint.tests["channel"]}}};
        constraints.push_back(constraint);
    }
    return constraints;
}

void complete(Json& spec, Json partial) {
    for (const char* key : {"data", "datasets"}) partial.erase(key);
    if (member(partial, "mark").is_string()) partial["mark"] = {{"type", partial["mark"]}};
    if (member(partial, "encoding").is_null()) partial.erase("encoding");
    for (const auto& stated : member(partial, "encoding").items())
        rename_channel(spec["encoding"], stated.key());
    spec.update(partial, true);
}

} // namespace chartlore::vegalite

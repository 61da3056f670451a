#include "formats/vegalite/channel.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/time_unit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::vegalite {
namespace {

std::string stated_type(const JsonView& type) {
    static const Words names{"quantitative", "ordinal", "nominal", "temporal", "geojson"};
    for (const std::string& name : names) {
        const std::string text = lowercase(type.text());
        if (text == name || text == name.substr(0, 1)) return name;
    }
    return type.one_of(names, "type");
}

std::string inferred_type(const Channel& channel) {
    const Json& definition = channel.definition;
    if (!channel.shows_data()) {
        const Json datum = definition.value("datum", Json{});
        if (datum.is_null()) return "";
        return datum.is_number() ? "quantitative" : datum.is_object() ? "temporal" : "nominal";
    }
    if (is_among(channel.name, "latitude longitude")) return "quantitative";
    if (is_among(channel.name, "row column facet shape strokeDash")) return "nominal";
    if (channel.name == "order" || definition.value("sort", Json{}).is_array()) return "ordinal";
    if (!channel.time_unit.empty()) return "temporal";
    if (channel.has_bins() || (!channel.aggregate.empty() && !channel.aggregate.starts_with("arg")))
        return "quantitative";
    const Json scale = channel.scale("type");
    if (scale.is_null() || is_among(scale.get<std::string>(), "ordinal band point")) return "nominal";
    return scale == "time" || scale == "utc" ? "temporal" : "quantitative";
}

std::string aggregate_of(const JsonView& aggregate) {
    if (aggregate.json().is_object() && !aggregate.json().empty()) return aggregate.json().begin().key();
    const std::string name = aggregate.text();
    if (!contains(aggregate_names(), name)) return ""; // Vega-Lite drops it
    return name == "average" ? "mean" : name;
}

void read_time_unit(const JsonView& unit, Channel& channel) {
    const bool is_named = unit.json().is_string();
    if (!is_named && !unit.has("unit")) {
        channel.time_unit = "automatic";
        return;
    }
    const JsonView name = is_named ? unit : unit["unit"];
    channel.time_unit = fmt::to_string(fmt::join(time_parts(name.text()), ""));
    if (channel.time_unit.empty())
        name.fail("unknown time unit " + excerpt(name.text()),
                  "use one such as year, yearmonth, month or hours");
    if (!is_named && unit.has("step"))
        channel.time_step = static_cast<int>(std::clamp(unit["step"].number(), 1.0, 1e6));
}

} // namespace

bool Channel::has_bins() const {
    const Json bin = definition.value("bin", Json{});
    return !bin.is_null() && bin != false;
}

bool Channel::is_prebinned() const {
    const Json bin = definition.value("bin", Json{});
    return bin == "binned" || (bin.is_object() && bin.value("binned", Json{}) == true);
}

Json Channel::scale(const std::string& key) const {
    const auto scale = definition.find("scale");
    return scale != definition.end() && scale->is_object() ? scale->value(key, Json{}) : Json{};
}

Channel channel_of(const std::string& name, const JsonView& definition) {
    Channel channel{.name = name, .place = definition.path(), .definition = definition.json()};
    if (definition.has("field")) {
        const JsonView field = definition["field"];
        channel.field = field.json().is_number() ? field.json().dump() : field.text();
    }
    if (definition.has("aggregate")) channel.aggregate = aggregate_of(definition["aggregate"]);
    if (definition.has("timeUnit")) read_time_unit(definition["timeUnit"], channel);
    if (!channel.scale("type").is_null())
        (void)definition["scale"]["type"].one_of(scale_type_names(), "scale type");

    channel.type = definition.has("type") ? stated_type(definition["type"]) : inferred_type(channel);
    if (definition.has("type") && is_counting(channel.aggregate)) channel.type = "quantitative";
    return channel;
}

} // namespace chartlore::vegalite

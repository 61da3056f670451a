#include "formats/vegalite/defaults.hpp"

#include <cmath>

namespace chartlore::vegalite {
namespace {

bool shows_data(const Channel* channel) { return channel != nullptr && channel->shows_data(); }
bool is_measure(const Channel* channel) { return channel != nullptr && channel->is_measure(); }
bool is_aggregated(const Channel* channel) { return shows_data(channel) && !channel->aggregate.empty(); }
bool is_prebinned(const Channel* channel) { return shows_data(channel) && channel->is_prebinned(); }
bool is_temporal(const Channel* channel) { return shows_data(channel) && channel->type == "temporal"; }

/// The axis along which a bar's length is clear from its aggregate or its bins.
std::optional<std::string> bar_axis(const Channel* x, const Channel* y) {
    if (shows_data(x) && (is_prebinned(x) || (is_aggregated(y) && !is_aggregated(x)))) return "y";
    if (shows_data(y) && (is_prebinned(y) || (is_aggregated(x) && !is_aggregated(y)))) return "x";
    return std::nullopt;
}

/// The axis along which a bar, area or line shows its values: Vega-Lite's `orient`. Empty if there is none.
std::string value_axis(const Unit& unit) {
    const Channel* x = unit.find("x");
    const Channel* y = unit.find("y");
    const Json orient = unit.properties.value("orient", Json{});
    const std::string_view stated = orient == "vertical" ? "y" : orient == "horizontal" ? "x" : "";
    const bool is_ranged = unit.find("x2") != nullptr || unit.find("y2") != nullptr;
    if (unit.mark == "trail") return "y";
    if (unit.mark == "bar") {
        if (const auto axis = bar_axis(x, y)) return *axis;
        if (is_ranged && !stated.empty()) return std::string{stated};
    }
    if (unit.mark != "line" && is_ranged) {
        if (unit.find("y2") != nullptr) return is_prebinned(y) ? "x" : "y";
        return is_prebinned(x) ? "y" : "x";
    }
    if (!stated.empty()) return std::string{stated};
    if (is_measure(y)) return "y";
    if (is_measure(x)) return "x";
    if (is_temporal(x) == is_temporal(y)) return "";
    return is_temporal(x) ? "y" : "x";
}

std::string scale_type(const Channel& channel) {
    const bool is_colour = chart_channel(channel.name) == "color";
    if (channel.is_discrete()) {
        if (channel.has_bins() && !is_among(channel.name, "shape strokeDash")) return "ordinal";
        return is_colour && channel.type == "nominal" ? "categorical" : "ordinal";
    }
    const Json stated = channel.scale("type");
    if (channel.type == "temporal" || stated.is_null()) return "linear";
    const auto& type = stated.get_ref<const std::string&>();
    return is_among(type, "log symlog sqrt pow quantile quantize threshold") ? type : "linear";
}

bool includes_zero_by_default(const Unit& unit, const Channel& channel, const Json& config) {
    const Json domain = channel.scale("domain");
    if (!domain.is_null() && domain != "unaggregated") {
        return domain.is_array() && !domain.empty() && domain.front().is_number() &&
               domain.back().is_number() && domain.front() <= 0 && domain.back() >= 0;
    }
    if (channel.name == "size") return channel.scale("type") != "quantize";
    if (channel.has_bins() || !is_among(channel.name, "x y theta radius")) return false;
    if (is_among(unit.mark, "bar area line trail") && is_among(channel.name, "x y")) {
        const std::string axis = value_axis(unit);
        if (!axis.empty() && axis != channel.name) return false;
    }
    if (is_among(unit.mark, "bar area") && unit.find(channel.name + "2") == nullptr) return true;
    static const Json::json_pointer setting{"/scale/zero"};
    return !config.contains(setting) || config[setting] != false;
}

const Channel* stackable(const Unit& unit, const std::string& first, const std::string& second) {
    const Channel* a = shows_data(unit.find(first)) ? unit.find(first) : nullptr;
    const Channel* b = shows_data(unit.find(second)) ? unit.find(second) : nullptr;
    const std::string axis = first == "x" && is_among(unit.mark, "bar area") ? value_axis(unit) : "";
    if (!is_measure(a) || !is_measure(b)) {
        const Channel* only = is_measure(a) ? a : is_measure(b) ? b : nullptr;
        const bool is_across =
            only != nullptr && (a == nullptr || b == nullptr) && !axis.empty() && axis != only->name;
        return is_across ? nullptr : only;
    }
    for (const Channel* channel : {a, b}) {
        const Json stack = channel->definition.value("stack", Json{});
        if (!stack.is_null() && stack != false) return channel;
    }
    if (is_aggregated(a) != is_aggregated(b)) return is_aggregated(a) ? a : b;
    return axis.empty() ? nullptr : unit.find(axis);
}

bool same_values(const Channel* a, const Channel& b) {
    return shows_data(a) && a->field == b.field && a->time_unit == b.time_unit &&
           a->has_bins() == b.has_bins() && a->aggregate.empty();
}

} // namespace

Scale scale_of(const Unit& unit, const Channel& channel, const Json& config) {
    Scale scale{scale_type(channel)};
    if (channel.type != "quantitative" || is_among(scale.type, "log quantile threshold")) return scale;
    scale.is_zero_stated = channel.scale("zero").is_boolean();
    scale.zero = scale.is_zero_stated ? channel.scale("zero") == true
                                      : includes_zero_by_default(unit, channel, config);
    // Vega lets these two overrule `zero`.
    const Json low = channel.scale("domainMin");
    const Json high = channel.scale("domainMax");
    if ((low.is_number() && low > 0) || (high.is_number() && high < 0)) scale.zero = false;
    return scale;
}

std::optional<Stack> stack_of(const Unit& unit) {
    if (!is_among(unit.mark, "arc bar area rule point circle square line text tick")) return std::nullopt;
    const Channel* channel = stackable(unit, "x", "y");
    if (channel == nullptr) channel = stackable(unit, "theta", "radius");
    if (channel == nullptr) return std::nullopt;
    const Channel* end = unit.find(channel->name + "2");
    if (end != nullptr && (end->shows_data() || end->definition.contains("datum"))) return std::nullopt;

    const Json offset = channel->definition.value("stack", Json(is_among(unit.mark, "arc bar area")));
    if (offset != true && offset != "zero" && offset != "normalize" && offset != "center")
        return std::nullopt;
    static const std::map<std::string, std::string> across{
        {"x", "y"}, {"y", "x"}, {"theta", "radius"}, {"radius", "theta"}};
    const std::string& dimension = across.at(channel->name);
    const auto divides = [&](const Channel& other) {
        return other.shows_data() && other.aggregate.empty() &&
               !is_among(other.name, "x y x2 y2 xOffset yOffset theta theta2 radius radius2 tooltip") &&
               !same_values(unit.find(dimension), other) &&
               !same_values(unit.find(dimension == "x" ? "xOffset" : "yOffset"), other);
    };
    const bool has_series = std::ranges::any_of(unit.channels, divides);
    const auto summarises = [](const Channel& other) { return is_aggregated(&other); };
    if (!has_series && std::ranges::any_of(unit.channels, summarises)) return std::nullopt;
    return Stack{channel, offset.is_string() ? offset.get<std::string>() : "zero", has_series};
}

int bin_count(const Channel& channel, const Json& field) {
    const auto whole = [](double count) { return static_cast<int>(std::clamp(std::ceil(count), 1.0, 1e9)); };
    if (channel.is_prebinned() && field.contains("unique")) return whole(JsonView{field}["unique"].number());
    const JsonView bin = JsonView{channel.definition, channel.place}["bin"];
    if (bin.json().is_object()) {
        if (bin.has("step") && bin["step"].number() > 0 && field.contains("min") && field.contains("max"))
            return whole((JsonView{field}["max"].number() - JsonView{field}["min"].number()) /
                         bin["step"].number());
        if (bin.has("maxbins")) return whole(bin["maxbins"].number());
    }
    if (channel.name == "strokeDash") return 4;
    const std::string name = chart_channel(channel.name).value_or("");
    return channel.name != "facet" && is_among(name, "row col size color opacity shape") ? 6 : 10;
}

} // namespace chartlore::vegalite

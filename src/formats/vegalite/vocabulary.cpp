#include "formats/vegalite/vocabulary.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore::vegalite {
namespace {

Words words_in(std::string_view text) {
    return mapped(split(text, ' '), [](std::string_view word) { return std::string{word}; });
}

} // namespace

const Words& mark_names() {
    static const Words names = words_in("arc area bar boxplot circle errorband errorbar geoshape image line "
                                        "point rect rule square text tick trail");
    return names;
}

const Words& channel_names() {
    static const Words names = words_in(
        "x y color size shape row column facet detail text opacity tooltip order theta radius longitude "
        "latitude x2 y2 theta2 radius2 longitude2 latitude2 xOffset yOffset xError xError2 yError yError2 "
        "fill stroke fillOpacity strokeOpacity strokeWidth strokeDash angle href url description key time");
    return names;
}

const Words& aggregate_names() {
    static const Words names =
        words_in("count mean median sum min max stdev average ci0 ci1 distinct exponential exponentialb "
                 "missing product q1 q3 stderr stdevp valid values variance variancep argmin argmax");
    return names;
}

const Words& scale_type_names() {
    static const Words names = words_in("linear log symlog sqrt pow time utc ordinal band point quantile "
                                        "quantize threshold bin-ordinal identity sequential");
    return names;
}

std::string chart_mark(const std::string& mark) {
    if (is_among(mark, "circle square")) return "point";
    if (mark == "trail") return "line";
    return mark == "arc" ? "bar" : mark;
}

std::optional<std::string> chart_channel(const std::string& channel) {
    if (is_among(channel, "x radius longitude")) return "x";
    if (is_among(channel, "y theta latitude")) return "y";
    if (is_among(channel, "color fill stroke")) return "color";
    if (is_among(channel, "opacity fillOpacity strokeOpacity")) return "opacity";
    if (is_among(channel, "size strokeWidth")) return "size";
    if (is_among(channel, "column facet")) return "col";
    if (channel == "strokeDash") return "dash";
    if (channel == "xOffset") return "x_offset";
    if (channel == "yOffset") return "y_offset";
    if (is_among(channel, "shape angle text detail row")) return channel;
    return std::nullopt;
}

bool supports(std::string_view mark, std::string_view channel) {
    if (channel == "shape") return is_among(mark, "point geoshape");
    if (channel == "text") return mark == "text";
    if (channel == "size") return !is_among(mark, "arc area rect image geoshape errorband");
    if (channel == "angle") return is_among(mark, "point square text arc");
    if (channel == "strokeDash") return !is_among(mark, "arc area rect image text trail");
    if (is_among(channel, "theta radius")) return is_among(mark, "arc text");
    return mark != "geoshape" || !is_among(channel, "x y xOffset yOffset longitude latitude");
}

bool is_counting(std::string_view aggregate) { return is_among(aggregate, "count valid missing distinct"); }

Words field_path(std::string_view field) {
    Words path{""};
    char quote = 0;
    bool in_brackets = false;
    for (std::size_t i = 0; i < field.size(); ++i) {
        const char c = field[i];
        if (c == '\\' && i + 1 < field.size()) {
            path.back() += field[++i];
        } else if (quote != 0) {
            c == quote ? void(quote = 0) : path.back().push_back(c);
        } else if (in_brackets && (c == '\'' || c == '"')) {
            quote = c;
        } else if (c == '[' || (c == '.' && !in_brackets)) {
            in_brackets = c == '[';
            if (!path.back().empty()) path.emplace_back();
        } else if (c == ']' && in_brackets) {
            in_brackets = false;
        } else {
            path.back() += c;
        }
    }
    return path;
}

std::string escaped_field(std::string_view name) {
    std::string field;
    for (const char c : name) {
        if (std::string_view{"\\.[]'\""}.find(c) != std::string_view::npos) field += '\\';
        field += c;
    }
    return field;
}

} // namespace chartlore::vegalite

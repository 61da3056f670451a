#include "formats/gosling/check.hpp"

#include "formats/gosling/templates.hpp"
#include "formats/gosling/vocabulary.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <map>

namespace chartlore::gosling {
namespace {

using Words = std::vector<std::string>;

Words words(std::string_view text) {
    return mapped(split(text, ' '), [](std::string_view word) { return std::string{word}; });
}

/// The keys of one kind of object, by what they hold.
struct Shape {
    std::map<std::string, Words> choices;
    Words numbers;
    Words flags;
    Words texts;
    Words others;
    Words required;
};

const Words axis_sides = words("none top bottom left right");
const Words operations = words("less-than lt LT greater-than gt GT less-than-or-equal-to ltet LTET "
                               "greater-than-or-equal-to gtet GTET");

const Shape node_shape{
    .choices = {{"mark", words("point line area bar rect text withinLink betweenLink rule triangleLeft "
                               "triangleRight triangleBottom brush")},
                {"layout", {"linear", "circular"}},
                {"orientation", {"horizontal", "vertical"}},
                {"arrangement", {"vertical", "horizontal", "parallel", "serial"}},
                {"alignment", {"stack", "overlay"}},
                {"xAxis", axis_sides},
                {"type", {"dummy-track"}}},
    .numbers = words("width height spacing xOffset yOffset centerRadius outerRadius innerRadius startAngle "
                     "endAngle baselineY"),
    .flags = words("static overlayOnPreviousTrack flipY stretch"),
    .texts = words("id title subtitle description linkingId template $schema"),
    .others = words("views tracks data dataTransform visibility displacement responsiveSpec responsiveSize "
                    "style assembly xDomain yDomain zoomLimits tooltip mouseEvents experimental prerelease "
                    "encoding x xe x1 x1e y ye y1 y1e row color size stroke strokeWidth opacity text")};

const Shape channel_shape{.choices = {{"type", {"genomic", "nominal", "quantitative"}},
                                      {"axis", axis_sides},
                                      {"aggregate", words("max min mean bin count")},
                                      {"scale", {"linear", "log"}}},
                          .numbers = {"padding"},
                          .flags = words("legend grid flip zeroBaseline clip"),
                          .texts = words("field linkingId title"),
                          .others = words("value domain range baseline scaleOffset")};

const Shape data_shape{
    .choices = {{"type", words("csv json bed beddb bigwig multivec vector matrix bam vcf gff")},
                {"aggregation", {"mean", "sum"}}},
    .numbers = words("sampleLength binSize junctionMinCoverage maxInsertSize"),
    .flags = words("loadMates extractJunction"),
    .texts = words(
        "url indexUrl separator chromosomeField chromosomePrefix longToWideId column row value start end"),
    .others = words("values genomicFields genomicFieldsToConvert headerNames customFields categories "
                    "valueFields exonIntervalFields attributesToFields"),
    .required = {"type"}};

const Shape transform_shape{
    .choices = {{"type",
                 words("filter concat replace log displace exonSplit genomicLength svType coverage subjson")},
                {"method", {"pile", "spread"}}},
    .numbers = {"maxRows"},
    .flags = {"not"},
    .texts = words("field newField include separator startField endField groupField baseGenomicField "
                   "genomicField genomicLengthField"),
    .others = words("oneOf inRange base fields replace boundingBox flag firstBp secondBp"),
    .required = {"type"}};

const Shape visibility_shape{.choices = {{"operation", operations},
                                         {"target", {"track", "mark"}},
                                         {"measure", {"width", "height", "zoomLevel"}}},
                             .numbers = {"conditionPadding", "transitionPadding"},
                             .others = {"threshold"},
                             .required = words("operation target measure threshold")};

const Shape selectivity_shape{.choices = {{"operation", operations},
                                          {"target", {"self", "container"}},
                                          {"measure", {"width", "height", "aspectRatio"}}},
                              .numbers = {"threshold"},
                              .required = words("operation measure threshold")};

const Shape displacement_shape{
    .choices = {{"type", {"pile", "spread"}}}, .numbers = {"padding"}, .required = {"type"}};

const Shape domain_shape{.texts = {"chromosome"}, .others = {"interval"}};

std::vector<JsonView> list_at(const JsonView& owner, const std::string& key) {
    if (owner.has(key) && !owner[key].json().is_array()) owner[key].fail("this is no list", "put it in [ ]");
    return owner.items(key);
}

class Checker {
  public:
    void check_view(const JsonView& view) {
        if (view.has("views") == view.has("tracks"))
            view.fail(R"(a view needs either "tracks" or "views")", "give it just one of them");
        check_node(view);
    }

    std::vector<std::string> notices;

  private:
    void check_shape(const JsonView& object, const Shape& shape) {
        for (const std::string& key : shape.required) (void)object[key];
        for (const auto& [key, choices] : shape.choices) {
            if (object.has(key)) (void)object[key].one_of(choices, key);
        }
        for (const auto& [key, value] : object.json().items()) {
            if (value.is_null() || shape.choices.contains(key) || contains(shape.others, key)) continue;
            if (contains(shape.numbers, key)) {
                (void)object[key].number();
            } else if (contains(shape.flags, key)) {
                (void)object[key].flag();
            } else if (contains(shape.texts, key)) {
                (void)object[key].text();
            } else if (key != "usermeta") { // which says what `lint` is to ignore
                note_unknown(object[key], key, shape);
            }
        }
    }

    void note_unknown(const JsonView& value, const std::string& key, const Shape& shape) {
        Words known = mapped(shape.choices, [](const auto& choice) { return choice.first; });
        for (const Words* more : {&shape.numbers, &shape.flags, &shape.texts, &shape.others})
            append(known, *more);
        const std::optional<std::string> meant = likely_meant(key, known);
        notices.push_back(fmt::format("at {}: Gosling has no such key here, so it is not read{}",
                                      value.path(),
                                      meant ? fmt::format("; did you mean \"{}\"?", *meant) : ""));
    }

    /// Views and tracks take the same keys, since a view hands its keys down.
    void check_node(const JsonView& node) {
        check_shape(node, node_shape);
        for (const char* size : {"width", "height"}) {
            if (node.has(size) && (node[size].number() < 0 || node[size].number() > 1e6))
                node[size].fail("this is no size", "give from 0 to 1,000,000 pixels");
        }
        for (const char* name : channel_names) {
            if (node.has(name)) check_channel(node[name], name);
        }
        for (const char* key : {"xDomain", "yDomain"}) {
            if (node.has(key)) check_shape(node[key], domain_shape);
        }
        if (node.has("data")) check_data(node["data"]);
        if (node.has("displacement")) check_shape(node["displacement"], displacement_shape);
        if (node.has("template")) check_template(node);
        for (const JsonView& transform : list_at(node, "dataTransform"))
            check_shape(transform, transform_shape);
        for (const JsonView& condition : list_at(node, "visibility"))
            check_shape(condition, visibility_shape);
        check_children(node);
    }

    void check_children(const JsonView& node) {
        for (const JsonView& view : list_at(node, "views")) check_view(view);
        for (const JsonView& track : list_at(node, "tracks")) check_track(track);
        for (const JsonView& alternative : list_at(node, "responsiveSpec")) {
            check_node(alternative["spec"]);
            for (const JsonView& condition : list_at(alternative, "selectivity"))
                check_shape(condition, selectivity_shape);
        }
    }

    void check_track(const JsonView& track) {
        if (++tracks_ > max_tracks)
            track.fail(fmt::format("the spec has more than {} tracks, which is the limit", max_tracks),
                       "split it");
        if (track.has("views")) track["views"].fail("a track cannot hold views", R"(move it under "views")");
        if (track.has("tracks") && !track.has("alignment"))
            notices.push_back(fmt::format(
                R"(at {}/tracks: Gosling ignores these without "alignment": "overlay")", track.path()));
        check_node(track);
    }

    void check_channel(const JsonView& channel, std::string_view name) {
        check_shape(channel, channel_shape);
        if (!channel.has("type")) return;
        if (name.starts_with('x')) (void)channel["type"].one_of({"genomic"}, "type for x");
        if (name == "row") (void)channel["type"].one_of({"nominal"}, "type for row");
        if (!name.starts_with('x') && !name.starts_with('y'))
            (void)channel["type"].one_of({"nominal", "quantitative"}, fmt::format("type for {}", name));
    }

    void check_data(const JsonView& data) {
        check_shape(data, data_shape);
        const std::string format = data["type"].text();
        (void)data[format == "json" ? "values" : "url"];
        if (contains(words("bam bed gff vcf"), format)) (void)data["indexUrl"];
        (void)list_at(data, "values");
    }

    void check_template(const JsonView& track) {
        for (const std::string& channel :
             required_channels(track["template"].one_of(template_names(), "template")))
            (void)track["encoding"][channel];
        for (const auto& [name, channel] : track.members("encoding")) check_shape(channel, channel_shape);
    }

    std::size_t tracks_ = 0;
};

} // namespace

bool is_spec(const Json& object) {
    if (!object.is_object()) return false;
    const Json& schema = member(object, "$schema");
    if (schema.is_string()) return schema.get<std::string>().find("gosling") != std::string::npos;
    if (!object.contains("tracks"))
        return member(object, "views").is_array() && std::ranges::any_of(object["views"], is_spec);
    // Other grammars have tracks too, but these would have none of Gosling's keys.
    const auto is_foreign = [](const Json& node) {
        return std::ranges::none_of(words("mark data template tracks x"),
                                    [&](const std::string& key) { return node.contains(key); });
    };
    const Json& tracks = object["tracks"];
    return tracks.empty() || !is_foreign(tracks) || object.contains("data") ||
           !std::ranges::all_of(tracks, is_foreign);
}

std::vector<std::string> check_spec(const Json& spec) {
    Checker checker;
    checker.check_view(JsonView{spec});
    return checker.notices;
}

} // namespace chartlore::gosling

#include "formats/gosling/templates.hpp"

#include "formats/gosling/vocabulary.hpp"
#include "support/sequence.hpp"

#include <map>

namespace chartlore::gosling {
namespace {

/// One of a layer's channels, and the key of the track's `encoding` that feeds it.
struct Feed {
    const char* channel;
    const char* from;
    const char* type;
    std::vector<std::string> categories = {};
};

struct TemplateLayer {
    const char* mark;
    std::vector<Feed> feeds;
    bool is_filtered = true;
};

struct Template {
    std::vector<std::string> required;
    std::vector<TemplateLayer> layers;
};

const std::map<std::string, Template>& templates() {
    static const std::map<std::string, Template> all = [] {
        const std::vector<std::string> strands{"+", "-"};
        const std::vector<std::string> bases{"A", "T", "G", "C"};
        const std::vector<std::string> stains{"gneg",    "gpos25", "gpos50", "gpos75",
                                              "gpos100", "gvar",   "acen"};
        const Feed start{"x", "startPosition", "genomic"};
        const Feed end{"xe", "endPosition", "genomic"};
        const Feed row{"row", "strandRow", "nominal", strands};
        const Feed strand{"color", "strandColor", "nominal", strands};
        const Feed stain{"color", "stainBackgroundColor", "nominal", stains};
        const TemplateLayer body{"rect", {start, end, row, strand}};
        return std::map<std::string, Template>{
            {"gene",
             {{"startPosition", "endPosition", "strandColor", "strandRow", "geneLabel", "geneLabelColor",
               "type"},
              {{"triangleLeft", {start, row, strand}},
               {"triangleRight", {{"x", "endPosition", "genomic"}, row, strand}},
               body,
               body,
               body,
               {"text",
                {start,
                 end,
                 row,
                 {"text", "geneLabel", "nominal"},
                 {"color", "geneLabelColor", "nominal", strands}}}}}},
            {"ideogram",
             {{"startPosition", "endPosition", "name", "stainBackgroundColor", "stainLabelColor"},
              {{"rect", {start, end, stain}},
               {"triangleRight", {start, end, stain}},
               {"triangleLeft", {start, end, stain}},
               {"text",
                {start,
                 end,
                 {"text", "name", "nominal"},
                 {"color", "stainLabelColor", "nominal", stains}}}}}},
            {"sequence",
             {{"startPosition", "endPosition", "barLength", "baseBackground", "baseLabelColor"},
              {{"bar",
                {start,
                 end,
                 {"y", "barLength", "quantitative"},
                 {"color", "baseBackground", "nominal", bases}},
                false},
               {"text",
                {start,
                 end,
                 {"text", "baseBackground", "nominal"},
                 {"color", "baseLabelColor", "nominal", bases}}}}}}};
    }();
    return all;
}

/// Every template's labels show only where they fit, and a sequence's only from close by.
Json label_visibility(const std::string& name) {
    Json conditions = Json::array(
        {{{"operation", "LT"}, {"measure", "width"}, {"threshold", "|xe-x|"}, {"target", "mark"}}});
    if (name == "sequence")
        conditions.push_back(
            {{"operation", "LT"}, {"measure", "zoomLevel"}, {"threshold", 10}, {"target", "track"}});
    return conditions;
}

} // namespace

std::vector<std::string> template_names() {
    return mapped(templates(), [](const auto& entry) { return entry.first; });
}

std::vector<std::string> required_channels(const std::string& name) { return templates().at(name).required; }

Json expanded_template(Json track) {
    const std::string name = track["template"];
    const Json encoding = track["encoding"];
    Json layers = Json::array();
    for (const auto& [mark, feeds, is_filtered] : templates().at(name).layers) {
        // The spec has no place for these layers, so nothing can edit them.
        Json layer{{"mark", mark}, {place_key, nullptr}};
        for (const auto& [channel, from, type, categories] : feeds) {
            Json definition{{"type", type}};
            if (!categories.empty()) definition["domain"] = categories;
            definition.update(encoding[from]);
            layer[channel] = definition;
        }
        if (is_filtered) layer["dataTransform"] = Json::array({{{"type", "filter"}}});
        if (layer["mark"] == "text") layer["visibility"] = label_visibility(name);
        layers.push_back(layer);
    }
    track.erase("template");
    track.erase("encoding");
    track.update({{"alignment", "overlay"}, {"tracks", layers}});
    for (const char* size : {"width", "height"}) set_default(track, size, 100);
    return track;
}

} // namespace chartlore::gosling

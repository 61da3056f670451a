#include "formats/gosling/check.hpp"
#include "formats/gosling/resolve.hpp"
#include "formats/gosling/vocabulary.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"

#include <gtest/gtest.h>

namespace chartlore::gosling {
namespace {

/// What a layer shows. Links are numbered in the order met, since Gosling makes up their names.
Json outline_of(const Json& layer, std::vector<Json>& links) {
    Json outline = Json::object();
    for (const char* key : {"mark", "layout", "orientation", "static", "assembly"})
        outline[key] = member(layer, key);
    outline["data"] = {member(member(layer, "data"), "type"), member(member(layer, "data"), "url")};
    outline["flipped"] = layer.value("flipY", false);
    outline["zooms"] = layer.contains("visibility");
    outline["transforms"] = !member(layer, "dataTransform").empty();
    for (const char* name : channel_names) {
        if (!encodes(layer, name) || !layer[name].contains("field")) continue;
        const bool is_made_up = layer.contains("displacement") && name == std::string{"row"};
        outline[name] = {is_made_up ? Json{} : layer[name]["field"], member(layer[name], "type")};
    }
    if (const Json& link = member(member(layer, "x"), "linkingId"); !link.is_null()) {
        if (!contains(links, link)) links.push_back(link);
        outline["link"] = std::ranges::find(links, link) - links.begin();
    }
    outline["domain"] = member(member(layer, "x"), "domain");
    return outline;
}

std::vector<Json> layers_of(Json track) {
    const Json overlay = member(track, "_overlay");
    track.erase("_overlay");
    if (overlay.empty()) return {track};
    std::vector<Json> layers;
    for (const Json& keys : overlay) {
        Json layer = track;
        layer.update(keys);
        append(layers, layers_of(layer));
    }
    return layers;
}

void expect_same_shape(const Track& ours, const Json& theirs, double title_height) {
    Json shape{{"x", ours.box.x},
               {"y", ours.box.y + title_height},
               {"width", ours.box.width},
               {"height", ours.box.height}};
    ASSERT_EQ(ours.ring.has_value(), theirs.contains("outerRadius"));
    if (const auto& ring = ours.ring) {
        shape.update({{"innerRadius", ring->inner_radius},
                      {"outerRadius", ring->outer_radius},
                      {"startAngle", ring->start_angle},
                      {"endAngle", ring->end_angle}});
    }
    for (const auto& [key, value] : shape.items())
        EXPECT_NEAR(value.get<double>(), theirs[key].get<double>(), 1e-6) << key;
}

TEST(Gosling, TracksAgreeWithGoslingsOwnCompiler) {
    const std::filesystem::path folder = std::filesystem::path{std::getenv("CHARTLORE_DATA")} / "gosling";
    const auto files = files_in(folder / "specs", {".json"});
    ASSERT_EQ(files.size(), 97U);
    for (const auto& file : files) {
        SCOPED_TRACE(file.filename().string());
        const Json spec = read_json(file);
        ASSERT_TRUE(is_spec(spec));
        EXPECT_NO_THROW(check_spec(spec));
        std::vector<Track> ours;
        for (const View& view : resolve(spec)) append(ours, view.tracks);
        Json theirs = read_json(folder / "resolved" / file.filename())["tracks"];
        if (member(theirs[0]["spec"], "mark") == "_header") theirs.erase(0);
        ASSERT_EQ(ours.size(), theirs.size());

        std::vector<Json> our_links;
        std::vector<Json> their_links;
        const double title_height = theirs[0]["shape"]["y"].get<double>() - ours.front().box.y;
        for (std::size_t t = 0; t < ours.size(); ++t) {
            SCOPED_TRACE(t);
            EXPECT_EQ(Json(mapped(ours[t].layers(), [&](const Json& l) { return outline_of(l, our_links); })),
                      Json(mapped(layers_of(theirs[t]["spec"]),
                                  [&](const Json& l) { return outline_of(l, their_links); })));
            expect_same_shape(ours[t], theirs[t]["shape"], title_height);
        }
    }
}

} // namespace
} // namespace chartlore::gosling

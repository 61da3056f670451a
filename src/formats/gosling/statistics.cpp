#include "formats/gosling/statistics.hpp"

#include "support/sequence.hpp"

namespace chartlore::gosling {
namespace {

/// Gosling itself shows no more rows of a table than this, unless it is told to.
constexpr int most_sparse_rows = 1000;

/// A URL may be given by its end, such as its file's name.
bool names(const Json& entry, const std::string& url) {
    if (member(entry, "url").is_null()) return true;
    const std::string end = entry["url"];
    return url == end || url.ends_with("/" + end) || url.ends_with("=" + end);
}

} // namespace

Statistics::Statistics(Json given) : given_(std::move(given)) {
    if (given_.is_null()) return;
    const JsonView root{given_};
    root.allow_only({"task", "data"});
    if (root.has("task")) (void)root["task"].text();
    for (const JsonView& entry : root.items("data")) {
        entry.allow_only({"url", "density", "cardinality"});
        if (entry.has("url")) (void)entry["url"].text();
        if (entry.has("density")) (void)entry["density"].one_of({"sparse", "dense"}, "density");
        for (const auto& [field, count] : entry.members("cardinality")) {
            if (count.number() < 1) count.fail("a field has at least one value", "give how many it has");
        }
    }
    if (member(given_, "data").is_object()) given_["data"] = Json::array({given_["data"]});
}

Json Statistics::stated(const Json& data, const Json::json_pointer& pointer) const {
    Json value;
    for (const Json& entry : member(given_, "data")) {
        if (names(entry, data.value("url", "")) && entry.contains(pointer)) value = entry[pointer];
    }
    return value;
}

std::string Statistics::density(const Json& data) const {
    if (const Json density = stated(data, Json::json_pointer{"/density"}); !density.is_null()) return density;
    const std::vector<std::string> along_the_genome{"bigwig", "vector", "multivec", "matrix", "bam"};
    const bool is_dense =
        contains(along_the_genome, data.value("type", "")) || member(data, "rows") > most_sparse_rows;
    return is_dense ? "dense" : "sparse";
}

std::optional<double> Statistics::cardinality(const Json& channel, const Json& data) const {
    const std::string field = channel.value("field", "");
    if (const Json count = stated(data, Json::json_pointer{"/cardinality"} / field); !count.is_null())
        return count.get<double>();
    if (member(channel, "domain").is_array()) return static_cast<double>(channel["domain"].size());
    if (member(data, "categories").is_array() && field == data.value("row", "category"))
        return static_cast<double>(data["categories"].size());
    const Json& distinct = member(member(data, "distinct"), field);
    return distinct.is_number() ? std::optional{distinct.get<double>()} : std::nullopt;
}

std::vector<std::string> Statistics::unused_urls(const std::vector<std::string>& used) const {
    std::vector<std::string> unused;
    for (const Json& entry : member(given_, "data")) {
        const auto is_named = [&](const std::string& url) { return names(entry, url); };
        if (member(entry, "url").is_string() && std::ranges::none_of(used, is_named))
            unused.push_back(entry["url"]);
    }
    return unused;
}

} // namespace chartlore::gosling

#include "corpus/split.hpp"

#include "chartlore/error.hpp"
#include "support/json.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <cmath>
#include <map>
#include <set>
#include <unordered_set>

namespace chartlore {
namespace {

Split split_by(std::size_t pairs, const std::function<bool(std::size_t)>& is_held_out) {
    Split split;
    for (std::size_t p = 0; p < pairs; ++p) (is_held_out(p) ? split.holdout : split.training).push_back(p);
    return split;
}

/// Walks the families in an order shuffled within each stratum, and takes one at every 1 / share steps.
Split systematic_split(Families families, const std::map<std::uint64_t, std::string_view>& strata,
                       double share, std::uint64_t seed) {
    auto order = mapped(strata, [&](const auto& entry) {
        return std::tuple{entry.second, mix(seed, entry.first), entry.first};
    });
    std::ranges::sort(order);
    std::unordered_set<std::uint64_t> held_out;
    double due = Random{seed}.unit();
    for (const auto& [stratum, lot, family] : order) {
        due += share;
        if (due < 1 || held_out.size() + 1 == order.size()) continue;
        due -= 1;
        held_out.insert(family);
    }
    return split_by(families.size(), [&](std::size_t p) { return held_out.contains(families[p]); });
}

} // namespace

Split random_split(Families families, double share, std::uint64_t seed) {
    std::map<std::uint64_t, std::string_view> strata;
    for (const std::uint64_t family : families) strata[family] = "";
    return systematic_split(families, strata, share, seed);
}

Split stratified_split(const Corpus& corpus, Families families, double share, std::uint64_t seed) {
    std::map<std::uint64_t, std::string_view> strata;
    for (std::size_t p = 0; p < families.size(); ++p) {
        std::string_view& stratum = strata.try_emplace(families[p], corpus.pairs[p].source).first->second;
        stratum = std::min<std::string_view>(stratum, corpus.pairs[p].source);
    }
    return systematic_split(families, strata, share, seed);
}

std::vector<Split> source_splits(const Corpus& corpus, Families families, std::string RankedPair::* group) {
    std::set<std::string> sources;
    for (const RankedPair& pair : corpus.pairs) sources.insert(pair.*group);
    return mapped(sources, [&](const std::string& source) {
        Split split =
            split_by(families.size(), [&](std::size_t p) { return corpus.pairs[p].*group == source; });
        std::unordered_set<std::uint64_t> held_out;
        for (const std::size_t p : split.holdout) held_out.insert(families[p]);
        std::erase_if(split.training, [&](std::size_t p) { return held_out.contains(families[p]); });
        split.name = source;
        return split;
    });
}

std::vector<Split> read_splits(const std::filesystem::path& file, const Corpus& corpus) {
    std::multimap<std::string, std::size_t> by_id;
    for (const RankedPair& pair : corpus.pairs) by_id.emplace(pair.id, by_id.size());
    const auto read_split = [&](const JsonView& entry) {
        std::unordered_set<std::size_t> held_out;
        for (const JsonView& id : entry["holdout"].items()) {
            const std::size_t matches = by_id.count(id.text());
            if (matches == 0)
                id.fail("no pair has the id " + excerpt(id.text()),
                        "write the file's stem, # and the pair's index from 0");
            if (matches > 1)
                id.fail("several pairs have the id " + excerpt(id.text()),
                        "give the corpus files different stems");
            held_out.insert(by_id.find(id.text())->second);
        }
        if (held_out.empty() || held_out.size() == corpus.pairs.size())
            entry.fail("one side of this split is empty", "hold out some pairs, but not all");
        return split_by(corpus.pairs.size(), [&](std::size_t p) { return held_out.contains(p); });
    };
    const Json json = read_json(file);
    return at_place({file.string()}, [&] {
        if (json.empty()) throw InputError{"there is no split", R"(write [{"holdout": [ID, ...]}, ...])"};
        return mapped(JsonView{json}.items(), read_split);
    });
}

} // namespace chartlore

#include "corpus/split.hpp"

#include "chartlore/error.hpp"
#include "support/json.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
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

/// Walks the ids in an order shuffled within each stratum, and takes one at every 1 / share steps, but never
/// all.
template <class Stratum>
std::unordered_set<std::uint64_t> systematic_sample(const std::map<std::uint64_t, Stratum>& strata,
                                                    double share, std::uint64_t seed) {
    auto order = mapped(strata, [&](const auto& entry) {
        return std::tuple{entry.second, mix(seed, entry.first), entry.first};
    });
    std::ranges::sort(order);
    std::unordered_set<std::uint64_t> taken;
    double due = Random{seed}.unit();
    for (const auto& [stratum, lot, id] : order) {
        due += share;
        if (due < 1 || taken.size() + 1 == order.size()) continue;
        due -= 1;
        taken.insert(id);
    }
    return taken;
}

Split without_copies(Split split, Families families) {
    std::unordered_set<std::uint64_t> held_out;
    for (const std::size_t p : split.holdout) held_out.insert(families[p]);
    std::erase_if(split.training, [&](std::size_t p) { return held_out.contains(families[p]); });
    return split;
}

/// A group with more of the weight than this cannot be held out, since too little would be left.
constexpr double max_group_share = 0.6;

/// From the widest to the narrowest.
constexpr std::array<std::string_view, 4> groupings{"author", "table", "example", "pair"};

/// Empty if the pair has no such group.
std::string_view group_name(const RankedPair& pair, std::size_t grouping) {
    const std::string_view example = pair.is_inferred ? std::string_view{pair.seed} : "";
    return std::array<std::string_view, groupings.size()>{pair.author, pair.table, example, ""}.at(grouping);
}

/// A pair that has no group of this kind falls back on a narrower one.
std::uint64_t group_id(const RankedPair& pair, std::uint64_t family, std::size_t grouping) {
    for (; grouping < groupings.size(); ++grouping) {
        if (const std::string_view name = group_name(pair, grouping); !name.empty()) return hash_text(name);
    }
    return family;
}

} // namespace

Groups groups_of(const Corpus& corpus, Families families, std::span<const std::size_t> pairs) {
    const auto ids_by = [&](std::size_t grouping) {
        return mapped(pairs, [&](std::size_t p) { return group_id(corpus.pairs[p], families[p], grouping); });
    };
    for (std::size_t grouping = 0; grouping + 1 < groupings.size(); ++grouping) {
        std::vector<std::uint64_t> ids = ids_by(grouping);
        const std::vector<std::uint64_t> narrower = ids_by(grouping + 1);
        std::unordered_map<std::uint64_t, double> weights;
        std::unordered_map<std::uint64_t, std::uint64_t> first_family;
        double total = 0;
        bool joins = false;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            total += corpus.pairs[pairs[i]].weight;
            weights[ids[i]] += corpus.pairs[pairs[i]].weight;
            const std::uint64_t family = families[pairs[i]];
            if (first_family.try_emplace(ids[i], family).first->second != family && ids[i] != narrower[i])
                joins = true;
        }
        if (joins && std::ranges::max(weights | std::views::values) <= max_group_share * total)
            return {groupings.at(grouping), std::move(ids)};
    }
    return {groupings.back(), ids_by(groupings.size())};
}

// Groups are stratified by their size, to within a factor of four, so that the holdout has some of every
// size.
Split grouped_split(Families families, const Groups& groups, double share, std::uint64_t seed) {
    std::map<std::uint64_t, std::set<std::uint64_t>> members;
    for (std::size_t p = 0; p < families.size(); ++p) members[groups.ids[p]].insert(families[p]);
    std::map<std::uint64_t, int> size_classes;
    for (const auto& [group, own] : members)
        size_classes[group] = static_cast<int>(std::bit_width(own.size()) / 2);
    std::unordered_set<std::uint64_t> held_out = systematic_sample(size_classes, share, seed);
    if (held_out.empty() && share > 0 && groups.by != groupings.back())
        held_out = {std::ranges::min(groups.ids, {}, [&](std::uint64_t group) { return mix(seed, group); })};
    return without_copies(
        split_by(families.size(), [&](std::size_t p) { return held_out.contains(groups.ids[p]); }), families);
}

Split stratified_split(const Corpus& corpus, Families families, double share, std::uint64_t seed) {
    // An example's pairs all have its chart, so they count as one.
    const std::vector<std::uint64_t> ids = mapped(indices(families.size()), [&](std::size_t p) {
        return corpus.pairs[p].is_inferred ? hash_text(corpus.pairs[p].seed) : families[p];
    });
    std::map<std::uint64_t, std::string_view> strata;
    for (std::size_t p = 0; p < ids.size(); ++p) {
        std::string_view& stratum = strata.try_emplace(ids[p], corpus.pairs[p].source).first->second;
        stratum = std::min<std::string_view>(stratum, corpus.pairs[p].source);
    }
    const std::unordered_set<std::uint64_t> held_out = systematic_sample(strata, share, seed);
    return without_copies(split_by(ids.size(), [&](std::size_t p) { return held_out.contains(ids[p]); }),
                          families);
}

std::vector<Split> leave_out_splits(const Corpus& corpus, Families families, std::string RankedPair::* name,
                                    std::size_t most) {
    std::vector<std::string> names = mapped(corpus.pairs, name);
    sort_unique(names);
    std::erase(names, "");
    const std::size_t count = std::min(names.size(), most);
    return mapped(indices(count), [&](std::size_t turn) {
        std::set<std::string_view> own;
        for (std::size_t n = turn; n < names.size(); n += count) own.insert(names[n]);
        Split split = without_copies(
            split_by(families.size(), [&](std::size_t p) { return own.contains(corpus.pairs[p].*name); }),
            families);
        split.name = fmt::to_string(fmt::join(own, ", "));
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

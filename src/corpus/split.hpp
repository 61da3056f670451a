#pragma once

#include "corpus/corpus.hpp"

#include <filesystem>
#include <span>

namespace chartlore {

/// Positions in `Corpus::pairs`, each list ascending.
struct Split {
    std::vector<std::size_t> training;
    std::vector<std::size_t> holdout;
    std::string name;
};

/// For each pair, a hash that it shares with exactly its copies, reversed or not. Every split drawn
/// here keeps such a family together, and depends on the hashes, never on the order of the pairs.
using Families = std::span<const std::uint64_t>;

/// Pairs that must stay on one side of a split, or rules would be tested on what they were learned from.
struct Groups {
    std::string_view by;            ///< "author", "table", "example" or "pair".
    std::vector<std::uint64_t> ids; ///< For each of the pairs that were grouped.
};

/// Groups `pairs` by their author, or else by their table, example or family: by the first of these that
/// joins some of them, and that leaves enough to learn from without its largest group.
[[nodiscard]] Groups groups_of(const Corpus& corpus, Families families, std::span<const std::size_t> pairs);

/// Holds out about `share` of the pairs, in whole groups. Copies of them in other groups are on neither side.
[[nodiscard]] Split grouped_split(Families families, const Groups& groups, double share, std::uint64_t seed);

/// Holds out about `share` of each source's families. A source too small for that takes its turn by chance.
[[nodiscard]] Split stratified_split(const Corpus& corpus, Families families, double share,
                                     std::uint64_t seed);

/// One split for each value of `name`, or, if there are over `most`, that many splits of several each. Pairs
/// without one are always learned from. Copies of held-out pairs are on neither side.
[[nodiscard]] std::vector<Split> leave_out_splits(const Corpus& corpus, Families families,
                                                  std::string RankedPair::* name,
                                                  std::size_t most = SIZE_MAX);

/// Reads `[{"holdout": [ID, ...]}, ...]`. Throws InputError for an id that names no pair, or several.
[[nodiscard]] std::vector<Split> read_splits(const std::filesystem::path& file, const Corpus& corpus);

} // namespace chartlore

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

/// Holds out about `share` of the families, without regard to their source.
[[nodiscard]] Split random_split(Families families, double share, std::uint64_t seed);

/// Holds out about `share` of each source's families. A source too small for that takes its turn by chance.
[[nodiscard]] Split stratified_split(const Corpus& corpus, Families families, double share,
                                     std::uint64_t seed);

/// One split for each source, or each value of `group`. Copies of its pairs elsewhere are on neither side.
[[nodiscard]] std::vector<Split> source_splits(const Corpus& corpus, Families families,
                                               std::string RankedPair::* group = &RankedPair::source);

/// Reads `[{"holdout": [ID, ...]}, ...]`. Throws InputError for an id that names no pair, or several.
[[nodiscard]] std::vector<Split> read_splits(const std::filesystem::path& file, const Corpus& corpus);

} // namespace chartlore

#pragma once

#include "corpus/corpus.hpp"
#include "support/observer.hpp"

#include <filesystem>
#include <vector>

namespace chartlore {

/// Reads JSON, JSON Lines and CSV files of pairs, and folders of them. A file that is named twice is
/// read once. Throws InputError with the file, the pair's number and the cause.
[[nodiscard]] Corpus read_corpus(const std::vector<std::filesystem::path>& paths,
                                 const Observer& observer = {});

/// Pairs that are already in memory. Paths in them start from the current folder.
[[nodiscard]] Corpus corpus_of(const Json& pairs, const Observer& observer = {});

/// A corpus that is to be judged.
struct OpenCorpus {
    Corpus corpus;             ///< Its unlabelled pairs too, with their first chart as the better.
    std::vector<Json> written; ///< Each pair as it was written.
};

[[nodiscard]] OpenCorpus read_open_corpus(const std::filesystem::path& path, const Observer& observer = {});

} // namespace chartlore

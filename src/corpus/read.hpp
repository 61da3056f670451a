#pragma once

#include "chartlore/observer.hpp"
#include "corpus/corpus.hpp"
#include "formats/reader/built_in.hpp"

#include <filesystem>
#include <vector>

namespace chartlore {

/// Reads JSON, JSON Lines and CSV files of pairs, and folders of them. A file that is named twice is
/// read once. Throws InputError with the file, the pair's number and the cause.
///
/// The pairs may name any file. One that is neither beside the corpus nor under one of `allowed` is never
/// quoted or shown, and if it is JSON of no known grammar, its pair is left out.
///
/// With `draws`, each chart that can be drawn has what is seen of it too.
[[nodiscard]] Corpus read_corpus(const Paths& paths, const Observer& observer = {}, const Paths& allowed = {},
                                 const Formats& formats = built_in_formats(), bool draws = false);

/// Pairs that are already in memory. They count as a corpus in the current folder.
[[nodiscard]] Corpus corpus_of(const Json& pairs, const Observer& observer = {}, const Paths& allowed = {},
                               const Formats& formats = built_in_formats(), bool draws = false);

/// A corpus that is to be judged.
struct OpenCorpus {
    Corpus corpus;             ///< Its unlabelled pairs too, with their first chart as the better.
    std::vector<Json> written; ///< Each pair as it was written.
};

[[nodiscard]] OpenCorpus read_open_corpus(const std::filesystem::path& path, const Observer& observer = {},
                                          const Paths& allowed = {},
                                          const Formats& formats = built_in_formats());

} // namespace chartlore

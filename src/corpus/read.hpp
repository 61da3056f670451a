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

} // namespace chartlore

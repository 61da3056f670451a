#pragma once

#include "engine/call/call.hpp"

namespace chartlore {

/// A chart that somebody chose to make.
struct Example {
    Document document;
    std::string author;
};

struct Archive {
    std::vector<Example> examples; ///< In the order of their paths.
    std::size_t unreadable = 0;
};

/// The charts under the option `examples`: in files, folders, notebooks and indexes. A chart that is found in
/// a folder and cannot be read is left out with a notice. Throws InputError for one that is named, or if none
/// is left.
[[nodiscard]] Archive read_archive(const Call& call);

} // namespace chartlore

#pragma once

#include "formats/document.hpp"
#include "formats/gosling/statistics.hpp"

namespace chartlore::gosling {

struct Imported {
    Reading reading; ///< It has a place for each entity that the spec states.
    std::vector<std::string> notices;
};

/// The chart that a spec draws: views of tracks of marks with channels. Throws InputError with a JSON
/// pointer.
[[nodiscard]] Imported import_spec(const Json& spec, const Statistics& statistics);

} // namespace chartlore::gosling

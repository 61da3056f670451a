#pragma once

#include "chart/chart.hpp"
#include "formats/gosling/statistics.hpp"

#include <map>

namespace chartlore::gosling {

struct Imported {
    Chart chart;
    std::map<Term, std::string> places; ///< A JSON pointer for each entity that the spec states.
    std::vector<std::string> notices;
};

/// The chart that a spec draws: views of tracks of marks with channels. Throws InputError with a JSON
/// pointer.
[[nodiscard]] Imported import_spec(const Json& spec, const Statistics& statistics);

} // namespace chartlore::gosling

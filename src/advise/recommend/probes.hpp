#pragma once

#include "advise/recommend/search.hpp"

namespace chartlore {

/// For each made-up request in the domain's probes.json, its `sound_charts`. Empty if there is no such file.
/// Throws InputError for a faulty one.
[[nodiscard]] std::vector<std::vector<Chart>> probe_charts(const SearchSpace& space, const Scorer& scorer);

} // namespace chartlore

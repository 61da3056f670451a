#pragma once

#include <span>
#include <string>

namespace chartlore {

/// Whether most of the labels are the English names of countries, continents or states of the USA.
[[nodiscard]] bool are_places(std::span<const std::string> labels);

} // namespace chartlore

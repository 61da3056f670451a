#pragma once

#include "chartlore/json_fwd.hpp"

#include <string>
#include <vector>

namespace chartlore::gosling {

inline constexpr std::size_t max_tracks = 2000;

/// Whether an object has the shape of a Gosling spec, be it valid or not.
[[nodiscard]] bool is_spec(const Json& object);

/// Throws InputError with the JSON pointer of the first value that Gosling cannot use. A key that Gosling
/// does not know does no harm there, so it only gets one of the notices returned.
std::vector<std::string> check_spec(const Json& spec);

} // namespace chartlore::gosling

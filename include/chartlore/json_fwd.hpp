#pragma once

#include <nlohmann/json_fwd.hpp>

namespace chartlore {

/// Keeps the order of keys, so that files read as they were written.
using Json = nlohmann::ordered_json;

} // namespace chartlore

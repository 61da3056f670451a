#pragma once

#include "chartlore/json_fwd.hpp"

#include <string>
#include <vector>

namespace chartlore::gosling {

[[nodiscard]] std::vector<std::string> template_names();

[[nodiscard]] std::vector<std::string> required_channels(const std::string& name);

/// A track that names a template, as the overlay that it stands for. Constant channels are left out.
[[nodiscard]] Json expanded_template(Json track);

} // namespace chartlore::gosling

#pragma once

#include <string>
#include <vector>

namespace chartlore {

/// Turns seconds in UTC into what a clock in `zone` showed. That is a name such as "Europe/Berlin", or an
/// offset such as "+01:00". Throws InputError if there is no such zone.
void to_local_time(std::vector<double>& seconds, const std::string& zone);

} // namespace chartlore

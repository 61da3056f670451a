#pragma once

#include <map>
#include <string>
#include <string_view>

// All code that talks to QuickJS.
namespace chartlore::draw {

/// Has script/main.js answer a request, both being JSON text. `texts` are the data that it may read, by id.
/// It can reach no file, network or process. Throws InputError past the limits on time and memory.
[[nodiscard]] std::string ask_script(const std::string& request,
                                     const std::map<std::string, std::string_view>& texts);

} // namespace chartlore::draw

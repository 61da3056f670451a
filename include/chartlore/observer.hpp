#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace chartlore {

/// How the library speaks to its caller. Either function may be called from any thread.
struct Observer {
    /// Something that the user should know, though the work goes on.
    std::function<void(const std::string& text)> notice = [](const std::string&) {};

    /// A long stage has done `done` steps of at most `total`, which is 0 if it is not known.
    std::function<void(std::string_view stage, std::size_t done, std::size_t total)> progress =
        [](std::string_view, std::size_t, std::size_t) {};
};

} // namespace chartlore

#pragma once

#include "chartlore/request.hpp"

#include <variant>

namespace chartlore::cli {

struct Command {
    Request request;
    bool wants_json = false;
};

/// The request that the arguments make, by the engine's declarations. If they ask for help or the version,
/// that is printed, and this is the exit status. Throws InputError if they cannot be parsed.
[[nodiscard]] std::variant<Command, int> parse_command_line(int argc, const char* const* argv);

} // namespace chartlore::cli

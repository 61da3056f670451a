#pragma once

#include "cli/commands.hpp"

#include <variant>

namespace chartlore::cli {

struct Invocation {
    std::variant<LearnCommand, EvalCommand, AuditCommand> command;
    std::size_t threads = 0;
};

/// The command to run; or, once help or a fault in usage has been printed, the exit status.
[[nodiscard]] std::variant<Invocation, int> parse_arguments(int argc, const char* const* argv);

} // namespace chartlore::cli

#include "cli/arguments.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

#include <cstdio>
#include <iostream>

namespace {

int run_invocation(const chartlore::cli::Invocation& invocation) {
    chartlore::cli::Console console;
    chartlore::with_threads(invocation.threads, [&] {
        std::visit([&](const auto& command) { run(command, console); }, invocation.command);
    });
    if (std::fflush(stdout) != 0)
        throw chartlore::InputError{"cannot write the output", "check the free space"};
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const auto parsed = chartlore::cli::parse_arguments(argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) return *status;
        return run_invocation(std::get<chartlore::cli::Invocation>(parsed));
    } catch (const chartlore::InputError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
    }
    return 2;
}

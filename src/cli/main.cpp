#include "cli/commands.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

#include <cstdio>
#include <iostream>

namespace chartlore::cli {
namespace {

int run_command_line(int argc, const char* const* argv) {
    CLI::App app{
        "Chartlore learns visualization design rules from ranked pairs of charts, and gives advice by them.",
        "chartlore"};
    app.set_version_flag("--version", "chartlore " CHARTLORE_VERSION);
    app.require_subcommand(0, 1);
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return fmt::format("error: {}; see --help\n", error.what());
    });
    app.get_formatter()->column_width(36);
    app.get_formatter()->enable_footer_formatting(false);

    Commands commands{app};
    add_advice_commands(commands);
    add_learning_commands(commands);
    add_layout_commands(commands);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    const std::function<void(Console&)> command = commands.chosen();
    if (!command) {
        fmt::print(stderr, "{}", app.help());
        return 2;
    }
    Console console;
    with_threads(commands.threads(), [&] { command(console); });
    if (std::fflush(stdout) != 0) throw InputError{"cannot write the output", "check the free space"};
    return console.status();
}

} // namespace
} // namespace chartlore::cli

int main(int argc, char** argv) {
    int status = 2;
    try {
        status = chartlore::cli::run_command_line(argc, argv);
    } catch (const chartlore::InputError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "error: there is not enough memory; give a smaller input\n";
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
    }
    // A clingo that passed its time limit may still be running, so the libraries must not tidy up.
    std::cout.flush();
    std::fflush(stdout);
    std::_Exit(status);
}

#include "cli/commands.hpp"
#include "support/error.hpp"
#include "support/json.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cstdio>
#include <iostream>
#include <span>

namespace chartlore::cli {
namespace {

int run_command_line(int argc, const char* const* argv) {
    CLI::App app{
        "Chartlore learns visualization design rules from ranked pairs of charts, and gives advice by them.",
        "chartlore"};
    app.set_version_flag("--version", "chartlore " CHARTLORE_VERSION);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(36);
    app.get_formatter()->enable_footer_formatting(false);

    Commands commands{app};
    add_advice_commands(commands);
    add_learning_commands(commands);
    add_layout_commands(commands);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) { // for help or the version
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw InputError{error.what(), "see --help"};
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

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only if an error cannot be reported
    int status = 2;
    // The arguments themselves may be what is wrong, so the parser cannot be asked.
    const bool wants_json = chartlore::contains(std::span{argv, argv + argc}, std::string_view{"--json"});
    const auto report = [&](const std::string& message) {
        std::cerr << message << '\n';
        if (wants_json) std::cout << chartlore::json_text({{"error", message}});
    };
    try {
        status = chartlore::cli::run_command_line(argc, argv);
    } catch (const chartlore::InputError& error) {
        report(error.what());
    } catch (const std::bad_alloc&) {
        report("error: there is not enough memory; give a smaller input");
    } catch (const std::exception& error) {
        report(std::string{"error: "} + error.what());
    }
    // A clingo that passed its time limit may still be running, so the libraries must not tidy up.
    std::cout.flush();
    std::fflush(stdout);
    std::_Exit(status);
}

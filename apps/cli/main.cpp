#include "chartlore/engine.hpp"
#include "cli/command_line.hpp"
#include "cli/text/text.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"

#include <unistd.h>

#include <iostream>
#include <span>

namespace chartlore::cli {
namespace {

void print_json(const Result& result, Console& console) {
    if (result.details.contains("clash")) console.observer().notice(result.details["clash"]);
    if (result.server) {
        console.line(result.json.dump()); // so that a script knows when it has all of it
    } else {
        console.text(result.exact_json.empty() ? json_text(result.json) : result.exact_json);
    }
}

void print_text(const Request& request, const Result& result, Console& console) {
    static const std::map<std::string, decltype(&print_rank)> printers{
        {"recommend", print_recommend},
        {"dashboard", print_dashboard},
        {"lint", print_lint},
        {"draw", print_draw},
        {"pairs", print_pairs},
        {"rank", print_rank},
        {"explain", print_explain},
        {"schema", print_schema},
        {"convert", print_convert},
        {"learn", print_learn},
        {"eval", print_eval},
        {"audit", print_audit},
        {"label", print_label},
        {"layout measure", print_layout_measure},
        {"layout fit", print_layout_fit},
        {"layout show", print_layout_show},
        {"layout check", print_layout_check},
        {"layout suggest", print_layout_suggest}};
    if (printers.contains(request.operation)) {
        printers.at(request.operation)(request.options, result, console);
    } else {
        print_json(result, console);
    }
}

int run(const Command& command) {
    Console console;
    static const Engine& engine = *new Engine; // the process ends sooner than it could be freed
    const Result result = engine.run(command.request, console.observer());
    if (command.wants_json) {
        print_json(result, console);
    } else {
        print_text(command.request, result, console);
    }
    for (const Json& item : result.json) {
        if (result.status == Result::Status::partly_failed && item.contains("error"))
            console.fail(text_of(item["error"]));
    }
    if (std::fflush(stdout) != 0) throw InputError{"cannot write the output", "check the free space"};
    if (result.server) ::pause(); // until a signal ends the process
    return static_cast<int>(result.status);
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
        const auto parsed = chartlore::cli::parse_command_line(argc, argv);
        const auto* command = std::get_if<chartlore::cli::Command>(&parsed);
        status = command != nullptr ? chartlore::cli::run(*command) : std::get<int>(parsed);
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

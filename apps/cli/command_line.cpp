#include "cli/command_line.hpp"

#include "chartlore/engine.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

namespace chartlore::cli {
namespace {

using Type = Option::Type;

/// What is no number stays text, for the engine to refuse.
Json number_in(const std::string& text) {
    const char* end = text.data() + text.size();
    if (std::uint64_t whole = 0; std::from_chars(text.data(), end, whole) == std::from_chars_result{end, {}})
        return whole;
    if (std::int64_t whole = 0; std::from_chars(text.data(), end, whole) == std::from_chars_result{end, {}})
        return whole;
    if (double real = 0; CLI::detail::lexical_cast(text, real) && std::isfinite(real)) return real;
    return text;
}

Json item_of(const Option& option, const std::string& text) {
    if (option.type == Type::integer || option.type == Type::number) return number_in(text);
    const std::size_t cross = text.find('x');
    if (option.type != Type::size || cross == std::string::npos) return text;
    return {number_in(text.substr(0, cross)), number_in(text.substr(cross + 1))};
}

/// Either side may hold an equals sign, unless it is one of a few words.
Json settings_of(const Option& option, const std::vector<std::string>& texts) {
    Json settings;
    for (const std::string& text : texts) {
        const std::size_t equals = option.choices.empty() ? text.find('=') : text.rfind('=');
        if (equals == std::string::npos)
            throw InputError{fmt::format("{} \"{}\" has no value", option.flag, text),
                             "write " + option.placeholder};
        settings[text.substr(0, equals)] = text.substr(equals + 1);
    }
    return settings;
}

Json value_of(const Option& option, const CLI::Option& parsed) {
    const std::vector<std::string>& texts = parsed.results();
    if (option.type == Type::flag) return parsed.as<bool>();
    if (option.type == Type::settings) return settings_of(option, texts);
    if (option.most_items == 1) return item_of(option, texts.front());
    return texts;
}

std::string help_for(const Option& option, const Operation& operation) {
    const auto flag_of = [&](const std::string& name) {
        return std::ranges::find(operation.options, name, &Option::name)->long_flag();
    };
    std::string help = option.help;
    if (!option.choices.empty()) help += fmt::format(": {}", fmt::join(option.choices, " | "));
    if (!option.needs.empty() && option.needs_value.empty()) help += ". It needs " + flag_of(option.needs);
    for (const std::string& other : option.excludes) help += ". Not with " + flag_of(other);
    return help;
}

void declare(const Option& option, const std::string& help, CLI::App& app) {
    CLI::Option* added = option.type == Type::flag ? app.add_flag(option.flag)->description(help)
                                                   : app.add_option(option.flag)->description(help);
    if (!option.group.empty()) added->group(option.group);
    if (option.type == Type::flag) return;
    added->type_name(option.placeholder);
    added->required(option.use == Option::Use::required || option.use == Option::Use::required_by_command);
    if (!option.fallback.is_null())
        added->default_str(option.fallback.is_string() ? option.fallback.get<std::string>()
                                                       : option.fallback.dump());
    if (option.most_items > 1 || option.type == Type::settings)
        added->expected(1, -1)->take_all()->allow_extra_args(option.is_positional() ||
                                                             option.placeholder.ends_with("..."));
}

/// The subcommand of an operation such as "layout fit" lies under that of its first word.
CLI::App& add_subcommand(const Operation& operation, CLI::App& app) {
    const std::size_t space = operation.name.find(' ');
    const std::string footer = "Example:\n  " + operation.example;
    CLI::App* parent = &app;
    if (space != std::string::npos) {
        const std::string family = operation.name.substr(0, space);
        parent = app.get_subcommand_no_throw(family);
        if (parent == nullptr)
            parent = app.add_subcommand(family, "Measure, model, check and suggest multi-view layouts")
                         ->require_subcommand(1)
                         ->footer(footer);
    }
    CLI::App& command =
        *parent->add_subcommand(operation.name.substr(space + 1), operation.summary)->footer(footer);
    for (const Option& option : operation.options) declare(option, help_for(option, operation), command);
    command.add_flag("--json", "Print one JSON value")->group(operation.options.back().group);
    return command;
}

Command command_of(const Operation& operation, const CLI::App& parsed) {
    Command command{{.operation = operation.name, .spelling = Spelling::command_line},
                    parsed.get_option("--json")->as<bool>()};
    for (const Option& option : operation.options) {
        const CLI::Option& given = *parsed.get_option(option.long_flag());
        if (!given.empty()) {
            command.request.options[option.name] = value_of(option, given);
        } else if (option.use == Option::Use::command_only) {
            command.request.options[option.name] = option.fallback;
        }
    }
    return command;
}

} // namespace

std::variant<Command, int> parse_command_line(int argc, const char* const* argv) {
    CLI::App app{
        "Chartlore learns visualization design rules from ranked pairs of charts, and gives advice by them.",
        "chartlore"};
    app.set_version_flag("--version", "chartlore " + version());
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(36);
    app.get_formatter()->enable_footer_formatting(false);
    std::vector<std::pair<const Operation*, const CLI::App*>> commands;
    for (const Operation& operation : operations())
        commands.emplace_back(&operation, &add_subcommand(operation, app));

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw InputError{error.what(), "see --help"};
    }
    for (const auto& [operation, command] : commands) {
        if (command->parsed()) return command_of(*operation, *command);
    }
    fmt::print(stderr, "{}", app.help());
    return 2;
}

} // namespace chartlore::cli

#pragma once

#include "cli/console.hpp"
#include "support/access.hpp"
#include "table/options.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace chartlore::cli {

inline CLI::Validator between(double low, double high) {
    const auto check = [=](const std::string& text) {
        double value = 0;
        const bool fits = CLI::detail::lexical_cast(text, value) && value >= low && value <= high;
        return fits ? std::string{} : fmt::format("give a number from {} to {}, not \"{}\"", low, high, text);
    };
    return {check, ""};
}

template <class T>
CLI::Option* add_number(CLI::App& app, const std::string& name, T& value, const std::string& help,
                        double low = 0, double high = 1e9) {
    return app.add_option(name, value, help)
        ->check(between(low, high))
        ->type_name("N")
        ->capture_default_str();
}

/// An option that may be repeated, and takes one value each time.
inline CLI::Option* add_list(CLI::App& app, const std::string& name, std::vector<std::string>& values,
                             const std::string& help) {
    return app.add_option(name, values, help)->allow_extra_args(false);
}

inline void add_json(CLI::App& app, bool& json) { app.add_flag("--json", json, "Print one JSON value"); }

inline void add_force(CLI::App& app, bool& force) {
    app.add_flag("--force", force, "Let an output replace a file of another kind");
}

inline void add_page(CLI::App& app, std::optional<std::filesystem::path>& page, bool& force) {
    app.add_option("--html", page, "Also write the result as a page")->type_name("FILE");
    add_force(app, force);
}

inline void add_allow(CLI::App& app, Paths& allowed) {
    app.add_option("--allow", allowed, "Let pages and messages show files from this folder too")
        ->allow_extra_args(false)
        ->type_name("FOLDER");
}

void add_table_options(CLI::App& app, TableOptions& table);

/// The subcommands. Each is a struct that its options fill in, and an overload of `run`.
class Commands {
  public:
    explicit Commands(CLI::App& app) : app_{&app} {}

    template <class Command>
    std::pair<CLI::App&, Command&> add(const std::string& name, const std::string& summary,
                                       const std::string& example, CLI::App* family = nullptr) {
        CLI::App& app = *(family == nullptr ? app_ : family)->add_subcommand(name, summary);
        app.footer("Example:\n  " + example);
        add_number(app, "--threads", threads_, "At most this many threads; 0 means one for each core")
            ->group("General");
        const auto command = std::make_shared<Command>();
        runners_[&app] = [command](Console& console) { run(*command, console); };
        return {app, *command};
    }

    /// A word that several subcommands follow.
    CLI::App* add_family(const std::string& name, const std::string& summary, const std::string& example) {
        return app_->add_subcommand(name, summary)->require_subcommand(1)->footer("Example:\n  " + example);
    }

    /// What runs the command that was parsed, if one was.
    [[nodiscard]] std::function<void(Console&)> chosen() const {
        const auto parsed =
            std::ranges::find_if(runners_, [](const auto& runner) { return runner.first->parsed(); });
        return parsed == runners_.end() ? nullptr : parsed->second;
    }

    [[nodiscard]] std::size_t threads() const { return threads_; }

  private:
    CLI::App* app_;
    std::map<const CLI::App*, std::function<void(Console&)>> runners_;
    std::size_t threads_ = 0;
};

void add_learning_commands(Commands& commands);
void add_advice_commands(Commands& commands);
void add_layout_commands(Commands& commands);

} // namespace chartlore::cli

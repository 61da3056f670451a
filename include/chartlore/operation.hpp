#pragma once

#include "chartlore/json_fwd.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

// What the engine can do. The command's arguments and help, Python's keywords and docs/options.md are all
// made from these declarations.
namespace chartlore {

struct Option {
    /// What a request gives for it.
    enum class Type : std::uint8_t {
        flag,
        integer,
        number,
        text,
        path,
        size,           ///< `[width, height]`
        settings,       ///< An object with a text, or a list of texts, for each name.
        json,           ///< An object, or the path of a file with one.
        chart,          ///< A path, a spec, a spec's JSON text, or a list of facts.
        table,          ///< A path, a list of rows, or a handle.
        knowledge_base, ///< A folder, a built-in's name, or a handle.
        corpus,         ///< A path, or a pair.
        layout,         ///< A path, or a layout.
    };

    enum class Use : std::uint8_t {
        optional,
        required,
        required_by_command, ///< A program can take the result in its place.
        command_only,        ///< It only changes what the command prints.
    };

    static constexpr std::size_t many = std::numeric_limits<std::size_t>::max();

    std::string name; ///< Its key in a request, and its keyword in Python.
    Type type = Type::text;
    /// On the command line: "-f,--field", or "TABLE" for an argument that goes by its position.
    std::string flag;
    std::string
        placeholder; ///< For its value in the help, such as "NAME". With "PATH...", one flag takes several.
    std::string help;
    Json fallback; ///< Its default, or null.
    double least = 0;
    double most = 0; ///< With `least`, the range of a number.
    std::vector<std::string> choices;
    std::size_t most_items = 1; ///< If more, it takes a list.
    Use use = Use::optional;
    std::string group;       ///< A heading that it shares with related options.
    std::string needs;       ///< Another option that must be given with it.
    std::string needs_value; ///< The value which that one must have, if only one will do.
    std::vector<std::string> excludes;

    [[nodiscard]] bool is_positional() const { return !flag.starts_with('-'); }
    [[nodiscard]] std::string long_flag() const { return flag.substr(flag.find(',') + 1); }
};

struct Operation {
    std::string name; ///< "lint", or "layout check".
    std::string summary;
    std::string example; ///< A command that runs in a checkout.
    std::vector<Option> options;
};

[[nodiscard]] const std::vector<Operation>& operations();

} // namespace chartlore

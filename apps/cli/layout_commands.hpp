#pragma once

#include "cli/console.hpp"
#include "table/options.hpp"

#include <filesystem>
#include <optional>
#include <vector>

// What the layout commands are asked to do, and the functions that do it.
namespace chartlore::cli {

struct LayoutArguments {
    std::vector<std::filesystem::path> paths;
    std::string cell = "1";
    bool json = false;
};

/// The options of every command that asks a model.
struct ModelArguments : LayoutArguments {
    std::optional<std::string> model;
    std::vector<std::string> given;
    std::vector<std::string> coordination;
};

struct MeasureCommand : LayoutArguments {};

struct FitCommand : LayoutArguments {
    std::filesystem::path output;
    std::optional<std::filesystem::path> factors;
    TableOptions table{.is_literal = true}; ///< A factor's levels are named as they are written.
    std::vector<std::string> kept;
    std::string metrics = "measured";
    double prior = 1;
    std::string credit;
    std::optional<std::filesystem::path> page;
    bool force = false;
    std::uint64_t seed = 0;
};

struct ShowCommand : ModelArguments {};

struct CheckCommand : ModelArguments {};

struct SuggestCommand : ModelArguments {
    std::vector<std::string> views;
    std::optional<std::pair<double, double>> viewport;
    std::optional<std::string> focus;
    std::size_t count = 5;
    std::optional<std::filesystem::path> output;
};

void run(const MeasureCommand& command, Console& console);
void run(const FitCommand& command, Console& console);
void run(const ShowCommand& command, Console& console);
void run(const CheckCommand& command, Console& console);
void run(const SuggestCommand& command, Console& console);

} // namespace chartlore::cli

#pragma once

#include "advise/pairs.hpp"
#include "cli/console.hpp"
#include "support/access.hpp"
#include "table/options.hpp"

#include <filesystem>

// What the commands that read charts and tables are asked to do, and the functions that do it.
namespace chartlore::cli {

/// The options of every command that reads charts.
struct ChartArguments {
    std::vector<std::filesystem::path> paths;
    std::optional<std::filesystem::path> data;
    TableOptions table;
    std::optional<std::string> task;
    std::optional<std::filesystem::path> statistics;
    Paths allowed;
};

/// The options of every command that judges charts.
struct JudgeArguments {
    ChartArguments charts;
    std::optional<std::filesystem::path> kb;
    std::optional<std::string> domain;
    bool json = false;
};

struct SchemaCommand {
    std::filesystem::path path;
    TableOptions table;
    bool json = false;
};

struct ConvertCommand {
    ChartArguments charts;
    std::string to;
    bool json = false;
};

struct RankCommand : JudgeArguments {};

struct ExplainCommand : JudgeArguments {
    std::optional<std::filesystem::path> page;
    bool force = false;
};

struct LintCommand : JudgeArguments {
    std::size_t max_soft = 3;
    bool fix = false;
    std::optional<std::filesystem::path> output;
    bool force = false;
};

struct PairsCommand {
    ChartArguments charts;
    std::optional<std::string> domain;
    PairOptions options;
    std::filesystem::path output;
    bool force = false;
    bool json = false;
};

struct RecommendCommand {
    std::filesystem::path path;
    TableOptions table;
    std::optional<std::filesystem::path> kb;
    std::vector<std::string> fields;
    std::optional<std::string> task;
    std::vector<std::string> required;
    std::vector<std::string> forbidden;
    std::optional<std::filesystem::path> partial;
    std::optional<std::filesystem::path> near;
    Paths allowed;
    std::size_t count = 5;
    std::optional<std::filesystem::path> output;
    std::optional<std::filesystem::path> page;
    bool force = false;
    bool inline_data = false;
    bool json = false;
};

void run(const SchemaCommand& command, Console& console);
void run(const ConvertCommand& command, Console& console);
void run(const RankCommand& command, Console& console);
void run(const ExplainCommand& command, Console& console);
void run(const LintCommand& command, Console& console);
void run(const PairsCommand& command, Console& console);
void run(const RecommendCommand& command, Console& console);

} // namespace chartlore::cli

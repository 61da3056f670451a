#pragma once

#include "cli/console.hpp"
#include "label/labelling.hpp"
#include "learn/learn.hpp"

#include <filesystem>

// What the commands that read a corpus are asked to do, and the functions that do it.
namespace chartlore::cli {

/// The options of every command that reads a corpus.
struct CorpusArguments {
    std::vector<std::filesystem::path> paths;
    std::optional<std::string> domain;
    std::optional<std::filesystem::path> base;
    Paths allowed;
};

/// A corpus that has been read, and the dataset that points into it.
struct Inputs {
    Inputs(const CorpusArguments& arguments, const Observer& observer);
    Inputs(const Inputs&) = delete;
    Inputs& operator=(const Inputs&) = delete;

    Corpus corpus;
    Dataset dataset;
};

struct LearnCommand {
    CorpusArguments corpus;
    LearnOptions options;
    std::filesystem::path output;
    std::optional<std::filesystem::path> trace;
    std::size_t shown = 12;
    bool no_report = false;
    bool force = false;
    bool json = false;
    std::vector<std::string> recipe; ///< The arguments that bear on the result.
};

struct EvalCommand {
    CorpusArguments corpus;
    LearnOptions options;
    std::optional<std::filesystem::path> splits;
    std::size_t repeats = 10;
    std::optional<std::string> leave_out;
    std::optional<std::filesystem::path> against;
    bool keep_weights = false;
    std::optional<std::filesystem::path> page;
    bool force = false;
    bool json = false;
};

struct AuditCommand {
    CorpusArguments corpus;
    std::optional<std::filesystem::path> kb;
    bool json = false;
};

struct LabelCommand {
    std::optional<std::string> domain;
    web::LabelOptions options;
    int port = 0;
    bool remote_data = false;
    bool json = false;
};

void run(const LabelCommand& command, Console& console);
void run(const LearnCommand& command, Console& console);
void run(const EvalCommand& command, Console& console);
void run(const AuditCommand& command, Console& console);

} // namespace chartlore::cli

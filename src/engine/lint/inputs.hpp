#pragma once

#include "engine/lint/project.hpp"
#include "formats/reader/chart_reader.hpp"

namespace chartlore {

/// A file or a value that `lint` is to look at.
struct LintInput {
    std::string name;
    const Json* value = nullptr; ///< If it is no file.
    const Project* project = nullptr;
    bool was_found = false; ///< In a folder or by a pattern, so that it may well be no chart.
};

struct LintInputs {
    std::vector<LintInput> inputs;
    Paths named;   ///< The files and folders that the user named.
    Paths allowed; ///< By their projects.
};

/// Expands folders and patterns, leaving out what is hidden or excluded. Each file counts once.
[[nodiscard]] LintInputs lint_inputs(const Json& charts, Projects& projects, const Observer& observer);

/// One chart of an input. It has either a document or an error.
struct InputChart {
    std::string file;
    const Project* project = nullptr;
    Document document;
    std::optional<InputError> error;

    // For a chart in a notebook.
    std::size_t cell = 0;
    std::string place;
    std::shared_ptr<const std::string> notebook;
};

/// A notebook has any number. A file that was found has none unless it is a spec of a known grammar.
[[nodiscard]] std::vector<InputChart> charts_of(const LintInput& input, ChartReader& reader);

} // namespace chartlore

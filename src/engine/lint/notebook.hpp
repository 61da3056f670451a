#pragma once

#include "support/json.hpp"

namespace chartlore {

struct NotebookChart {
    Json spec;
    std::size_t cell = 0; ///< From 1.
    std::string place;    ///< Of the spec in the notebook, or of the HTML that holds it.
};

/// The Vega-Lite specs among the outputs of a Jupyter notebook: those of that type, and those in the HTML
/// that Altair writes by default.
[[nodiscard]] std::vector<NotebookChart> charts_in_notebook(const Json& notebook);

} // namespace chartlore

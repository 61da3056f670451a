#pragma once

#include "formats/vegalite/data.hpp"

// Only Vega knows what a spec's transforms make of its data. A stage is the rows at the end of some of them.
namespace chartlore::vegalite {

/// The views that have transforms, or data that only Vega can read, by their place. Each has a text that is
/// the same for any view, also of an edited spec, whose rows are the same.
[[nodiscard]] std::map<std::string, std::string> stage_keys(const Json& outline,
                                                            const std::vector<DataOrigin>& origins);

struct Stage {
    TablePtr table; ///< It has the columns that some view shows.
    bool is_sample = false;
};

/// The stages that Vega has run, by their keys.
using Stages = std::map<std::string, Stage>;

/// One of the `stages` of what `draw::observe` gives.
[[nodiscard]] Stage stage_of(const Json& observed, const TableOptions& options);

} // namespace chartlore::vegalite

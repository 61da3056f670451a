#pragma once

#include "support/json.hpp"

#include <optional>

namespace chartlore {

/// A change to the part of a spec that one entity came from. The format is in docs/domains.md.
struct Edit {
    std::string says; ///< In the imperative: "use a linear scale".
    int size = 1;     ///< How much it changes. Smaller edits are tried first.

    /// Whether it loses or changes what the chart shows, and so is only for fixing a fault.
    bool is_last_resort = false;

    Json steps; ///< An object with any of `merge`, `beside`, `move`, `swap` and `spread`.

    /// The published guidance by which it makes a chart worse, if any. Such an edit only serves to make
    /// pairs.
    std::string degrades;

    bool is_literal =
        false;            ///< Whether its steps are final: they have no blanks, and nothing is handed down.
    bool rereads = false; ///< Whether the chart is to show other values after it, as it had misread them.
};

struct PlacedEdit {
    Edit edit;
    std::string place; ///< A JSON pointer.
};

/// One edit for each word under `each`, which takes the place of "{}". Throws InputError.
[[nodiscard]] std::vector<Edit> edits_of(const JsonView& declaration);

/// `spec` with the edit made at the JSON pointer `place`. None if it cannot be made there.
[[nodiscard]] std::optional<Json> edited(Json spec, const Edit& edit, const std::string& place);

} // namespace chartlore

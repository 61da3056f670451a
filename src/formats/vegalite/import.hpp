#pragma once

#include "formats/document.hpp"
#include "formats/vegalite/seen.hpp"

namespace chartlore::vegalite {

struct Imported {
    Reading reading; ///< It has a place for each view, mark, encoding and facet.
    std::vector<std::string> notices;

    /// For each channel that one mark alone has: its place, and the defaults that it leaves unsaid.
    std::map<std::string, Json> defaults;
};

/// Whether an object has the shape of a Vega-Lite spec.
[[nodiscard]] bool is_spec(const Json& object);

/// The chart of `outline`, which is the bound spec or an edit of it, with the fields that it shows. Throws
/// InputError with a JSON pointer.
[[nodiscard]] Imported import_spec(const Json& outline, const BoundSpec& bound, const Stages& stages,
                                   Seen seen);

} // namespace chartlore::vegalite

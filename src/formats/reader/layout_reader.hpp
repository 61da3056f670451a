#pragma once

#include "formats/reader/built_in.hpp"

namespace chartlore {

/// A layout as a person wrote it.
struct LayoutDocument {
    layout::Layout layout;
    const Format* format = nullptr;
    Json spec;
};

/// Reads layouts in any of some formats. Faults are thrown as InputError.
struct LayoutReader {
    Observer observer;
    double cell = 1; ///< The width over the height of a unit, where a layout leaves that open.
    Formats formats = built_in_formats();

    [[nodiscard]] LayoutDocument read(Json spec) const;

    /// Those in a JSON or JSON Lines file, or in a folder of them.
    [[nodiscard]] std::vector<LayoutDocument> open(const std::filesystem::path& path) const;
};

} // namespace chartlore

#pragma once

#include "formats/format.hpp"

namespace chartlore::draco {

/// Draco's facts, as a text or a list of texts, and its nested form. Nothing draws these, so a document has
/// no spec to edit.
[[nodiscard]] const Format& format();

} // namespace chartlore::draco

#pragma once

#include "formats/format.hpp"

namespace chartlore::tree {

/// Any JSON tree, read as Draco reads its nested form.
[[nodiscard]] const Format& format();

} // namespace chartlore::tree

#pragma once

#include "columnar/frame.hpp"
#include "table/raw_table.hpp"

namespace chartlore {

/// A frame's columns, with the members of structs joined by dots. Numbers and times stay values. Durations
/// become seconds, and periods their first instant. Throws InputError.
[[nodiscard]] RawTable split_frame(const columnar::Frame& frame, const Observer& observer);

} // namespace chartlore

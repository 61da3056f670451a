#pragma once

#include "domain/edit.hpp"
#include "formats/document.hpp"

namespace chartlore::vegalite {

/// Each way to show `column` on a channel that some mark has free.
[[nodiscard]] std::vector<PlacedEdit> additions_of(const Column& column, const Json& outline,
                                                   const Reading& reading);

} // namespace chartlore::vegalite

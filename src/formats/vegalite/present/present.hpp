#pragma once

#include "formats/presentation.hpp"

namespace chartlore::vegalite {

/// The spec of a proposal, without its data: titled, sorted, sized, coloured and with its layers.
[[nodiscard]] Json present(const Presentation& presentation);

} // namespace chartlore::vegalite

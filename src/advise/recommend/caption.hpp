#pragma once

#include "formats/presentation.hpp"

namespace chartlore {

/// A title that says what a proposal shows, and notes on what a reader could otherwise get wrong.
[[nodiscard]] Caption caption_for(const Presentation& presentation);

/// A value of a time column as people write it: "2005", "March 2031", "4 March 2031".
[[nodiscard]] std::string time_text(const Column& time, double value);

} // namespace chartlore

#pragma once

#include "engine/call/call.hpp"

// For an operation that has the options `html` and `force`.
namespace chartlore {

/// Throws InputError, before any work is done, if the page could not be written.
void check_page(const Call& call);

/// Writes the result's page, if that is asked for.
[[nodiscard]] Result with_page_saved(Result result, const Call& call);

} // namespace chartlore

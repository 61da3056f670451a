#pragma once

#include "formats/gosling/arrange.hpp"

namespace chartlore::gosling {

/// The views and tracks that Gosling draws for a spec that `check_spec` has passed, in a container of any
/// size. Inline rows give way to `rows`, their number, and `distinct`, the count of each field's values.
[[nodiscard]] std::vector<View> resolve(const Json& spec);

} // namespace chartlore::gosling

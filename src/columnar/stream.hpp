#pragma once

#include "columnar/c_interface.hpp"
#include "columnar/frame.hpp"

#include <functional>

namespace chartlore::columnar {

/// Takes over a schema, and the batches that `next` gives until it gives one that is released.
[[nodiscard]] Frame import_frame(ArrowSchema schema, const std::function<void(ArrowArray&)>& next);

/// All that is left in a stream, without a copy. Throws InputError if its producer fails, or gives no table.
[[nodiscard]] Frame read_stream(ArrowArrayStream& stream);

} // namespace chartlore::columnar

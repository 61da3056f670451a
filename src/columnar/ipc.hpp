#pragma once

#include "columnar/frame.hpp"

namespace chartlore::columnar {

/// Whether these are the first bytes of an Arrow file (also called Feather) or stream.
[[nodiscard]] bool is_ipc(std::string_view start);

/// The frame points into `bytes`. Throws InputError if they are damaged.
[[nodiscard]] Frame read_ipc(std::string_view bytes);

/// The schema in a single message, as Parquet files store it.
[[nodiscard]] Field read_ipc_schema(std::string_view message);

} // namespace chartlore::columnar

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace chartlore::columnar {

enum class Codec : std::uint8_t { gzip, lz4_block, lz4_frame, snappy, zstd };

/// Throws InputError unless `packed` unpacks to exactly `size` bytes.
[[nodiscard]] std::string decompressed(Codec codec, std::string_view packed, std::size_t size);

} // namespace chartlore::columnar

#include "columnar/compression.hpp"

#include "columnar/frame.hpp"
#include "support/files.hpp"

#include <lz4.h>
#include <lz4frame.h>
#include <snappy-c.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace chartlore::columnar {
namespace {

/// How many bytes were written to `out`.
std::size_t unpack(Codec codec, std::string_view packed, std::string& out) {
    std::size_t size = out.size();
    switch (codec) {
    case Codec::zstd: return ZSTD_decompress(out.data(), size, packed.data(), packed.size());
    case Codec::snappy:
        return snappy_uncompress(packed.data(), packed.size(), out.data(), &size) == SNAPPY_OK ? size : 0;
    case Codec::lz4_block:
        return static_cast<std::size_t>(LZ4_decompress_safe(
            packed.data(), out.data(), static_cast<int>(packed.size()), static_cast<int>(size)));
    case Codec::lz4_frame: {
        LZ4F_dctx* context = nullptr;
        if (LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) != 0)
            throw std::bad_alloc{};
        std::size_t used = packed.size();
        const std::size_t missing =
            LZ4F_decompress(context, out.data(), &size, packed.data(), &used, nullptr);
        LZ4F_freeDecompressionContext(context);
        return missing == 0 ? size : 0;
    }
    case Codec::gzip: {
        constexpr int gzip_window = MAX_WBITS + 16;
        z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                        .avail_in = static_cast<uInt>(packed.size()),
                        .next_out = reinterpret_cast<Bytef*>(out.data()),
                        .avail_out = static_cast<uInt>(size)};
        if (inflateInit2(&stream, gzip_window) != Z_OK) throw std::bad_alloc{};
        const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
        inflateEnd(&stream);
        return is_whole ? stream.total_out : 0;
    }
    }
    return 0;
}

} // namespace

std::string decompressed(Codec codec, std::string_view packed, std::size_t size) {
    check_file_size(size, {});
    std::string out(size, '\0');
    if (size > 0 && unpack(codec, packed, out) != size) fail_as_damaged();
    return out;
}

} // namespace chartlore::columnar

#include "table/bytes.hpp"

#include "chartlore/error.hpp"
#include "support/files.hpp"
#include "support/option.hpp"
#include "support/text.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>
#include <zlib.h>

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace chartlore {

namespace fs = std::filesystem;

namespace {

/// How many bytes at the start of `text` are valid.
std::size_t utf8_length(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        UChar32 character = 0;
        U8_NEXT(text, at, text.size(), character); // NOLINT(bugprone-inc-dec-in-conditions): in ICU's macro
        if (character < 0) return start;
    }
    return text.size();
}

} // namespace

Bytes read_bytes(const fs::path& path) {
    if (path != "-" && !fs::exists(path)) throw InputError{"no such file", "check the path"};
    Bytes bytes;
    if (fs::is_regular_file(path)) {
        check_file_size(fs::file_size(path), {});
        bytes.data.reserve(fs::file_size(path));
    }
    // zlib passes on as it is whatever is not gzip.
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file{
        path == "-" ? gzdopen(::dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"), gzclose};
    if (!file)
        throw InputError{std::string{"cannot read it: "} + std::strerror(errno), "check its permissions"};
    std::string block(std::size_t{1} << 18U, '\0');
    for (int count = 1; count > 0;) {
        count = gzread(file.get(), block.data(), static_cast<unsigned>(block.size()));
        // A file that is cut off gives a short count and an error, which the next read would clear.
        int status = Z_OK;
        const std::string_view cause = gzerror(file.get(), &status); // after the path and a colon
        if (status != Z_OK) {
            throw InputError{"cannot read it" +
                                 std::string{cause.substr(std::min(cause.rfind(':'), cause.size()))},
                             "check that the file is whole"};
        }
        check_file_size(bytes.data.size() + static_cast<std::size_t>(count), {});
        bytes.data.append(block, 0, static_cast<std::size_t>(count));
    }
    bytes.was_gzipped = gzdirect(file.get()) == 0;
    return bytes;
}

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter{ucnv_open(encoding.c_str(), &status)};
    if (U_FAILURE(status) != 0 || encoding.empty())
        throw InputError{"unknown encoding " + excerpt(encoding),
                         "give one such as windows-1252, utf-16 or shift_jis"};
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const icu::UnicodeString text{bytes.data(), static_cast<std::int32_t>(bytes.size()), converter.getAlias(),
                                  status};
    if (U_FAILURE(status) != 0)
        throw InputError{"this is not " + encoding + " text", "give " + option("encoding") + " another name"};
    std::string utf8;
    return text.toUTF8String(utf8);
}

bool is_utf8(std::string_view text) { return utf8_length(text) == text.size(); }

void require_utf8(std::string_view text, const std::string& remedy) {
    // UTF-16 of plain letters is valid UTF-8, but for its zeros.
    const std::size_t fault = std::min(utf8_length(text), text.find('\0'));
    if (fault == text.size()) return;
    const auto line = static_cast<std::size_t>(std::ranges::count(text.substr(0, fault), '\n')) + 1;
    throw InputError{{.line = line},
                     text[fault] == '\0' ? "this is not UTF-8 text, since it has a NUL byte"
                                         : "this is not UTF-8 text",
                     remedy};
}

TemporaryFile::TemporaryFile(std::string_view bytes) : path_{fs::temp_directory_path() / "chartlore-XXXXXX"} {
    ::close(::mkstemp(path_.data()));
    try {
        write_file(path_, bytes);
    } catch (const InputError&) {
        ::unlink(path_.c_str());
        throw;
    }
}

TemporaryFile::~TemporaryFile() { ::unlink(path_.c_str()); }

} // namespace chartlore

#include "table/unicode.hpp"

#include <unicode/normalizer2.h>

#include <algorithm>

namespace chartlore {
namespace {

std::string normalized(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return std::string{text};
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    icu::StringByteSink sink{&result};
    form(status)->normalizeUTF8(0, text, sink, nullptr, status);
    return result;
}

} // namespace

std::string composed(std::string_view text) { return normalized(text, icu::Normalizer2::getNFCInstance); }

std::string simplified(std::string_view text) { return normalized(text, icu::Normalizer2::getNFKCInstance); }

} // namespace chartlore

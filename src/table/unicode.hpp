#pragma once

#include <string>
#include <string_view>

// ICU's normal forms of UTF-8 text.
namespace chartlore {

/// With each accent and its letter as one character (NFC), however the writer's system stores them.
[[nodiscard]] std::string composed(std::string_view text);

/// With plain characters for wide digits, no-break spaces and the like (NFKC).
[[nodiscard]] std::string simplified(std::string_view text);

} // namespace chartlore

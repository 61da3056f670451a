#pragma once

#include <functional>
#include <string>
#include <string_view>

// A message may have to name an option, which is `--date-order dmy` to one user and `date_order="dmy"` to
// another. So the library leaves a mention in the text, and the engine spells it for whoever asked.
namespace chartlore {

/// A mention of the option that the engine declares under `name`, perhaps with a value.
[[nodiscard]] std::string option(std::string_view name, std::string_view value = "");

/// `text` with what `spell` returns in place of each mention.
[[nodiscard]] std::string with_options_spelt(
    std::string_view text,
    const std::function<std::string(const std::string& name, const std::string& value)>& spell);

} // namespace chartlore

#include "support/option.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

// Unicode keeps these noncharacters for use inside a program.
constexpr std::string_view mention_start = "\uFDD0";
constexpr std::string_view mention_end = "\uFDD1";

} // namespace

std::string option(std::string_view name, std::string_view value) {
    return fmt::format("{}{}={}{}", mention_start, name, value, mention_end);
}

std::string with_options_spelt(
    std::string_view text,
    const std::function<std::string(const std::string& name, const std::string& value)>& spell) {
    std::string spelt;
    while (true) {
        const std::size_t start = text.find(mention_start);
        const std::size_t equals = text.find('=', start);
        const std::size_t end = text.find(mention_end, equals);
        if (end == std::string_view::npos) return spelt.append(text);
        const std::size_t name = start + mention_start.size();
        spelt += text.substr(0, start);
        spelt += spell(std::string{text.substr(name, equals - name)},
                       std::string{text.substr(equals + 1, end - equals - 1)});
        text.remove_prefix(end + mention_end.size());
    }
}

} // namespace chartlore

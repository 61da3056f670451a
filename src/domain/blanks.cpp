#include "domain/blanks.hpp"

#include "support/json.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

bool is_blank_name(std::string_view name) {
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string_view::npos;
}

std::string figure_text(const Json& figure) {
    if (figure.is_string()) return one_line(figure.get_ref<const std::string&>());
    constexpr std::int64_t least_grouped = 10'000; // a smaller number may be a year
    if (!figure.is_number_integer() || std::abs(figure.get<double>()) < least_grouped) return figure.dump();
    const std::string digits =
        fmt::to_string(fmt::group_digits(static_cast<std::uint64_t>(std::abs(figure.get<double>()))));
    return figure < 0 ? '-' + digits : digits;
}

} // namespace

std::optional<std::string> filled_text(std::string_view text, const Json& figures) {
    std::string result;
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        const std::size_t open = text.rfind('{', close);
        const auto words =
            split(open == std::string_view::npos ? "" : text.substr(open + 1, close - open - 1), '|');
        if (words.empty() || !is_blank_name(words[0])) {
            result += text.substr(0, close + 1);
        } else if (const Json& figure = member(figures, words[0]); figure.is_null()) {
            return std::nullopt;
        } else {
            result += text.substr(0, open);
            result += words.size() == 3 ? std::string{words[figure == 1 ? 1 : 2]} : figure_text(figure);
        }
        text.remove_prefix(close + 1);
    }
    return result += text;
}

std::optional<Json> filled_json(Json json, const Json& figures) {
    if (json.is_string()) {
        const std::string_view text = json.get_ref<const std::string&>();
        const bool is_blank =
            text.starts_with('{') && text.ends_with('}') && is_blank_name(text.substr(1, text.size() - 2));
        if (!is_blank) return json;
        const Json& figure = member(figures, text.substr(1, text.size() - 2));
        return figure.is_null() ? std::nullopt : std::optional<Json>{figure};
    }
    if (!json.is_structured()) return json;
    for (Json& part : json) {
        std::optional<Json> inner = filled_json(std::move(part), figures);
        if (!inner) return std::nullopt;
        part = std::move(*inner);
    }
    return json;
}

} // namespace chartlore

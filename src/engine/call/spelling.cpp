#include "engine/call/spelling.hpp"

#include "support/option.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

const Option* option_in(const Operation& operation, const std::string& name) {
    const auto found = std::ranges::find(operation.options, name, &Option::name);
    return found == operation.options.end() ? nullptr : &*found;
}

std::string quoted_text(const std::string& text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string as_keyword(const Option& option, const std::string& value) {
    if (option.type == Option::Type::flag) return option.name + "=True";
    if (value.empty()) return fmt::format("`{}`", option.name);
    if (option.type != Option::Type::settings) return fmt::format("{}={}", option.name, quoted_text(value));
    const std::size_t equals = value.rfind('=');
    return fmt::format("{}={{{}: {}}}", option.name, quoted_text(value.substr(0, equals)),
                       quoted_text(value.substr(equals + 1)));
}

} // namespace

std::string Speller::operator()(const std::string& text) const {
    return with_options_spelt(text, [&](const std::string& name, const std::string& value) {
        const Option* option = operation == nullptr ? nullptr : option_in(*operation, name);
        for (const Operation& other : operations()) {
            if (option == nullptr) option = option_in(other, name);
        }
        if (option == nullptr) return name + value;
        if (spelling == Spelling::keywords) return as_keyword(*option, value);
        return value.empty() ? option->long_flag() : option->long_flag() + ' ' + shell_quoted(value);
    });
}

InputError Speller::operator()(const InputError& error) const {
    Place place = error.place();
    place.part = (*this)(place.part);
    return {place, (*this)(error.cause()), (*this)(error.remedy())};
}

} // namespace chartlore

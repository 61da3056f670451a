#include "engine/call/arguments.hpp"

#include "support/json.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace chartlore {
namespace {

using Type = Option::Type;

std::string described(const Json& value) {
    if (value.is_string()) return "the text " + excerpt(value.get<std::string>());
    return value.is_structured() ? fmt::format("a JSON {}", value.type_name()) : value.dump();
}

[[noreturn]] void refuse_value(const Option& declared, const Json& value, const std::string& wanted) {
    const std::string name = declared.type == Type::flag ? declared.name : option(declared.name);
    throw InputError{{.part = name}, "this cannot be " + described(value), "give " + wanted};
}

void check_path(const Option& declared, const Json& value) {
    const std::string text = value.is_string() ? value.get<std::string>() : "";
    if (text.empty() || text.find('\0') != std::string::npos) refuse_value(declared, value, "a path");
}

void check_number(const Option& declared, const Json& value) {
    const bool is_whole = declared.type == Type::integer;
    if (value.is_number() && value.get<double>() >= declared.least && value.get<double>() <= declared.most &&
        (!is_whole || value.get<double>() == std::floor(value.get<double>())))
        return;
    refuse_value(
        declared, value,
        fmt::format("a {}number from {} to {}", is_whole ? "whole " : "", declared.least, declared.most));
}

void check_text(const Option& declared, const Json& value) {
    if (value.is_string() &&
        (declared.choices.empty() || contains(declared.choices, value.get<std::string>())))
        return;
    refuse_value(declared, value, declared.choices.empty() ? "text" : listed(declared.choices, "or"));
}

void check_settings(const Option& declared, const Json& value) {
    if (!value.is_object()) refuse_value(declared, value, "an object with a value for each name");
    for (const Json& setting : value) {
        if (!declared.choices.empty()) check_text(declared, setting); // and then it is no list
        for (const JsonView& item : JsonView{setting}.items()) check_text(declared, item.json());
    }
}

void check_item(const Option& declared, const Json& value) {
    switch (declared.type) {
    case Type::flag:
        if (!value.is_boolean()) refuse_value(declared, value, "true or false");
        break;
    case Type::integer:
    case Type::number: check_number(declared, value); break;
    case Type::size:
        if (!value.is_array() || value.size() != 2)
            refuse_value(declared, value, "two numbers, the width and the height");
        for (const Json& side : value) check_number(declared, side);
        break;
    case Type::settings: check_settings(declared, value); break;
    case Type::text: check_text(declared, value); break;
    case Type::path:
    case Type::knowledge_base: check_path(declared, value); break;
    default:
        if (!value.is_structured()) check_path(declared, value);
    }
}

bool says_nothing(const Json& value, const Option& declared) {
    return value.is_null() || (declared.type == Type::flag && value == false) ||
           (declared.most_items > 1 && value.is_array() && value.empty());
}

} // namespace

Arguments::Arguments(const Operation& operation, const Request& request)
    : operation_{&operation}, request_{&request} {
    const auto known = [&](const std::string& name) -> const Option& {
        if (is_declared(name)) return declared(name);
        throw InputError{fmt::format("{} has no option {}", operation.name, excerpt(name)),
                         suggestion(name, mapped(operation.options, &Option::name))};
    };
    const auto check_handle = [&](const std::string& name, Type type, bool is_null) {
        if (is_null) throw InputError{"the handle for " + option(name) + " is null", "leave it out"};
        if (known(name).type != type)
            throw InputError{option(name) + " takes no such handle", "give it a value"};
    };
    for (const auto& [name, handle] : request.tables) check_handle(name, Type::table, !handle);
    for (const auto& [name, handle] : request.knowledge_bases)
        check_handle(name, Type::knowledge_base, !handle);

    for (const auto& [name, value] : request.options.items()) {
        const Option& option = known(name);
        if (says_nothing(value, option)) continue;
        given_[name] = &value;
        if (option.most_items == 1) {
            check_item(option, value);
            continue;
        }
        if (!value.is_array()) wrapped_[name] = Json::array({value});
        for (const Json& item : (*this)[name]) check_item(option, item);
    }
    for (const Option& option : operation.options) check_combination(option);
}

void Arguments::check_combination(const Option& one) const {
    if (!has(one.name)) {
        if (one.use == Option::Use::required) throw InputError{option(one.name) + " is missing", "give it"};
        return;
    }
    if (one.most_items > 1 && (*this)[one.name].size() > one.most_items)
        throw InputError{fmt::format("{} takes at most {}", option(one.name), one.most_items), "give fewer"};
    if (!one.needs.empty() &&
        (one.needs_value.empty() ? !has(one.needs) : (*this)[one.needs] != one.needs_value))
        throw InputError{fmt::format("{} requires {}", option(one.name), option(one.needs, one.needs_value)),
                         "give both, or neither"};
    for (const std::string& other : one.excludes) {
        if (has(other))
            throw InputError{fmt::format("{} excludes {}", option(one.name), option(other)), "leave one out"};
    }
}

bool Arguments::is_declared(std::string_view name) const {
    return std::ranges::find(operation_->options, name, &Option::name) != operation_->options.end();
}

const Option& Arguments::declared(std::string_view name) const {
    const auto found = std::ranges::find(operation_->options, name, &Option::name);
    if (found == operation_->options.end())
        throw std::logic_error{fmt::format("{} declares no {}", operation_->name, name)};
    return *found;
}

bool Arguments::has(const std::string& name) const {
    const Option& option = declared(name);
    return given_.contains(option.name) || request_->tables.contains(name) ||
           request_->knowledge_bases.contains(name);
}

const Json& Arguments::operator[](const std::string& name) const {
    static const Json no_items = Json::array();
    if (wrapped_.contains(name)) return wrapped_.at(name);
    if (given_.contains(name)) return *given_.at(name);
    return declared(name).most_items > 1 ? no_items : declared(name).fallback;
}

Paths Arguments::paths(const std::string& name) const {
    const std::vector<std::string> names = texts(name);
    return {names.begin(), names.end()};
}

std::optional<std::vector<std::string>> Arguments::command_line(std::span<const std::string> left_out) const {
    std::vector<std::string> words{operation_->name};
    for (const Option& option : operation_->options) {
        if (!has(option.name) || contains(left_out, option.name)) continue;
        for (const JsonView& item : JsonView{(*this)[option.name]}.items()) {
            const Json& value = item.json();
            if (value.is_null() || value.is_structured()) return std::nullopt;
            if (!option.is_positional()) words.push_back(option.long_flag());
            if (!value.is_boolean())
                words.push_back(value.is_string() ? value.get<std::string>() : value.dump());
        }
    }
    return words;
}

} // namespace chartlore

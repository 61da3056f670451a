#include "engine/call/options.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/roles.hpp"

namespace chartlore::options {

Option value(const std::string& name, Type type, const std::string& placeholder, const std::string& help) {
    return {name, type, "--" + replaced(name, "_", "-"), placeholder, help};
}

Option flag(const std::string& name, const std::string& help) {
    Option option = value(name, Type::flag, "", help);
    option.fallback = false;
    return option;
}

Option number(const std::string& name, const Json& fallback, double least, double most,
              const std::string& help) {
    Option option = value(name, fallback.is_number_float() ? Type::number : Type::integer, "N", help);
    option.fallback = fallback;
    option.least = least;
    option.most = most;
    return option;
}

Option choice(const std::string& name, std::vector<std::string> choices, const std::string& help) {
    Option option = value(name, Type::text, "WORD", help);
    option.choices = std::move(choices);
    return option;
}

Option defaulting(const Json& fallback, Option option) {
    option.fallback = fallback;
    return option;
}

Option positional(const std::string& name, Type type, const std::string& flag, const std::string& help,
                  std::size_t most_items) {
    return {.name = name,
            .type = type,
            .flag = flag,
            .help = help,
            .most_items = most_items,
            .use = Use::required};
}

Option flagged(const std::string& flag, Option option) {
    option.flag = flag;
    return option;
}

Option repeated(Option option) {
    option.most_items = Option::many;
    return option;
}

Option used(Use use, Option option) {
    option.use = use;
    return option;
}

Option needing(const std::string& other, Option option) {
    option.needs = other;
    return option;
}

Option excluding(std::vector<std::string> others, Option option) {
    option.excludes = std::move(others);
    return option;
}

Options joined(std::initializer_list<Options> lists) {
    Options all;
    for (const Options& list : lists) append(all, list);
    return all;
}

Option output(const std::string& placeholder, const std::string& help) {
    return flagged("-o,--output", value("output", Type::path, placeholder, help));
}

Option seed(const std::string& help) { return number("seed", 0, 0, 1e19, help); }

Option force() { return flag("force", "Let an output replace a file of another kind"); }

Option allow() {
    return repeated(
        value("allow", Type::path, "FOLDER", "Let pages and messages show files from this folder too"));
}

Options page() { return {value("html", Type::path, "FILE", "Also write the result as a page"), force()}; }

Options table_reading() {
    Option types =
        flagged("--type", value("types", Type::settings, "NAME=TYPE", "Read a column as this type"));
    types.choices = {"number", "string", "boolean", "datetime"};
    Option roles =
        flagged("--role", value("roles", Type::settings, "NAME=ROLE", "Take a column to play this role"));
    roles.choices = role_names();
    Options all{
        types,
        roles,
        repeated(value("missing", Type::text, "TEXT", "A cell's text that means no value, such as Unknown")),
        value("delimiter", Type::text, "C", "The character between cells, or tab"),
        choice("decimal_mark", {".", ","}, "The character before a number's decimals"),
        choice("date_order", {"dmy", "mdy"}, "Whether the day or the month comes first in 01/02/2031"),
        value("encoding", Type::text, "NAME", "The text's encoding if it is not UTF-8, such as windows-1252"),
        value("sheet", Type::text, "NAME", "The sheet of a workbook, or the list of rows in a JSON object")};
    for (Option& option : all) option.group = "Reading a table";
    return all;
}

} // namespace chartlore::options

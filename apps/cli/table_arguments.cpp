#include "cli/commands.hpp"

namespace chartlore::cli {

void add_table_options(CLI::App& app, TableOptions& table) {
    constexpr const char* table_group = "Reading the table";
    const auto set_types = [&table](const std::vector<std::string>& settings) {
        for (const std::string& setting : settings) {
            const std::size_t equals = setting.rfind('=');
            const auto type =
                equals == std::string::npos ? std::nullopt : field_type_named(setting.substr(equals + 1));
            if (!type) throw CLI::ValidationError{"--type", "write NAME=number, string, boolean or datetime"};
            table.types[setting.substr(0, equals)] = *type;
        }
    };
    app.add_option_function<std::vector<std::string>>("--type", set_types,
                                                      "Read a column as number, string, boolean or datetime")
        ->allow_extra_args(false)
        ->type_name("NAME=TYPE")
        ->group(table_group);
    const auto add = [&](const char* name, const char* help, const char* kind,
                         const std::function<void(const std::string&)>& set) {
        return app.add_option_function<std::string>(name, set, help)->type_name(kind)->group(table_group);
    };
    add("--delimiter", "The character between cells, or tab", "C", [&table](const std::string& text) {
        const bool is_tab = text == "tab" || text == "\\t";
        if (!is_tab && text.size() != 1)
            throw CLI::ValidationError{"--delimiter", "give one character, or tab"};
        table.delimiter = is_tab ? '\t' : text.front();
    });
    add("--decimal-mark", "The character before a number's decimals", "C", [&table](const std::string& text) {
        table.decimal_mark = text.front();
    })->check(CLI::IsMember({".", ","}));
    add("--date-order", "Whether the day or the month comes first in 01/02/2031", "O",
        [&table](const std::string& text) { table.day_first = text == "dmy"; })
        ->check(CLI::IsMember({"dmy", "mdy"}));
    add("--encoding", "The text's encoding if it is not UTF-8, such as windows-1252", "NAME",
        [&table](const std::string& name) { table.encoding = name; });
    add("--sheet", "The sheet of a workbook, or the list of rows in a JSON object", "NAME",
        [&table](const std::string& name) { table.sheet = name; });
}

} // namespace chartlore::cli

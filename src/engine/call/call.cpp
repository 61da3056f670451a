#include "engine/call/call.hpp"

#include "support/option.hpp"
#include "table/read.hpp"
#include "table/roles.hpp"

namespace chartlore {

TableOptions Call::table_options() const {
    TableOptions options{.encoding = arguments.optional("encoding"), .sheet = arguments.optional("sheet")};
    for (const auto& [name, type] : arguments["types"].items())
        options.types[name] = *field_type_named(type.get<std::string>());
    for (const auto& [name, role] : arguments["roles"].items())
        options.roles[name] = role_named(role.get<std::string>());
    options.missing = arguments.texts("missing");
    if (const auto text = arguments.optional("delimiter")) {
        const bool is_tab = text == "tab" || text == "\\t";
        if (!is_tab && text->size() != 1)
            throw InputError{{.part = option("delimiter")}, "this is not one character", "give one, or tab"};
        options.delimiter = is_tab ? '\t' : text->front();
    }
    if (const auto mark = arguments.optional("decimal_mark")) options.decimal_mark = mark->front();
    if (const auto order = arguments.optional("date_order")) options.day_first = order == "dmy";
    return options;
}

TablePtr Call::table(const std::string& name, bool as_written) const {
    TableOptions options = table_options();
    options.is_literal = as_written;
    if (const auto held = request.tables.find(name); held != request.tables.end()) {
        // Beside `data`, the options are also for the tables that specs name.
        const auto is_stated = [&](const auto& role) {
            const Column* column = held->second->table.find(role.first);
            return column != nullptr && column->stated_role == role.second;
        };
        const bool is_too_late = name == "data"
                                     ? (!options.types.empty() && options.types != held->second->types) ||
                                           !std::ranges::all_of(options.roles, is_stated)
                                     : options != TableOptions{.is_literal = as_written};
        if (is_too_late)
            throw InputError{"the table has been read already", "give the options for reading it then"};
        return held->second;
    }
    const Json& source = arguments[name];
    if (source.is_null()) return nullptr;
    if (!source.is_string())
        return shared_table(table_of_rows(source, options, observer), "a list of rows", options);
    const std::filesystem::path path = source.get<std::string>();
    const std::filesystem::path last = path.has_filename() ? path.filename() : path.parent_path().filename();
    return shared_table(read_table(path, options, observer), table_name(last), options, path);
}

KnowledgeBasePtr Call::knowledge_base(const std::string& name) const {
    if (request.knowledge_bases.contains(name)) return request.knowledge_bases.at(name);
    const auto path = arguments.path(name);
    return path ? resources.knowledge_base(*path, observer) : nullptr;
}

DomainPtr Call::domain(const std::string& usual) const {
    DomainPtr found = resources.domain(arguments.optional("domain").value_or(usual));
    if (const auto warning = found->warning()) observer.notice(*warning);
    return found;
}

Call::JsonInput Call::json(const std::string& name) const {
    const Json& given = arguments[name];
    if (!given.is_string()) return {given, {.part = option(name)}};
    return {read_json(given.get<std::string>()), {given.get<std::string>()}};
}

TablePtr shared_table(Table table, const std::string& origin, const TableOptions& options,
                      const std::optional<std::filesystem::path>& path) {
    const auto check_names = [&](const char* option_name, const auto& settings) {
        for (const std::string& name : settings | std::views::keys)
            at_place({.file = path ? table_name(*path) : "", .part = option(option_name)},
                     [&] { (void)column_called(name, table); });
    };
    check_names("types", options.types);
    check_names("roles", options.roles);
    return std::make_shared<SharedTable>(std::move(table), origin, std::nullopt, path, options.types);
}

} // namespace chartlore

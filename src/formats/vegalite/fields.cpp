#include "formats/vegalite/fields.hpp"

#include "formats/vegalite/source.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {
namespace {

/// JavaScript also ends a line at these two.
constexpr std::array<std::string_view, 2> line_separators{"\u2028", "\u2029"};

bool breaks_expressions(char c) { return contains(std::string_view{"\\'\"[]\r\n"}, c) || c == '\0'; }

bool is_unsafe_key(std::string_view key) {
    const auto has = [&](std::string_view part) { return key.find(part) != std::string_view::npos; };
    return is_reserved(key) || key == "*" || key == "__count" ||
           std::ranges::any_of(key, breaks_expressions) || std::ranges::any_of(line_separators, has);
}

/// Vega-Lite's own title, but with the column's name in place of the field's text.
std::string title_for(const Json& definition, const Column& column) {
    if (std::string aggregate = member(definition, "aggregate").is_string() ? definition["aggregate"] : "";
        !aggregate.empty()) {
        aggregate[0] = static_cast<char>(std::toupper(aggregate[0]));
        return fmt::format("{} of {}", aggregate, column.name);
    }
    const Json& bin = member(definition, "bin");
    return bin.is_object() || bin == true ? column.name + " (binned)" : column.name;
}

void name_field(Json& definition, std::string_view channel, const Table& table) {
    if (definition.is_array()) {
        for (Json& one : definition) name_field(one, channel, table);
    }
    if (const Column* sorted_by = column_of(member(definition, "sort"), table))
        definition["sort"]["field"] = field_for(*sorted_by);
    const Column* column = column_of(definition, table);
    if (column == nullptr) return;
    definition["field"] = field_for(*column, definition.contains("timeUnit"));
    if (definition["field"] != column->name && !definition.contains("title") &&
        member(definition, "aggregate") != "count")
        set_title(definition, channel, title_for(definition, *column));
}

} // namespace

bool is_reserved(std::string_view text) {
    return is_among(text, "if then constructor __proto__ __defineGetter__ __defineSetter__ __lookupGetter__ "
                          "__lookupSetter__ hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString "
                          "toString valueOf");
}

bool needs_alias(const Column& column) {
    const auto is_unsafe_step = [](const std::string& key) {
        return key.empty() || is_unsafe_key(key) || contains(key, '.');
    };
    return column.is_nested() ? std::ranges::any_of(column.path, is_unsafe_step) : is_unsafe_key(column.name);
}

std::string alias_of(const Column& column) {
    std::string alias;
    for (const char c : column.name)
        alias += breaks_expressions(c) || contains(std::string_view{"%."}, c) ? fmt::format("%{:02X}", c)
                                                                              : std::string{c};
    alias = replaced(replaced(alias, line_separators[0], "%E2%80%A8"), line_separators[1], "%E2%80%A9");
    return alias == column.name ? fmt::format("%{:02X}{}", alias[0], alias.substr(1)) : alias;
}

std::string field_for(const Column& column, bool has_time_unit) {
    // A box plot loses a field that has both a dot and a time unit.
    if (needs_alias(column) || (has_time_unit && contains(column.name, '.'))) return alias_of(column);
    return column.is_nested() ? column.name : escaped_field(column.name);
}

const Column* column_for(const Table& table, const std::string& name) {
    if (const Column* column = table.find(name); column != nullptr || !contains(name, '%')) return column;
    const auto found = std::ranges::find(table.columns, name, alias_of);
    return found == table.columns.end() ? nullptr : &*found;
}

const Column* column_of(const Json& definition, const Table& table) {
    const Json& field = member(definition, "field");
    return field.is_string() ? column_for(table, field_name(field.get<std::string>())) : nullptr;
}

const char* guide_of(std::string_view channel) {
    if (is_among(channel, "x y")) return "axis";
    if (is_among(channel, "row column facet")) return "header";
    return is_among(channel, "color fill stroke size shape opacity strokeDash") ? "legend" : nullptr;
}

// A channel's own title goes into the expression of the tooltip, with only its double quotes escaped. The
// title of its guide does not, and comes first on the chart.
void set_title(Json& definition, std::string_view channel, const std::string& title) {
    std::string quotable = replaced(one_line(title), "\\", "\\\\");
    for (const std::string_view separator : line_separators) quotable = replaced(quotable, separator, " ");
    definition["title"] = is_reserved(title) ? quotable + ' ' : quotable;
    const char* guide = guide_of(channel);
    if (quotable == title || guide == nullptr || !definition.value(guide, Json::object()).is_object()) return;
    const std::string text = replaced(title, "\r\n", "\n");
    const Words lines = mapped(split(text, '\n'), one_line);
    if (!member(definition, guide).contains("title"))
        definition[guide]["title"] = lines.size() == 1 ? Json(lines[0]) : Json(lines);
}

void name_fields(Json& spec, const Table& table) {
    if (!spec.is_structured()) return;
    for (auto&& [key, part] : spec.items()) {
        if (key == "facet" && part.contains("field")) {
            name_field(part, key, table);
        } else if (is_among(key, "encoding facet") && part.is_object()) {
            for (auto&& [channel, definition] : part.items()) name_field(definition, channel, table);
        } else if (spec.is_array() || (is_among(key, "spec layer concat hconcat vconcat"))) {
            if (!part.contains("data")) name_fields(part, table);
        }
    }
}

} // namespace chartlore::vegalite

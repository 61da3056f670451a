#include "cli/text/text.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

std::string value_text(const Json& value) {
    if (value.is_string()) return value;
    return value.is_number_float() ? fmt::format("{:.6g}", value.get<double>()) : value.dump();
}

std::string remarks_on(const Json& field) {
    if (field.contains("order"))
        return fmt::format("in order, {} to {}", value_text(field["order"].front()),
                           value_text(field["order"].back()));
    std::string remarks = field.contains("min")
                              ? fmt::format("{} to {}", value_text(field["min"]), value_text(field["max"]))
                              : "";
    if (!field.contains("guess")) return remarks;
    return fmt::format("{}{}guessed to be {}", remarks, remarks.empty() ? "" : ", ",
                       field["guess"] == "year" ? "years" : "identifiers");
}

} // namespace

void print_schema(const Json& /*options*/, const Result& result, Console& console) {
    const Json& schema = result.json;
    std::size_t width = 5;
    for (const Json& field : schema["field"])
        width = std::max(width, std::min<std::size_t>(value_text(field["name"]).size(), 40));
    console.line(fmt::format("{}, {}", counted(schema["number_rows"], "row"),
                             counted(schema["field"].size(), "field")));
    console.line();
    console.line(fmt::format("{:<{}}  type      role        distinct  missing", "field", width));
    for (const Json& field : schema["field"]) {
        const std::string line =
            fmt::format("{:<{}}  {:<8}  {:<10}  {:>8}  {:>7}  {}", value_text(field["name"]), width,
                        value_text(field["type"]), value_text(field["role"]), value_text(field["unique"]),
                        value_text(field["missing"]), remarks_on(field));
        console.line(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    console.line();
    if (const std::vector<std::string> key = schema["key"]; !key.empty())
        console.line(fmt::format("Each row is identified by {}.", listed(key)));
    console.line("Types and roles are guesses. To change one, give --type NAME=TYPE or --role NAME=ROLE.");
}

} // namespace chartlore::cli

#include "engine/lint/notebook.hpp"

#include "support/json_source.hpp"

namespace chartlore {
namespace {

/// A notebook may keep a text as a list of its lines.
std::string joined_lines(const JsonView& text) {
    std::string whole;
    for (const JsonView& line : text.items()) whole += line.text();
    return whole;
}

/// Altair's script ends with `})(SPEC, {"mode": "vega-lite"});`.
std::optional<Json> spec_in_html(std::string_view html) {
    constexpr std::string_view call = "})({";
    if (html.find("vegaEmbed") == std::string_view::npos) return std::nullopt;
    const std::size_t found = html.find(call);
    if (found == std::string_view::npos) return std::nullopt;
    const std::string_view rest = html.substr(found + call.size() - 1);
    std::size_t end = 0;
    for (int depth = 0; end < rest.size() && (end == 0 || depth > 0); end = end_of_json_token(rest, end))
        depth += static_cast<int>(rest[end] == '{') - static_cast<int>(rest[end] == '}');
    if (rest.substr(end).find("\"vega-lite\"") == std::string_view::npos) return std::nullopt;
    // Python writes NaN for a gap, which JavaScript takes and JSON does not.
    std::string text;
    for (std::size_t at = 0, next = 0; at < end; at = next) {
        next = end_of_json_token(rest, at);
        const std::string_view token = rest.substr(at, next - at);
        text += token == "NaN" || token.ends_with("Infinity") ? "null" : token;
    }
    return parse_json(text);
}

std::optional<NotebookChart> chart_in_output(const JsonView& output) {
    for (const auto& [type, value] : output.members("data")) {
        if (type.starts_with("application/vnd.vegalite."))
            return NotebookChart{value.json().is_object() ? value.json() : parse_json(joined_lines(value)), 0,
                                 (Json::json_pointer{output.path()} / "data" / type).to_string()};
    }
    if (!member(output.json(), "data").contains("text/html")) return std::nullopt;
    std::optional<Json> spec = spec_in_html(joined_lines(output["data"]["text/html"]));
    if (!spec) return std::nullopt;
    return NotebookChart{std::move(*spec), 0, output.path() + "/data/text~1html"};
}

} // namespace

std::vector<NotebookChart> charts_in_notebook(const Json& notebook) {
    std::vector<NotebookChart> charts;
    for (std::size_t number = 0; const JsonView& cell : JsonView{notebook}["cells"].items()) {
        ++number;
        for (const JsonView& output : cell.items("outputs")) {
            std::optional<NotebookChart> chart = chart_in_output(output);
            if (!chart) continue;
            chart->cell = number;
            charts.push_back(std::move(*chart));
        }
    }
    return charts;
}

} // namespace chartlore

#include "engine/lint/output.hpp"

#include "engine/advice/charts.hpp"
#include "engine/advice/findings.hpp"
#include "support/files.hpp"
#include "support/json_source.hpp"

namespace chartlore {
namespace {

/// A tree has no grammar to know it by, so another is of its kind if it has the same keys.
bool is_of_same_kind(const Json& other, const Document& document, const ChartReader& reader) {
    if (reader.format_of(other) != &document.format()) return false;
    const auto is_shared = [&](const auto& item) { return document.spec.contains(item.key()); };
    return !document.format().takes_any_json() ||
           (other.is_object() && other.size() == document.spec.size() &&
            std::ranges::all_of(other.items(), is_shared));
}

} // namespace

Json lint_json(const InputChart& chart, const Lint& lint) {
    const Document& document = chart.document;
    Json json{{"file", chart.file}};
    if (chart.notebook) json["cell"] = chart.cell;
    json.update({{"cost", lint.cost},
                 {"faults", Json::array()},
                 {"suggestions", Json::array()},
                 {"not_judged", document.reading.not_judged}});
    const bool has_lines = chart.notebook || (!document.text.empty() && !document.spec.is_null());
    JsonPositions positions{chart.notebook ? *chart.notebook : document.text};
    for (const Finding& finding : lint.findings) {
        Json item = finding_json(finding);
        item.update({{"line", nullptr}, {"column", nullptr}});
        if (has_lines && (finding.place.empty() || finding.place.starts_with('/'))) {
            const auto [line, column] = positions.of(chart.place + finding.place);
            item.update({{"line", line}, {"column", column}});
        }
        json[finding.severity == Severity::fault ? "faults" : "suggestions"].push_back(std::move(item));
    }
    return json;
}

std::string fixed_text(const Document& document, const Variant& fixed, const ChartReader& reader,
                       const Call& call) {
    namespace fs = std::filesystem;
    const std::string source = document.text.empty() ? json_text(document.spec) : document.text;
    Json spec = fixed.spec_from(document);
    const fs::path output = call.arguments.path("output").value_or("-");
    if (output == "-") return rewritten_json(source, spec);

    if (!call.arguments.has("force"))
        check_replaceable(output, "chart of the same kind",
                          [&] { return is_of_same_kind(read_json(output), document, reader); });
    const bool is_stream = fs::exists(output) && !fs::is_regular_file(output);
    if (!is_stream) document.format().move_paths(spec, folder_of(document), output.parent_path());
    std::string text = rewritten_json(source, spec);
    replace_file(output, text);
    return text;
}

bool fix_in_place(const InputChart& chart, const Variant& fixed) {
    const Document& document = chart.document;
    if (chart.notebook || fixed.changes.empty() || document.text.empty() ||
        !std::filesystem::is_regular_file(chart.file))
        return false;
    // Drawing takes a while, in which an editor may have saved it.
    if (read_file(chart.file) != document.text)
        throw InputError{{chart.file}, "this changed while it was being fixed", "run it again"};
    replace_file(chart.file, rewritten_json(document.text, fixed.spec_from(document)));
    return true;
}

} // namespace chartlore

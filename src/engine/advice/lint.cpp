#include "advise/lint/lint.hpp"
#include "engine/advice/charts.hpp"
#include "engine/call/definitions.hpp"
#include "support/files.hpp"
#include "support/json_source.hpp"
#include "support/option.hpp"

namespace chartlore {
namespace {

Json finding_json(const Finding& finding) {
    Json json{{"rule", finding.rule},
              {"description", finding.description},
              {"place", finding.place},
              {"field", finding.field},
              {"fix", nullptr}};
    if (finding.kind != Finding::Kind::fault)
        json["kind"] = finding.kind == Finding::Kind::penalty ? "penalty" : "reward";
    if (const std::optional<AppliedEdit>& fix = finding.fix)
        json["fix"] = {{"says", fix->edit.says},
                       {"place", fix->place},
                       {"patch", fix->patch},
                       {"saving", finding.saving}};
    return json;
}

Json lint_json(const Document& document, const Lint& lint) {
    Json json{{"file", document.name},
              {"cost", lint.cost},
              {"faults", Json::array()},
              {"suggestions", Json::array()}};
    for (const Finding& finding : lint.fixed.findings)
        json[finding.kind == Finding::Kind::fault ? "faults" : "suggestions"].push_back(
            finding_json(finding));
    return json;
}

/// A tree has no grammar to know it by, so another is of its kind if it has the same keys.
bool is_of_same_kind(const Json& other, const Document& document, const ChartReader& reader) {
    if (reader.format_of(other) != &document.format()) return false;
    const auto is_shared = [&](const auto& item) { return document.spec.contains(item.key()); };
    return !document.format().takes_any_json() ||
           (other.is_object() && other.size() == document.spec.size() &&
            std::ranges::all_of(other.items(), is_shared));
}

/// The text of the fixed spec, which is also written if an output is named.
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

Result fix_result(const Document& document, const Lint& found, const ChartReader& reader, const Call& call) {
    const bool has_spec = !document.spec.is_null();
    if (!has_spec && call.arguments.has("output"))
        throw InputError{{document.name},
                         option("fix") + " needs a spec to edit",
                         "first convert the chart with " + option("to", "vega-lite")};
    const std::string text = has_spec ? fixed_text(document, found.fixed.variant, reader, call) : "null";
    const std::string exact = "[" + with_json_member(lint_json(document, found), "fixed", text) + "]\n";
    return {.json = Json::parse(exact),
            .status = found.fixed.variant.fault_count() > 0 ? Result::Status::refused : Result::Status::done,
            .details = {{"fixed_text", text}},
            .exact_json = exact};
}

Result run_lint(const Call& call) {
    ChartInputs charts{call, "charts", call.table("data")};
    if (call.arguments.has("fix") && charts.size() > 1)
        throw InputError{option("fix") + " takes one chart", "run it for each"};
    const KnowledgeBasePtr kb = call.knowledge_base("kb");
    Result result{Json::array()};
    for (std::size_t c = 0; c < charts.size(); ++c) {
        try {
            const Document document = charts.read(c);
            const Scorer scorer = scorer_for({&document, 1}, kb, call);
            const Lint found =
                at_place({document.name}, [&] { return lint(document, scorer, call.arguments["soft"]); });
            if (call.arguments.has("fix")) return fix_result(document, found, charts.reader(), call);
            result.json.push_back(lint_json(document, found));
            if (!result.json.back()["faults"].empty())
                result.status = std::max(result.status, Result::Status::refused);
        } catch (const InputError& error) {
            result.json.push_back({{"file", charts.name_of(c)}, {"error", call.spell(error).what()}});
            result.status = Result::Status::partly_failed;
        }
        call.observer.progress("Linting", c + 1, charts.size());
    }
    return result;
}

} // namespace

Definition define::lint() {
    using namespace options;
    return {
        {"lint", "Find what is wrong or weak in charts, and how to fix it",
         "chartlore lint examples/loaves-by-day.vl.json",
         joined(
             {charts(),
              {kb(), domain(),
               number(
                   "soft", 3, 0, 100,
                   "At most this many soft findings for a chart; with 0, only faults are reported and fixed"),
               flag("fix", "Give the spec with every listed fix made"),
               needing(
                   "fix",
                   output("FILE",
                          "Write it to this file, with data URLs that lead to the same files from there")),
               force()}})},
        run_lint};
}

} // namespace chartlore

#include "advise/lint.hpp"
#include "cli/chart_inputs.hpp"
#include "formats/gosling/check.hpp"
#include "formats/vegalite/urls.hpp"
#include "rules/load.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/json_source.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

namespace fs = std::filesystem;
using Kind = Finding::Kind;

std::vector<std::string> report_of(const Document& document, const Lint& lint) {
    if (lint.findings.empty()) return {document.name + ": clean"};
    std::vector<std::string> lines;
    for (const Finding& finding : lint.findings) {
        const char* kind = finding.kind == Kind::fault     ? "fault"
                           : finding.kind == Kind::penalty ? "weak"
                                                           : "could have";
        const std::string field = finding.field ? fmt::format(" ({})", excerpt(*finding.field)) : "";
        lines.push_back(fmt::format("{}: {}{}: {}: {}", document.name, shown_place(finding.place), field,
                                    kind, finding.description));
        if (!finding.mend) continue;
        const std::string place =
            finding.mend->place == finding.place ? "" : fmt::format("at {}, ", finding.mend->place);
        const std::string saving =
            finding.kind == Kind::fault ? "" : fmt::format(", which saves {}", finding.saving);
        lines.push_back(fmt::format("  fix: {}{}{}", place, finding.mend->says, saving));
    }
    return lines;
}

/// Lints charts one after another. Those of one kind share their rules, which take long to prepare.
class LintRun {
  public:
    LintRun(const LintCommand& command, const Observer& observer)
        : command_{&command},
          reader_{chart_reader(command.charts, table_of(command.charts, observer), observer)},
          kb_{command.kb ? std::optional{load_knowledge_base(*command.kb, observer)} : std::nullopt} {}

    /// Throws InputError if this one chart cannot be read or judged.
    std::pair<Document, Lint> lint_file(const fs::path& path) {
        Document document = reader_.open(path);
        const std::pair kind{document.grammar, domain_of(document)};
        auto hearing = hearings_.find(kind);
        if (hearing == hearings_.end()) {
            hearing =
                hearings_
                    .try_emplace(kind, std::vector{document}, kb_, command_->domain, command_->charts.task,
                                 /*with_edits=*/true)
                    .first;
        }
        hearing->second.check(document);
        Lint found = at_place({document.name},
                              [&] { return lint(document, hearing->second.judge, command_->max_soft); });
        return {std::move(document), std::move(found)};
    }

  private:
    const LintCommand* command_;
    ChartReader reader_;
    std::optional<KnowledgeBase> kb_;
    std::map<std::pair<Grammar, std::string>, Hearing> hearings_;
};

/// A tree has no grammar to know it by, so another is of its kind if it has the same keys.
bool is_of_same_kind(const Json& other, const Document& document) {
    if (gosling::is_spec(other)) return document.grammar == Grammar::gosling;
    if (vegalite::is_spec(other)) return document.grammar == Grammar::vega_lite;
    const auto is_shared = [&](const auto& item) { return document.spec.contains(item.key()); };
    return document.grammar == Grammar::tree && other.is_object() && other.size() == document.spec.size() &&
           std::ranges::all_of(other.items(), is_shared);
}

/// The text of the mended spec, which is also written if an output is named.
std::string fix(const LintCommand& command, const Document& document, const Lint& found) {
    if (document.spec.is_null())
        throw InputError{
            {document.name}, "--fix needs a spec to edit", "convert the chart --to vega-lite first"};
    Json spec = found.mended.spec_from(document);
    if (!command.output) return rewritten_json(document.text, spec);
    const fs::path& output = *command.output;
    if (!command.force)
        check_replaceable(output, "chart of the same kind",
                          [&] { return is_of_same_kind(read_json(output), document); });
    const bool is_stream = fs::exists(output) && !fs::is_regular_file(output);
    if (document.grammar != Grammar::tree && !is_stream)
        vegalite::move_urls(spec, fs::path{document.name}.parent_path(), output.parent_path());
    std::string text = rewritten_json(document.text, spec);
    replace_file(output, text);
    return text;
}

void run_with_fix(const LintCommand& command, const Document& document, const Lint& found, Console& console) {
    const std::string text = fix(command, document, found);
    if (found.mended.fault_count() > 0) console.refuse();
    if (command.json) {
        console.text("[" + with_json_member(lint_json(document, found), "fixed", text) + "]\n");
        return;
    }
    for (const std::string& line : report_of(document, found))
        command.output ? console.line(line) : console.observer().notice(line);
    if (!command.output) console.text(text.ends_with('\n') ? text : text + '\n');
}

} // namespace

void run(const LintCommand& command, Console& console) {
    if (command.fix && command.charts.paths.size() > 1)
        throw InputError{"--fix takes one chart", "run it for each"};
    LintRun linter{command, console.observer()};
    Json results = Json::array();
    for (const fs::path& path : command.charts.paths) {
        try {
            const auto [document, found] = linter.lint_file(path);
            if (command.fix) {
                run_with_fix(command, document, found, console);
                return;
            }
            if (found.has_faults()) console.refuse();
            results.push_back(lint_json(document, found));
            for (const std::string& line :
                 command.json ? std::vector<std::string>{} : report_of(document, found))
                console.line(line);
        } catch (const InputError& error) {
            console.fail(error.what());
            results.push_back({{"file", path.string()}, {"error", error.what()}});
        }
    }
    if (command.json) console.json(results);
}

} // namespace chartlore::cli

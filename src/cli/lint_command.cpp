#include "advise/lint.hpp"
#include "cli/chart_inputs.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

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

void fix(const LintCommand& command, const Hearing& hearing, Console& console) {
    const Document& document = hearing.documents.front();
    if (hearing.documents.size() > 1) throw InputError{"--fix takes one chart", "run it for each"};
    if (document.spec.is_null())
        throw InputError{
            {document.name}, "--fix needs a spec to edit", "convert the chart --to vega-lite first"};
    const Lint found = lint(document, hearing.judge, command.max_soft);
    const Json spec = found.mended.spec_from(document);
    if (command.output) replace_file(*command.output, json_text(spec));
    if (found.mended.fault_count() > 0) console.refuse();
    if (command.json) {
        Json json = lint_json(document, found);
        json["fixed"] = spec;
        console.json(Json::array({json}));
        return;
    }
    for (const std::string& line : report_of(document, found))
        command.output ? console.line(line) : console.observer().notice(line);
    if (!command.output) console.json(spec);
}

} // namespace

void run(const LintCommand& command, Console& console) {
    const Hearing hearing = hear(command, console.observer(), /*with_edits=*/true);
    if (command.fix) {
        fix(command, hearing, console);
        return;
    }
    Json results = Json::array();
    for (const Document& document : hearing.documents) {
        const Lint found = lint(document, hearing.judge, command.max_soft);
        if (found.has_faults()) console.refuse();
        results.push_back(lint_json(document, found));
        for (const std::string& line : command.json ? std::vector<std::string>{} : report_of(document, found))
            console.line(line);
    }
    if (command.json) console.json(results);
}

} // namespace chartlore::cli

#include "engine/advice/findings.hpp"

namespace chartlore {

Json finding_json(const Finding& finding) {
    Json json{{"rule", finding.rule},
              {"severity", severity_names.at(static_cast<std::size_t>(finding.severity))},
              {"description", finding.description},
              {"place", finding.place},
              {"field", finding.field},
              {"fix", nullptr}};
    if (finding.kind != Finding::Kind::check)
        json["kind"] = finding.kind == Finding::Kind::penalty ? "penalty" : "reward";
    if (!finding.terms.empty()) json["terms"] = finding.terms;
    if (finding.is_written) json["written"] = true;
    if (const std::optional<AppliedEdit>& fix = finding.fix)
        json["fix"] = {{"says", fix->edit.says},
                       {"place", fix->place},
                       {"patch", fix->patch},
                       {"saving", finding.saving}};
    return json;
}

Json checks_json(const Document& document, const Score& score, const Scorer& scorer) {
    Json json{
        {"faults", Json::array()}, {"warnings", Json::array()}, {"not_judged", document.reading.not_judged}};
    for (const Finding& finding : Inspector{&scorer}.findings_of(document.reading, score, document.outline)) {
        Json& list = json[finding.severity == Severity::fault ? "faults" : "warnings"];
        list.push_back(finding_json(finding));
        list.back().erase("fix");
    }
    return json;
}

} // namespace chartlore

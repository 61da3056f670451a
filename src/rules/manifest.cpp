#include "rules/manifest.hpp"

#include "rules/feature_json.hpp"
#include "rules/render.hpp"
#include "support/json.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// Git may change line ends on checkout, which is no edit.
std::string without_returns(std::string text) {
    std::erase(text, '\r');
    return text;
}

std::string checksum_of(const std::string& text) {
    return fmt::format("{:016x}", hash_text(without_returns(text)));
}

Json votes_json(const Votes& votes) {
    return {{"pairs_for", votes.pairs_for}, {"pairs_against", votes.pairs_against}};
}

std::size_t count_at(const JsonView& number) {
    return static_cast<std::size_t>(std::clamp(number.number(), 0.0, 1e18));
}

Votes votes_at(const JsonView& votes) {
    return {count_at(votes["pairs_for"]), count_at(votes["pairs_against"])};
}

Evidence evidence_at(const JsonView& json) {
    Evidence evidence{
        .charts = count_at(json["charts"]), .votes = votes_at(json), .stability = json["stability"].number()};
    for (const auto& [source, votes] : json.members("sources")) evidence.by_source[source] = votes_at(votes);
    return evidence;
}

Json saved_rule_json(const Rule& rule) {
    Json json = rule_json(rule);
    if (rule.feature) json["structure"] = feature_json(*rule.feature);
    return json;
}

} // namespace

Json rule_json(const Rule& rule) {
    Json json{
        {"name", rule.name}, {"description", rule.description}, {"weight", rule.weight}, {"asp", rule.asp}};
    if (!rule.evidence) return json;
    Json& evidence = json["evidence"] = votes_json(rule.evidence->votes);
    evidence["charts"] = rule.evidence->charts;
    evidence["stability"] = rule.evidence->stability;
    evidence["sources"] = Json::object();
    for (const auto& [source, votes] : rule.evidence->by_source)
        evidence["sources"][source] = votes_json(votes);
    return json;
}

std::string manifest_text(const KnowledgeBase& kb, const std::string& report) {
    const auto parsed = [](const std::string& text) { return text.empty() ? Json{} : parse_json(text); };
    Json manifest{{"format", kb_format},
                  {"generator", "chartlore " CHARTLORE_VERSION},
                  {"origin", parsed(kb.origin)},
                  {"rules", mapped(kb.rules, saved_rule_json)},
                  {"domain", parsed(kb.domain)}};
    const std::string own = checksum_of(json_text(manifest));
    manifest["checksums"] = {{"kb.json", own},
                             {"soft.lp", checksum_of(soft_text(kb))},
                             {"weights.lp", checksum_of(weights_text(kb))}};
    if (!report.empty()) manifest["checksums"]["report.html"] = checksum_of(report);
    return json_text(manifest);
}

void read_manifest(const Json& manifest, KnowledgeBase& kb) {
    const JsonView root{manifest};
    root.check_format(kb_format);
    if (root.has("domain")) kb.domain = json_text(root["domain"].json());
    if (root.has("origin")) kb.origin = json_text(root["origin"].json());
    for (const JsonView& saved : root.items("rules")) {
        const auto rule = std::ranges::find(kb.rules, saved["name"].text(), &Rule::name);
        if (rule == kb.rules.end()) continue;
        const std::string asp = without_returns(rule->asp);
        if (saved.has("evidence") && asp == without_returns(saved["asp"].text()))
            rule->evidence = evidence_at(saved["evidence"]);
        if (!saved.has("structure")) continue;
        if (Feature feature = feature_at(saved["structure"]); asp == rule_asp(rule->name, feature))
            rule->feature = std::move(feature);
    }
}

bool is_unedited(const Json& manifest, const std::string& name, const std::string& text) {
    Json rest = manifest;
    rest.erase("checksums");
    const Json::json_pointer recorded{"/checksums/" + name};
    return manifest.contains(recorded) &&
           manifest[recorded] == checksum_of(name == "kb.json" ? json_text(rest) : text);
}

} // namespace chartlore

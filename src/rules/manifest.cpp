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

Json evidence_json(const Evidence& evidence) {
    Json json = votes_json(evidence.votes);
    json.update(
        {{"charts", evidence.charts}, {"stability", evidence.stability}, {"sources", Json::object()}});
    for (const auto& [source, votes] : evidence.by_source) json["sources"][source] = votes_json(votes);
    return json;
}

int integer_at(const JsonView& number) { return static_cast<int>(std::clamp(number.number(), -2e9, 2e9)); }

/// What holds only while a rule counts what it did when it was saved.
void read_unedited(const JsonView& saved, Rule& rule) {
    if (saved.has("evidence")) rule.evidence = evidence_at(saved["evidence"]);
    if (saved.has("inherited")) rule.inherited = evidence_at(saved["inherited"]);
    if (saved.has("title")) rule.title = saved["title"].text();
    if (saved.has("exception_to")) rule.exception_to = saved["exception_to"].text();
    if (saved.has("revised_by")) rule.revised_by = integer_at(saved["revised_by"]);
    rule.is_written = saved.has("written") && saved["written"].flag();
    for (const auto& [term, meaning] : saved.members("terms")) rule.terms[term] = meaning.text();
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
    if (!rule.title.empty()) json["title"] = rule.title;
    if (!rule.terms.empty()) json["terms"] = rule.terms;
    if (!rule.exception_to.empty()) json["exception_to"] = rule.exception_to;
    if (rule.evidence) json["evidence"] = evidence_json(*rule.evidence);
    if (rule.inherited) json["inherited"] = evidence_json(*rule.inherited);
    if (rule.revised_by != 0) json["revised_by"] = rule.revised_by;
    if (rule.is_written) json["written"] = true;
    return json;
}

std::string manifest_text(const KnowledgeBase& kb, const std::string& report) {
    const auto parsed = [](const std::string& text) { return text.empty() ? Json{} : parse_json(text); };
    Json manifest{{"format", kb_format},
                  {"generator", "chartlore " CHARTLORE_VERSION},
                  {"origin", parsed(kb.origin)},
                  {"rules", mapped(kb.rules, saved_rule_json)},
                  {"domain", parsed(kb.domain)},
                  {"margin", kb.margin},
                  {"seen", kb.seen}};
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
    if (root.has("margin")) kb.margin = std::max(1, integer_at(root["margin"]));
    if (root.has("seen")) kb.seen = root["seen"].text();
    for (const JsonView& saved : root.items("rules")) {
        const auto rule = std::ranges::find(kb.rules, saved["name"].text(), &Rule::name);
        if (rule == kb.rules.end()) continue;
        const std::string asp = without_returns(rule->asp);
        if (saved.has("asp") && asp == without_returns(saved["asp"].text())) read_unedited(saved, *rule);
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

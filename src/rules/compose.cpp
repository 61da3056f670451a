#include "rules/compose.hpp"

#include "asp/program.hpp"
#include "chartlore/error.hpp"
#include "rules/render.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore {
namespace {

/// Together, two definitions of one condition would both hold, and change what either side's rules count.
void check_same_conditions(const Domain& domain, const KnowledgeBase& kb) {
    if (kb.domain.empty()) return;
    const Json own = parse_json(domain.json);
    const Json theirs = parse_json(kb.domain);
    for (const char* list : {"conditions", "counts"}) {
        for (const JsonView& one : JsonView{own}.items(list)) {
            for (const JsonView& other : JsonView{theirs}.items(list)) {
                if (one["name"].json() != other["name"].json() ||
                    nlohmann::json(one.json()) == nlohmann::json(other.json()))
                    continue;
                throw InputError{
                    fmt::format("the domain {} and the knowledge base define {} in different ways",
                                domain.name, excerpt(one["name"].text())),
                    "give it another name in the domain, or learn the knowledge base again"};
            }
        }
    }
}

} // namespace

std::string merged_helpers(const Domain& domain, const KnowledgeBase& kb) {
    std::set<std::string> known;
    for (const asp::Statement& statement : asp::parse_program(domain.helpers).statements)
        known.insert(statement.normal);
    std::string more;
    for (const asp::Statement& statement : asp::parse_program(kb.helpers).statements) {
        if (!known.contains(statement.normal)) more += statement.text + '\n';
    }
    return more.empty() ? domain.helpers : domain.helpers + "\n% Helpers of the inherited rules.\n" + more;
}

bool has_weighted_rules(const Domain& domain) {
    return std::ranges::any_of(domain.rules, [](const WrittenRule& rule) { return rule.weight != 0; });
}

KnowledgeBase with_written_rules(KnowledgeBase kb, const Domain& domain) {
    if (!has_weighted_rules(domain)) return kb;
    check_same_conditions(domain, kb);
    kb.helpers = merged_helpers(domain, kb);
    for (const WrittenRule& written : domain.rules) {
        std::erase_if(kb.rules, [&](const Rule& rule) { return rule.name == written.name; });
        if (written.weight == 0) continue;
        const Feature feature{written.subject, written.conditions};
        kb.rules.push_back({.name = written.name,
                            .description = written.sentence,
                            .weight = written.weight,
                            .asp = rule_asp(written.name, feature),
                            .feature = feature,
                            .title = written.title,
                            .is_written = true});
    }
    return kb;
}

} // namespace chartlore

#include "engine/lint/scorers.hpp"

#include "advise/score/suitability.hpp"
#include "engine/advice/charts.hpp"
#include "support/embedded.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore {

Scorer Scorers::of(const InputChart& chart) {
    const std::string kind = domain_of(chart.document);
    const auto is_about_it = [&](const std::vector<std::string>& kinds) {
        return kinds.empty() || contains(kinds, kind);
    };
    const auto& [kb, domain] = rules_of(*chart.project);
    const bool has_own_domain = domain && is_about_it(built_in_kinds_of(parse_json(domain->domain().json)));
    if (!has_own_domain && !domains_.contains(kind)) domains_[kind] = call_->domain(kind);
    return scorer_for({&chart.document, 1},
                      named_kb_                        ? named_kb_
                      : kb && is_about_it(kb->kinds()) ? kb
                                                       : nullptr,
                      *call_, has_own_domain ? domain : domains_[kind]);
}

std::vector<std::string> Scorers::rule_names(const Scorer& own) const {
    std::vector<std::string> names{unknown_field};
    std::vector<Scorer> scorers{own,
                                {named_kb_, call_->arguments.has("domain")
                                                ? call_->resources.domain(call_->arguments["domain"])
                                                : nullptr}};
    for (const std::string& name : embedded_folders("knowledge"))
        scorers.push_back({call_->resources.built_in(name), call_->resources.domain(name)});
    for (const auto& [kb, domain] : scorers) {
        if (kb) append(names, mapped(kb->kb().rules, &Rule::name));
        if (domain) append(names, domain->check_names());
        if (domain) append(names, mapped(domain->domain().rules, &WrittenRule::name));
    }
    return names;
}

const Scorer& Scorers::rules_of(const Project& project) {
    if (projects_.contains(&project)) return projects_[&project];
    return projects_[&project] = at_place({project.file.string()}, [&] {
               Scorer own;
               if (project.kb) own.rules = call_->resources.knowledge_base(*project.kb, call_->observer);
               if (project.domain && !call_->arguments.has("domain"))
                   own.domain = call_->resources.domain(*project.domain);
               if (const auto warning = own.domain ? own.domain->warning() : std::nullopt)
                   call_->observer.notice(*warning);
               const std::vector<std::string> names =
                   project.severities.empty() ? std::vector<std::string>{} : rule_names(own);
               for (const auto& [rule, severity] : project.severities) {
                   if (!contains(names, rule))
                       throw InputError{{.part = "at /rules"},
                                        "there is no rule " + excerpt(rule),
                                        suggestion(rule, names)};
               }
               return own;
           });
}

} // namespace chartlore

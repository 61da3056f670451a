#include "advise/hearing.hpp"

#include "rules/load.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// Whether rules for one would never apply to charts of the other, so that all would seem equally good.
bool are_at_odds(const std::string& domain, const std::string& other) {
    const auto is_particular = [](const std::string& name) {
        return name != "none" && contains(embedded_folders("domains"), name);
    };
    return domain != other && is_particular(domain) && is_particular(other);
}

KnowledgeBase knowledge_base_for(const std::vector<Document>& documents, std::optional<KnowledgeBase> kb) {
    if (documents.empty()) throw InputError{"there is no chart", "give one"};
    const std::string domain = domain_of(documents.front());
    for (const Document& document : documents) {
        const std::string own = domain_of(document);
        if (!kb && document.grammar == Grammar::layout)
            throw InputError{{document.name},
                             "no built-in rules judge layouts",
                             "use `layout check`, or name a knowledge base with --kb"};
        if (!kb && !contains(embedded_folders("knowledge"), own)) {
            throw InputError{
                {document.name},
                "this is neither a Vega-Lite or Gosling spec nor a chart in Draco's vocabulary",
                "give it a mark and an encoding, or name a knowledge base for its kind with --kb"};
        }
        if (are_at_odds(own, domain))
            throw InputError{
                {document.name},
                fmt::format("this is a {} chart, but {} is a {} one", own, documents.front().name, domain),
                "judge each kind apart"};
    }
    if (!kb) return built_in_knowledge_base(domain);
    at_place({documents.front().name},
             [&] { check_kind(*kb, domain, fmt::format("this is a {} chart", domain)); });
    return std::move(*kb);
}

} // namespace

std::string domain_of(const Document& document) {
    if (document.grammar == Grammar::vega_lite) return "general";
    return document.grammar == Grammar::gosling ? "genomics"
                                                : infer_domain({&document.reading.chart, 1}).name;
}

void check_kind(const KnowledgeBase& kb, const std::string& domain, const std::string& subject) {
    const Json learned_in = kb.domain.empty() ? Json{} : member(parse_json(kb.domain), "name");
    if (!learned_in.is_string() || !are_at_odds(learned_in, domain)) return;
    throw InputError{fmt::format("{}, but the knowledge base has rules for {} ones", subject,
                                 learned_in.get<std::string>()),
                     "name another"};
}

void check_task(const std::optional<std::string>& task, const KnowledgeBase& kb, const Domain& domain) {
    if (!task || contains(domain.tasks, *task)) return;
    if (soft_text(kb).find(fmt::format("attribute(task,root,{})", Term::text(*task).asp())) !=
        std::string::npos)
        return;
    throw InputError{"no rule knows the task " + excerpt(*task),
                     domain.tasks.empty() ? "leave it out" : suggestion(*task, domain.tasks)};
}

Hearing::Hearing(std::vector<Document> charts, std::optional<KnowledgeBase> rules,
                 const std::optional<std::string>& domain, const std::optional<std::string>& task,
                 bool with_edits)
    : documents{std::move(charts)}, kb{knowledge_base_for(documents, std::move(rules))},
      judge{kb, load_conventions(domain.value_or(domain_of(documents.front())), with_edits)} {
    check_task(task, kb, judge.conventions().domain);
    for (const Document& document : documents) check(document);
}

void Hearing::check(const Document& document) const {
    at_place({document.name}, [&] { check_references(document.reading.chart, judge.conventions().domain); });
}

std::vector<Judgement> Hearing::judgements() const {
    for (const Document& document : documents)
        at_place({document.name}, [&] { check_fields(document.reading); });
    return judge.judge(mapped(documents, [](const Document& document) { return document.reading.chart; }));
}

} // namespace chartlore

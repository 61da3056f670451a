#include "advise/score/suitability.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {

std::string domain_of(const Document& document) {
    const std::optional<std::string> own = document.format().domain();
    return own ? *own : infer_domain({&document.reading.chart, 1});
}

void check_comparable(const Document& document, const Document& other) {
    const std::string own = domain_of(document);
    const std::string theirs = domain_of(other);
    if (own == theirs || own == "none" || theirs == "none") return;
    throw InputError{{document.name},
                     fmt::format("this is a {} chart, but {} is a {} one", own, other.name, theirs),
                     "judge each kind apart"};
}

void check_kind(const SharedKnowledgeBase& rules, const std::string& domain, const std::string& subject) {
    const std::vector<std::string>& kinds = rules.kinds();
    if (kinds.empty() || domain == "none" || contains(kinds, domain)) return;
    throw InputError{fmt::format("{}, but the knowledge base has rules for {} ones", subject, listed(kinds)),
                     "name another"};
}

void check_task(const std::optional<std::string>& task, const Scorer& scorer) {
    const std::vector<std::string>& tasks = scorer.domain->domain().tasks;
    if (!task || contains(tasks, *task) || scorer.rules->knows_task(Term::text(*task))) return;
    throw InputError{"no rule knows the task " + excerpt(*task),
                     tasks.empty() ? "leave it out" : suggestion(*task, tasks)};
}

} // namespace chartlore

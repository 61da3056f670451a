#pragma once

#include "advise/judge.hpp"
#include "formats/document.hpp"

namespace chartlore {

/// The built-in domain of a chart, which for a spec follows from its grammar.
[[nodiscard]] std::string domain_of(const Document& document);

/// Throws InputError if the rules would never apply to charts of `domain`. The message starts with `subject`.
void check_kind(const KnowledgeBase& kb, const std::string& domain, const std::string& subject);

/// Throws InputError for a task that no rule mentions and that is not one of the domain's.
void check_task(const std::optional<std::string>& task, const KnowledgeBase& kb, const Domain& domain);

/// Charts that have been read, and the judge that suits them.
struct Hearing {
    /// Without `rules` or `domain`, takes the charts' built-in. Throws InputError if they do not fit each
    /// other.
    Hearing(std::vector<Document> charts, std::optional<KnowledgeBase> rules,
            const std::optional<std::string>& domain, const std::optional<std::string>& task,
            bool with_edits);
    Hearing(const Hearing&) = delete;
    Hearing& operator=(const Hearing&) = delete;

    /// Throws InputError if a chart of the same kind as these refers to something that it lacks.
    void check(const Document& document) const;

    /// Throws InputError if a chart names a field that its data lacks.
    [[nodiscard]] std::vector<Judgement> judgements() const;

    std::vector<Document> documents;
    KnowledgeBase kb;
    Judge judge;
};

} // namespace chartlore

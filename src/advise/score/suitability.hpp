#pragma once

#include "advise/score/scorer.hpp"
#include "formats/format.hpp"

// Whether some rules have anything to say about some charts. If not, all would seem equally good.
namespace chartlore {

/// The built-in domain of a chart, which for a spec follows from its format.
[[nodiscard]] std::string domain_of(const Document& document);

/// Throws InputError if the two charts are of different built-in domains.
void check_comparable(const Document& document, const Document& other);

/// Throws InputError if the rules would never apply to charts of `domain`. The message starts with `subject`.
void check_kind(const SharedKnowledgeBase& rules, const std::string& domain, const std::string& subject);

/// Throws InputError for a task that no rule knows and that is not one of the domain's.
void check_task(const std::optional<std::string>& task, const Scorer& scorer);

} // namespace chartlore

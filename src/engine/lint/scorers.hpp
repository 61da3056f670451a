#pragma once

#include "engine/call/call.hpp"
#include "engine/lint/inputs.hpp"

namespace chartlore {

/// The rules of a call and of its projects, each read once.
class Scorers {
  public:
    explicit Scorers(const Call& call) : call_{&call}, named_kb_{call.knowledge_base("kb")} {}

    /// A project may have charts of several grammars, so its rules only hold for those that they are about.
    [[nodiscard]] Scorer of(const InputChart& chart);

    /// Throws InputError for a project that cannot be used, or that names a rule which nothing has.
    void check(const Project& project) { (void)rules_of(project); }

    /// The names that a project or a spec may give.
    [[nodiscard]] std::vector<std::string> rule_names(const Scorer& own) const;

  private:
    /// Either part is null unless the project names it.
    const Scorer& rules_of(const Project& project);

    const Call* call_;
    KnowledgeBasePtr named_kb_;
    std::map<std::string, DomainPtr> domains_;
    std::map<const Project*, Scorer> projects_;
};

} // namespace chartlore

#pragma once

#include "domain/conventions.hpp"
#include "rules/knowledge_base.hpp"

namespace chartlore {

/// A hard rule that an entity breaks.
struct Fault {
    std::string rule;
    Term subject;
    auto operator<=>(const Fault&) const = default;
};

/// An edit that can be tried on an entity, by its position in `Conventions::edits`.
struct Opening {
    std::size_t edit = 0;
    Term subject;
    auto operator<=>(const Opening&) const = default;
};

/// All that the rules say about one chart. Each list is sorted.
struct Judgement {
    std::int64_t cost = 0;
    std::vector<Occurrence> occurrences;
    std::vector<Fault> faults;
    std::vector<Opening> openings;
};

/// Weighs charts by a knowledge base, and holds them to a domain's hard rules.
class Judge {
  public:
    /// `kb` must outlive the judge.
    Judge(const KnowledgeBase& kb, Conventions conventions);

    [[nodiscard]] std::vector<Judgement> judge(std::span<const Chart> charts) const;
    [[nodiscard]] Judgement judge(const Chart& chart) const { return judge({&chart, 1}).front(); }

    [[nodiscard]] const KnowledgeBase& kb() const { return *kb_; }
    [[nodiscard]] const Conventions& conventions() const { return conventions_; }

    /// A hard rule's sentence, or its name if it has none.
    [[nodiscard]] std::string description_of(const Fault& fault) const;

  private:
    const KnowledgeBase* kb_;
    Conventions conventions_;
    RuleFinder finder_;
    asp::Deriver checker_;
};

} // namespace chartlore

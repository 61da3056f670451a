#pragma once

#include "rules/knowledge_base.hpp"

namespace chartlore {

/// A knowledge base as requests and threads share it, with what has been prepared from it.
class SharedKnowledgeBase {
  public:
    explicit SharedKnowledgeBase(KnowledgeBase kb, std::string report = "")
        : kb_{std::move(kb)}, report_{std::move(report)} {}

    [[nodiscard]] const KnowledgeBase& kb() const { return kb_; }

    /// The text of report.html, if the rules were learned in this process.
    [[nodiscard]] const std::string& report() const { return report_; }

    [[nodiscard]] const RuleFinder& finder() const;

    /// False if no rule can tell `value` from a value that it has never met.
    [[nodiscard]] bool knows(const Term& value) const;

    /// The same for a task, which a rule's structure can tell from any other word.
    [[nodiscard]] bool knows_task(const Term& task) const;

    /// The built-in domains whose charts the rules are about. Empty if that is not known.
    [[nodiscard]] const std::vector<std::string>& kinds() const;

  private:
    KnowledgeBase kb_;
    std::string report_;
    Lazy<RuleFinder> finder_;
    Lazy<std::set<Term>> constants_;
    Lazy<std::vector<std::string>> kinds_;
};

using KnowledgeBasePtr = std::shared_ptr<const SharedKnowledgeBase>;

} // namespace chartlore

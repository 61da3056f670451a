#pragma once

#include "domain/edit.hpp"
#include "domain/files.hpp"
#include "domain/profile.hpp"

namespace chartlore {

/// A hard rule that an entity breaks.
struct Fault {
    std::string rule;
    Term subject;

    auto operator<=>(const Fault&) const = default;
};

/// A domain with its hard rules and edits, ready to run on charts. Each part is read when it is first needed,
/// and throws InputError then. Threads may share it.
class PreparedDomain {
  public:
    /// Its `hard.lp` adds to that of the domain that it extends, and its `edits.json` replaces that one.
    explicit PreparedDomain(const std::string& name_or_path);

    [[nodiscard]] const Domain& domain() const { return domain_; }
    [[nodiscard]] const DomainFiles& files() const { return files_; }
    [[nodiscard]] const Profiler& profiler() const;

    /// For each chart, its faults in order.
    [[nodiscard]] std::vector<std::vector<Fault>> faults_of(std::span<const Chart> charts) const;

    /// What is likely a slip in the user's hard rules, if anything is.
    [[nodiscard]] std::optional<std::string> warning() const;

    /// A hard rule's sentence, or its name if it has none.
    [[nodiscard]] std::string description_of(const std::string& rule) const;

    /// The program that derives `fault(Rule,Entity)`, with the helpers that it may use.
    [[nodiscard]] const std::string& hard_program() const { return hard_rules().program; }

    [[nodiscard]] bool has_edits() const { return !edits().all.empty(); }

    /// The edits that apply to a chart, each at the places of the entities that it applies to.
    [[nodiscard]] std::vector<PlacedEdit> edits_for(const Chart& chart,
                                                    const std::map<Term, std::string>& places) const;

  private:
    struct HardRules {
        std::string program;
        std::map<std::string, std::string> descriptions;
        asp::Deriver deriver;
    };
    struct Edits {
        std::vector<Edit> all;
        asp::Deriver deriver; ///< Of `editable(Position,Entity)`.
    };

    [[nodiscard]] const HardRules& hard_rules() const;
    [[nodiscard]] const Edits& edits() const;

    DomainFiles files_;
    Domain domain_;
    Lazy<Profiler> profiler_;
    Lazy<HardRules> hard_rules_;
    Lazy<Edits> edits_;
    Lazy<std::optional<std::string>> warning_;
};

using DomainPtr = std::shared_ptr<const PreparedDomain>;

} // namespace chartlore

#pragma once

#include "domain/files.hpp"
#include "domain/fix.hpp"
#include "domain/profile.hpp"

namespace chartlore {

/// A hard rule, or a warning's rule, that an entity breaks.
struct Fault {
    std::string rule;
    Term subject;

    auto operator<=>(const Fault&) const = default;
};

/// What a domain's checks find in a chart. Each list is sorted.
struct Breaches {
    std::vector<Fault> faults;
    std::vector<Fault> warnings;
};

/// A domain with its hard rules and edits, ready to run on charts. Each part is read when it is first needed,
/// and throws InputError then. Threads may share it.
class PreparedDomain {
  public:
    /// Its `hard.lp`, `drawn.lp` and `fixes.json` add to those of the domain that it extends, and its
    /// `edits.json` replaces that one.
    explicit PreparedDomain(const std::string& name_or_path);

    [[nodiscard]] const Domain& domain() const { return domain_; }
    [[nodiscard]] const DomainFiles& files() const { return files_; }
    [[nodiscard]] const Profiler& profiler() const;

    /// The rules of `drawn.lp` only run on a chart that has the attribute `drawn`.
    [[nodiscard]] std::vector<Breaches> breaches_of(std::span<const Chart> charts) const;

    /// Reads all the checks now, so that this can be done while a chart is drawn.
    void prepare_checks() const;

    /// The names of all checks that have a sentence.
    [[nodiscard]] std::vector<std::string> check_names() const;

    /// What is likely a slip in the user's hard rules, if anything is.
    [[nodiscard]] std::optional<std::string> warning() const;

    /// The first of a check's sentences whose blanks `figures` fill, or else its name.
    [[nodiscard]] std::string description_of(const std::string& rule, const Json& figures = {}) const;

    /// The fixes that are declared for a rule, the best first.
    [[nodiscard]] std::vector<Fix> fixes_for(const std::string& rule) const;

    /// The program that derives `fault(Rule,Entity)`, with the helpers that it may use.
    [[nodiscard]] const std::string& hard_program() const { return hard_rules().program; }

    [[nodiscard]] bool has_edits() const { return !edits().all.empty(); }

    /// The edits that apply to a chart, each at the places of the entities that it applies to.
    [[nodiscard]] std::vector<PlacedEdit> edits_for(const Chart& chart,
                                                    const std::map<Term, std::string>& places) const;

  private:
    struct Checks {
        std::string program;
        std::multimap<std::string, std::string> descriptions;
        asp::Deriver deriver;
    };
    struct Edits {
        std::vector<Edit> all;
        asp::Deriver deriver; ///< Of `editable(Position,Entity)`.
    };

    [[nodiscard]] Checks checks_in(const std::string& file, const std::string& helpers) const;
    [[nodiscard]] const Checks& hard_rules() const;
    [[nodiscard]] const Checks& drawn_rules() const;
    [[nodiscard]] const Edits& edits() const;

    DomainFiles files_;
    Domain domain_;
    Lazy<Profiler> profiler_;
    Lazy<Checks> hard_rules_;
    Lazy<Checks> drawn_rules_;
    Lazy<std::vector<Fix>> fixes_;
    Lazy<Edits> edits_;
    Lazy<std::optional<std::string>> warning_;
};

using DomainPtr = std::shared_ptr<const PreparedDomain>;

} // namespace chartlore

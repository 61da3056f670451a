#pragma once

#include "domain/condition.hpp"
#include "domain/wording.hpp"

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace chartlore {

/// How rules may speak of one kind of entity.
struct Scope {
    /// The attribute that tells such entities apart, as its channel does an encoding. The paper
    /// calls its value "parent information".
    std::optional<Term> tag;

    /// Whether a rule may count these entities. If not, rules reach them through links alone.
    bool is_subject = true;

    /// The kinds above and below whose properties may be combined with its own. By default, all.
    std::optional<std::vector<Term>> sees;

    std::string called; ///< The noun for one in a sentence, or a name that starts with "the". May be empty.
};

/// A link that must lead somewhere: each value of the key `by` is one of the key `match`.
struct Reference {
    Term by;
    Term match;
};

/// A rule that a team states in its domain.
struct WrittenRule {
    std::string name;
    std::string title;
    std::string sentence;
    Term subject;
    std::vector<Condition> conditions;
    int weight = 0;       ///< Not 0 if it adds to a chart's cost.
    std::string severity; ///< Otherwise "fault" or "warning".
};

/// What is known beforehand about a family of charts. The format is in docs/domains.md.
struct Domain {
    std::string name;
    std::string json;    ///< The definition, complete in itself.
    std::string helpers; ///< The ASP that it compiles to.
    std::map<Term, Scope> scopes;
    std::map<std::string, Wording> wordings; ///< By the label of a property's key.
    std::map<std::string, std::string> glossary;
    std::set<Term> implied_links; ///< What is said of their ends is said of the entity that they start from.
    std::vector<WrittenRule> rules;
    std::set<Term> declared; ///< Keys that are known to be design.
    std::set<Term> ignored;  ///< Keys that are known not to be.
    std::vector<std::string> tasks;
    std::vector<Reference> references;
    bool has_uncounted = false; ///< Whether it has the flag `uncounted`, for entities that rules pass over.

    [[nodiscard]] const Scope& scope(Term kind) const;

    /// Whether the wording has a phrase for this value of a key.
    [[nodiscard]] bool lists(Term key, Term value) const;

    /// Whether an attribute is a matter of design, and not a name, title or address.
    [[nodiscard]] bool is_design(const Attribute& attribute) const;
};

/// A built-in domain, or the one in a JSON file, or in a folder with `domain.json`.
[[nodiscard]] Domain load_domain(const std::string& name_or_path);

/// The name of the built-in domain that recognises most of `charts`, or else "none", which knows nothing.
[[nodiscard]] std::string infer_domain(std::span<const Chart> charts);

/// The built-in domains whose charts a definition is about: those that are recognised by the same keys.
[[nodiscard]] std::vector<std::string> built_in_kinds_of(const Json& definition);

/// Throws InputError if a required link leads nowhere, in a chart that has entities for it to lead to.
void check_references(const Chart& chart, const Domain& domain);

/// `domain`, also ignoring the undeclared keys whose values in `charts` are URLs or entity ids.
[[nodiscard]] Domain ignoring_names(Domain domain, std::span<const Chart> charts);

} // namespace chartlore

#pragma once

#include "domain/domain.hpp"
#include "support/json.hpp"

// Reads the `when` of a domain's conditions, counts and rules.
namespace chartlore {

/// What a definition has named so far, beyond what its `Domain` keeps.
struct DefinedNames {
    std::map<Term, Term> link_targets;
    std::map<Term, Property::Origin> origins;
    std::map<Term, std::vector<Term>> owners; ///< The kinds that have each condition or count.
    std::set<Term> seen;                      ///< Keys that only a drawn chart has.

    /// The kind of entity that a step leads to.
    [[nodiscard]] Term kind_after(const Step& step) const;
};

/// "field.unique" is the key `(field,unique)`, and "task" is the root's key `task`.
[[nodiscard]] Term dotted_key(std::string_view key);

[[nodiscard]] Term scalar_at(const JsonView& value);

/// Reads one entry, such as `"encoding[x].field.type": "number"`, about an entity of `kind`.
[[nodiscard]] Condition read_condition(Term kind, std::string_view where, const JsonView& expected,
                                       const Domain& domain, const DefinedNames& names);

} // namespace chartlore

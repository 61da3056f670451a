#pragma once

#include "domain/domain.hpp"

namespace chartlore {

/// One test in words. It is about a property, "type" + "is number", or else about the entity, "" + "has a
/// type".
struct Claim {
    std::string noun;
    std::string predicate;
    std::string title;                        ///< The same in a word or two.
    std::string called;                       ///< A name for the entity that says it all, or empty.
    std::string of;                           ///< Whom it speaks of, if not the entity.
    std::map<std::string, std::string> terms; ///< What its steps mean.
};

[[nodiscard]] Claim claim_of(const Test& test, bool negated, const Domain& domain);

/// The predicate that says the opposite: "does not start at zero" for "starts at zero".
[[nodiscard]] std::string denied(const std::string& predicate);

[[nodiscard]] std::string with_article(const std::string& noun);

/// What the domain calls a kind of entity, or else the kind with spaces for its underscores.
[[nodiscard]] std::string noun_for(Term kind, const Domain& domain);

/// A user's own text keeps its quotes, so that it cannot be taken for part of the sentence.
[[nodiscard]] std::string word_for(Term value);

} // namespace chartlore

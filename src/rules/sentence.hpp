#pragma once

#include "domain/domain.hpp"
#include "rules/feature.hpp"

#include <map>
#include <string>

namespace chartlore {

/// Words that a stranger may not know, each with a sentence that says what it means.
using Terms = std::map<std::string, std::string>;

/// What a feature counts, in English.
struct RuleWords {
    std::string title;    ///< "Colour: main field, summaries"
    std::string sentence; ///< "Colour shows the main field, when the reader compares summaries."
    Terms terms;
};

[[nodiscard]] RuleWords describe(const Feature& feature, const Domain& domain);

/// The sentence alone, which is quicker.
[[nodiscard]] std::string sentence_of(const Feature& feature, const Domain& domain);

/// Whether `term` is in `text`. It need only start a word, so that its plural is found too.
[[nodiscard]] bool mentions(const std::string& text, const std::string& term);

/// The value that a condition demands of the tag of the entity at its path's end, if that is all it does.
[[nodiscard]] std::optional<Term> demanded_tag(const Condition& condition, Term subject,
                                               const Domain& domain);

} // namespace chartlore

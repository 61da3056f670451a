#pragma once

#include "support/json.hpp"

#include <map>
#include <string>

// A domain's words for its properties. The format is in docs/domains.md.
namespace chartlore {

/// The words for one test. `{}` stands for its value or range. Any of them may be empty.
struct Phrase {
    std::string set;          ///< "starts at zero"
    std::string unset;        ///< "does not start at zero"
    std::string called;       ///< A name for the entities that pass: "the x axis", or "an axis".
    std::string called_unset; ///< And for those that do not.

    /// For a title: "from zero". The first is for a test that is negated, or for a low number.
    std::string title_unset;
    std::string title_set;
};

struct Wording {
    std::string noun; ///< "number of distinct values"
    std::string of;   ///< Whom the phrases speak of, if not the entity itself: "the table".
    Phrase phrase;
    std::map<std::string, Phrase> values; ///< These take the place of `phrase` for some values.
    std::vector<std::string> among;       ///< The other values that it may have, if they are known.

    /// If there are any, the only cuts that the default selector makes, each with what `{}` says for it.
    std::map<double, std::string> cuts;
};

/// Throws InputError.
[[nodiscard]] Wording wording_at(const JsonView& json);

} // namespace chartlore

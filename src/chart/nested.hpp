#pragma once

#include "chart/facts.hpp"
#include "chartlore/json_fwd.hpp"

#include <map>
#include <vector>

namespace chartlore {

/// A JSON string, number or boolean as a term.
[[nodiscard]] Term scalar_term(const Json& scalar);

/// The facts of an object in Draco's nested form. A list of objects holds entities of the kind
/// that its key names. Everything else is an attribute, and `false` and `null` state nothing.
/// If `places` is given, it gets each entity's JSON pointer.
[[nodiscard]] std::vector<Fact> facts_of_nested(const Json& object,
                                                std::map<Term, std::string>* places = nullptr);

/// A term as a JSON number, `true` or string.
[[nodiscard]] Json scalar_json(Term term);

/// A chart in Draco's nested form, without ids. A key with several values has a list of them.
[[nodiscard]] Json nested_json(const Chart& chart);

} // namespace chartlore

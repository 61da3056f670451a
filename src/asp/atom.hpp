#pragma once

#include "chart/term.hpp"

namespace chartlore::asp {

struct Predicate {
    std::string name;
    unsigned arity = 0;
};

struct Atom {
    std::size_t predicate = 0; ///< A position in the list of wanted predicates.
    std::vector<Term> arguments;
};

} // namespace chartlore::asp

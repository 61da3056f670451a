#pragma once

#include "chart/chart.hpp"
#include "support/observer.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace chartlore::asp {

struct Predicate {
    std::string name;
    unsigned arity = 0;
};

struct Atom {
    std::size_t predicate = 0; ///< A position in the list of wanted predicates.
    std::vector<Term> arguments;
};

/// Runs `program` on each chart apart, and hands `take` the chart's position and the atoms of the
/// `wanted` predicates, in no fixed order. `take` is called once a chart, from any thread.
/// Throws InputError if the program leaves those atoms open, as a choice rule would.
void derive(const std::string& program, std::span<const Chart> charts, const std::vector<Predicate>& wanted,
            const std::function<void(std::size_t chart, std::span<const Atom> atoms)>& take,
            const Observer& observer = {});

} // namespace chartlore::asp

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

using AtomTaker = std::function<void(std::size_t chart, std::span<const Atom> atoms)>;

/// A program made ready to run on many charts.
class Deriver {
  public:
    Deriver(const std::string& program, std::vector<Predicate> wanted);

    /// Runs it on each chart apart, and hands `take` the chart's position and the atoms of the `wanted`
    /// predicates, in no fixed order. `take` is called once a chart, from any thread.
    /// Throws InputError if the program leaves those atoms open, as a choice rule would.
    void derive(std::span<const Chart> charts, const AtomTaker& take, const Observer& observer = {}) const;

  private:
    std::vector<Predicate> wanted_;
    std::string batched_;
};

} // namespace chartlore::asp

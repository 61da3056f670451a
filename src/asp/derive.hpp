#pragma once

#include "asp/atom.hpp"
#include "chart/chart.hpp"
#include "chartlore/observer.hpp"
#include "support/memo.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace chartlore::asp {

namespace datalog {
struct Program;
}

using AtomTaker = std::function<void(std::size_t chart, std::span<const Atom> atoms)>;

enum class Solver : std::uint8_t {
    fastest, ///< Chartlore's own evaluator wherever that can say what clingo would, and otherwise clingo.
    clingo,
};

/// A program made ready to run on many charts. Threads may share it.
class Deriver {
  public:
    Deriver(std::string program, std::vector<Predicate> wanted, Solver solver = Solver::fastest);

    /// Runs it on each chart apart, and hands `take` the chart's position and the atoms of the `wanted`
    /// predicates, in no fixed order. `take` is called once a chart, from any thread.
    /// Throws InputError if the program leaves those atoms open, as a choice rule would.
    void derive(std::span<const Chart> charts, const AtomTaker& take, const Observer& observer = {}) const;

    [[nodiscard]] std::vector<Atom> derive(const Chart& chart) const { return atoms_of({&chart, 1}).front(); }

    [[nodiscard]] bool needs_clingo() const { return native_ == nullptr; }

  private:
    [[nodiscard]] std::vector<std::vector<Atom>> atoms_of(std::span<const Chart> charts) const;
    [[nodiscard]] std::vector<std::vector<Atom>> atoms_by_clingo(std::span<const Chart> charts) const;

    std::string program_;
    std::vector<Predicate> wanted_;
    std::shared_ptr<const datalog::Program> native_;
    Lazy<std::string> batched_;
};

} // namespace chartlore::asp

#pragma once

#include "chart/term.hpp"

#include <span>
#include <unordered_map>
#include <vector>

namespace chartlore::asp::datalog {

/// Thrown where the program or a chart asks for something that is left to clingo.
struct Unsupported {};

/// A ground term during evaluation: an integer as itself, or `first_symbol` plus a position in `Symbols`.
using Value = std::int64_t;
inline constexpr Value first_symbol = Value{1} << 32U;

[[nodiscard]] constexpr bool is_integer(Value value) { return value < first_symbol; }

/// Numbers the terms that are not integers. A chart's table goes on from its program's, which it only reads.
class Symbols {
  public:
    Symbols() = default;
    explicit Symbols(const Symbols* base) : base_{base}, first_{base->end()} {}

    [[nodiscard]] Value value_of(const Term& term);
    [[nodiscard]] Term term_of(Value value) const;

    /// `name(arguments)`, or a tuple if the name is empty.
    [[nodiscard]] Value function(std::string_view name, std::span<const Value> arguments);

    /// The arguments of `value` if it is a function with this name, or else none.
    [[nodiscard]] std::span<const Value> arguments_of(Value value, std::string_view name) const;

    /// clingo's order: #inf, integers, constants, strings, functions by arity, name and arguments, #sup.
    [[nodiscard]] std::strong_ordering compare(Value a, Value b) const;

  private:
    struct Symbol {
        Term term;
        std::string_view name; ///< Or a string's content. It points into the term.
        std::vector<Value> arguments;
    };

    [[nodiscard]] Value end() const { return first_ + static_cast<Value>(symbols_.size()); }
    [[nodiscard]] const Symbol& at(Value value) const {
        return value < first_ ? base_->at(value) : symbols_[static_cast<std::size_t>(value - first_)];
    }
    [[nodiscard]] int rank_of(Value value) const;

    const Symbols* base_ = nullptr;
    Value first_ = first_symbol;
    std::vector<Symbol> symbols_;
    std::unordered_map<Term, Value> values_;
};

} // namespace chartlore::asp::datalog

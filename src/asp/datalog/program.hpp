#pragma once

#include "asp/datalog/symbols.hpp"

#include <algorithm>
#include <string>

// The part of clingo's language that leaves nothing to search for: Datalog with stratified negation,
// comparisons, integer arithmetic and #count. A domain's rules and learned rules are of this kind.
namespace chartlore::asp::datalog {

struct Pattern {
    enum class Kind : std::uint8_t {
        constant,
        variable,   ///< One that has its value by the time that it is reached.
        binding,    ///< A variable where it gets its value.
        wildcard,   ///< `_`
        function,   ///< With a variable somewhere among its parts.
        arithmetic, ///< Of two parts.
    };

    Kind kind = Kind::wildcard;
    Value value = 0;  ///< A constant's value, or a variable's number within its rule.
    std::string name; ///< A function's, or the sign of the arithmetic.
    std::vector<Pattern> parts;
};

/// Which outcomes of a comparison make it true.
struct Relation {
    bool if_less = false;
    bool if_equal = false;
    bool if_greater = false;

    bool operator==(const Relation&) const = default;
    [[nodiscard]] Relation negated() const { return {!if_less, !if_equal, !if_greater}; }
};
inline constexpr Relation equality{.if_equal = true};

struct Element;

struct Literal {
    enum class Kind : std::uint8_t {
        atom,
        absent_atom,
        comparison, ///< Of two terms.
        assignment, ///< Matches its first term against the value of its second.
        count,      ///< Binds its one term to the number of distinct tuples that its elements give.
    };

    Kind kind = Kind::atom;
    std::vector<Pattern> terms;
    std::size_t predicate = 0;
    std::size_t index = 0; ///< For an atom, the one of `Program::indexes` that finds its candidates.
    Relation relation;
    std::vector<Element> elements;
};

/// `terms : condition`, inside a #count.
struct Element {
    std::vector<Pattern> terms;
    std::vector<Literal> condition;
};

struct Clause {
    Literal head;
    std::vector<Literal> body;
    std::size_t variables = 0;
    /// From this position in the body on, the head is known, so one way to meet the rest is enough.
    std::size_t head_known_at = 0;
};

/// Clauses that depend on one another, and otherwise only on earlier strata.
struct Stratum {
    std::vector<Clause> clauses;
    bool is_recursive = false;
};

/// Finds a predicate's atoms by their values at some positions.
struct Index {
    std::size_t predicate = 0;
    std::vector<std::size_t> positions;

    bool operator==(const Index&) const = default;
};

struct Signature {
    std::string name;
    std::size_t arity = 0;

    bool operator==(const Signature&) const = default;
};

/// The positions of a chart's two predicates, with which every program's list starts.
inline constexpr std::size_t entity_predicate = 0;
inline constexpr std::size_t attribute_predicate = 1;

struct Program {
    Symbols constants;
    std::vector<Signature> predicates{{"entity", 3}, {"attribute", 3}};
    std::vector<std::size_t> wanted; ///< The predicates whose atoms are the result.
    std::vector<Stratum> strata;
    std::vector<Index> indexes;
    /// For each predicate, its indexes. The first is by all positions.
    std::vector<std::vector<std::size_t>> indexes_of;
};

/// The position of `item` in `items`, to which it is added if it is new.
template <class T>
std::size_t position_in(std::vector<T>& items, const T& item) {
    const auto position = static_cast<std::size_t>(std::ranges::find(items, item) - items.begin());
    if (position == items.size()) items.push_back(item);
    return position;
}

} // namespace chartlore::asp::datalog

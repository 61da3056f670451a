#pragma once

#include "chart/chart.hpp"

#include <optional>
#include <vector>

// The one language in which domains state prior knowledge and the miner states what it finds.
namespace chartlore {

/// Something that an entity has values for.
struct Property {
    enum class Origin : std::uint8_t {
        stated,   ///< `attribute(Key,Entity,Value)`, from the chart.
        derived,  ///< `derived(Key,Entity,Value)`, a category that the domain works out.
        measured, ///< `measure(Key,Entity,Integer)`, a quantity that the domain works out.
    };

    Origin origin = Origin::stated;
    Term key;
    auto operator<=>(const Property&) const = default;
};

/// A move from one entity to others.
struct Step {
    enum class Move : std::uint8_t { root, parent, child, link };

    Move move = Move::root;
    Term name;                    ///< The kind of the parent or child, or the link's name.
    std::optional<Attribute> tag; ///< Only children with this attribute, such as a channel.
    auto operator<=>(const Step&) const = default;
};

using Path = std::vector<Step>;

struct Test {
    enum class Form : std::uint8_t {
        exists, ///< Any entity passes.
        has,    ///< The property has some value.
        equals, ///< It has one of `values`.
        within, ///< It has a number in [low, high). A missing end is open.
    };

    Form form = Form::exists;
    Property property;
    std::vector<Term> values;
    std::optional<Term> low;
    std::optional<Term> high;

    /// Further cuts beyond the one end of a range, in order. An entity counts once more for each that it
    /// passes.
    std::vector<Term> steps;

    auto operator<=>(const Test&) const = default;
};

/// The one end of a range that has only one.
[[nodiscard]] inline Term cut_of(const Test& test) { return test.low.value_or(test.high.value_or(Term{})); }

/// Holds for an entity if `path` leads from it to some entity that passes `test`; if `negated`, to none.
struct Condition {
    Path path;
    Test test;
    bool negated = false;
    auto operator<=>(const Condition&) const = default;
};

/// The kind of child that a property counts, if it is the built-in measure `count(Kind)`. That
/// measure has no value where there is no such child.
[[nodiscard]] inline std::optional<Term> counted_kind(const Property& property) {
    if (property.origin != Property::Origin::measured || !property.key.asp().starts_with("count("))
        return std::nullopt;
    return property.key.parts().front();
}

/// The derived flag of an entity that only repeats another, as the axes of a second layer do.
[[nodiscard]] inline Term uncounted_term() { return Term::text("uncounted"); }

} // namespace chartlore

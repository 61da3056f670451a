#pragma once

#include "chart/term.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chartlore {

/// An entity's position in `Chart::entities`.
using EntityIndex = std::uint32_t;

inline constexpr EntityIndex root_index = 0;

/// The root's kind and id.
[[nodiscard]] Term root_term();

/// The value of an attribute that is simply set.
[[nodiscard]] Term true_term();

struct Attribute {
    Term key; ///< As in the facts: `(mark,type)`, or `task` at the root.
    Term value;
    auto operator<=>(const Attribute&) const = default;
};

struct Entity {
    Term kind;
    Term id;
    EntityIndex parent = root_index;
    std::vector<Attribute> attributes; ///< A key may have several values.
    bool operator==(const Entity&) const = default;
};

/// A tree of entities with attributes. The root comes first, and a parent before its children.
struct Chart {
    std::vector<Entity> entities{Entity{root_term(), root_term()}};
    bool operator==(const Chart&) const = default;
};

/// The same chart with its attributes and children in an order that depends on content alone.
[[nodiscard]] Chart canonical(Chart chart);

/// A hash of everything in the chart, ids and order included.
[[nodiscard]] std::uint64_t hash_of(const Chart& chart);

/// The key of `property` on an entity of `kind`: `(kind,property)`, or `property` at the root.
[[nodiscard]] Term key_of(Term kind, std::string_view property);

/// A key without its kind, for people: "type" for `(mark,type)`.
[[nodiscard]] std::string property_of(Term key);

/// The entity's first value for `key`, if it has one.
[[nodiscard]] std::optional<Term> value_of(const Entity& entity, Term key);

} // namespace chartlore

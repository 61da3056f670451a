#pragma once

#include "chart/chart.hpp"

#include <span>
#include <string>
#include <vector>

namespace chartlore {

/// One of Draco's facts: `entity(kind,parent,id)` or `attribute(key,id,value)`.
struct Fact {
    enum class Predicate : std::uint8_t { entity, attribute };

    Predicate predicate;
    Term name;  ///< The entity's kind, or the attribute's key.
    Term owner; ///< The id of the parent, or of the entity described.
    Term value; ///< The entity's id, or the attribute's value.
    auto operator<=>(const Fact&) const = default;
};

inline constexpr std::size_t max_entities = 10'000;
inline constexpr std::size_t max_facts = 100'000;

/// The canonical chart that `facts` state, in whatever order they come. Throws InputError unless
/// they form one tree under `root`.
[[nodiscard]] Chart chart_from_facts(std::span<const Fact> facts);

[[nodiscard]] std::vector<Fact> facts_of(const Chart& chart);

[[nodiscard]] std::size_t fact_count(const Chart& chart);

/// The fact as ASP, with its full stop.
[[nodiscard]] std::string fact_text(const Fact& fact);

/// The chart as ASP, one fact a line.
[[nodiscard]] std::string facts_text(const Chart& chart);

} // namespace chartlore

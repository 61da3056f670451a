#pragma once

#include "asp/derive.hpp"
#include "chartlore/observer.hpp"
#include "domain/domain.hpp"

#include <span>
#include <vector>

namespace chartlore {

struct Trait {
    Property property;
    Term value;
    auto operator<=>(const Trait&) const = default;
};

struct Link {
    Term name;
    EntityIndex target = root_index;
    auto operator<=>(const Link&) const = default;
};

struct Node {
    Term kind;
    EntityIndex parent = root_index;
    std::vector<Trait> traits;
    std::vector<Link> links;
    std::vector<EntityIndex> children; ///< Those that are counted.
    bool is_counted = true;            ///< If not, rules only reach it as a parent.

    [[nodiscard]] bool counts_as(Term subject) const { return is_counted && kind == subject; }
};

/// A chart as the learner sees it: with all that its domain derives, and with no ids or names.
struct Profile {
    std::vector<Node> nodes; ///< One for each of the chart's entities, in the same order.

    /// Equal for charts that differ only in ids, names and order. Such charts are one design.
    std::uint64_t fingerprint = 0;
};

/// Runs a domain's helpers on charts.
class Profiler {
  public:
    /// `domain` must outlive it.
    explicit Profiler(const Domain& domain);

    [[nodiscard]] std::vector<Profile> profiles_of(std::span<const Chart> charts,
                                                   const Observer& observer = {}) const;

  private:
    const Domain* domain_;
    asp::Deriver deriver_;
};

[[nodiscard]] inline std::vector<Profile> profile_charts(std::span<const Chart> charts, const Domain& domain,
                                                         const Observer& observer = {}) {
    return Profiler{domain}.profiles_of(charts, observer);
}

/// Replaces `reached` with the entities that `path` leads to from `start`.
void follow(const Profile& profile, EntityIndex start, const Path& path, std::vector<EntityIndex>& reached);

[[nodiscard]] bool passes(const Trait& trait, const Test& test);
[[nodiscard]] bool passes(const Node& node, const Test& test);

[[nodiscard]] bool holds(const Profile& profile, EntityIndex entity, const Condition& condition);

} // namespace chartlore

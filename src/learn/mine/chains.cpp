#include "learn/mine/chains.hpp"

#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <map>
#include <set>

namespace chartlore {
namespace {

/// Conditions are listed from a sample. What is too rare to occur in it is too rare to make a rule of.
constexpr std::size_t max_sampled_designs = 5000;
constexpr std::size_t max_sampled_in_design = 100; ///< Entities of one kind.

/// These bound time and memory on a tree of any shape. The commonest kinds are kept as subjects.
constexpr std::size_t max_ancestors = 3;
constexpr std::size_t max_subjects = 50;
constexpr std::size_t max_chains = 2000; ///< For one subject.

/// A subject keeps the chains that are met by nearest half its entities, with this handicap for each unit of
/// length. Fine thresholds go first, since they only adjust others.
constexpr double rank_per_length = 0.25;
constexpr double rank_of_fine = 1;

/// What lies at the end of one path, and from how many instances it is seen.
struct PathCounts {
    std::size_t instances = 0;
    std::map<Property, std::map<Term, std::size_t>> values;
};

/// Records all that rules about one kind of entity could test.
class PathCounter {
  public:
    PathCounter(const Domain& domain, Term subject) : domain_{&domain}, scope_{&domain.scope(subject)} {}

    void add(const Profile& profile, EntityIndex entity) {
        profile_ = &profile;
        ++instances_;
        Path path;
        record_with_children(path, entity, Term{});
        if (entity == root_index) return;
        EntityIndex here = entity;
        for (; path.size() < max_ancestors && node(here).parent != root_index; here = node(here).parent) {
            const EntityIndex parent = node(here).parent;
            path.push_back({Step::Move::parent, node(parent).kind});
            if (sees(node(parent).kind)) record_with_children(path, parent, node(here).kind);
        }
        while (node(here).parent != root_index) here = node(here).parent;
        if (sees(root_term()))
            record_with_children({{Step::Move::root, root_term()}}, root_index, node(here).kind);
    }

    [[nodiscard]] const std::map<Path, PathCounts>& paths() const { return paths_; }
    [[nodiscard]] std::size_t instances() const { return instances_; }

  private:
    [[nodiscard]] const Node& node(EntityIndex e) const { return profile_->nodes[e]; }
    [[nodiscard]] bool sees(Term kind) const { return !scope_->sees || contains(*scope_->sees, kind); }

    /// Skips the branch that the walk came up by: rules about siblings are rules about their parent.
    void record_with_children(const Path& path, EntityIndex entity, Term came_from) {
        record_with_links(path, entity);
        for (const EntityIndex child : node(entity).children) {
            const Term kind = node(child).kind;
            const Scope& scope = domain_->scope(kind);
            if (kind == came_from || !scope.is_subject || !sees(kind)) continue;
            Path down = path;
            down.push_back({Step::Move::child, kind});
            record_with_links(down, child);
            for (const auto& [property, value] : node(child).traits) {
                if (property.origin != Property::Origin::stated || property.key != scope.tag) continue;
                down.back().tag = Attribute{property.key, value};
                record_with_links(down, child);
            }
        }
    }

    void record_with_links(const Path& path, EntityIndex entity) {
        record(path, entity);
        for (const Link& link : node(entity).links) {
            Path along = path;
            along.push_back({Step::Move::link, link.name});
            record(along, link.target);
        }
    }

    void record(const Path& path, EntityIndex entity) {
        PathCounts& counts = paths_[path];
        ++counts.instances;
        for (const auto& [property, value] : node(entity).traits) {
            const std::optional<Term> counted = counted_kind(property);
            if (!counted || domain_->scope(*counted).is_subject) ++counts.values[property][value];
        }
    }

    const Domain* domain_;
    const Scope* scope_;
    const Profile* profile_ = nullptr;
    std::map<Path, PathCounts> paths_;
    std::size_t instances_ = 0;
};

/// Whether it is worth asking if a property has any value at all.
bool is_optional_choice(const Path& path, const Property& property,
                        const std::map<Term, std::size_t>& values) {
    if (property.origin != Property::Origin::stated || values.contains(true_term())) return false;
    if (!is_quantity({property, values.begin()->first})) return values.size() > 1;
    // Numbers at the root or behind a link are statistics. That one is known says nothing of the design.
    return property.key.is_tuple() && (path.empty() || path.back().move != Step::Move::link);
}

std::size_t count_passing(const Test& test, const std::map<Term, std::size_t>& values) {
    std::size_t seen = 0;
    for (const auto& [value, count] : values) seen += passes(Trait{test.property, value}, test) ? count : 0;
    return seen;
}

struct RankedCondition {
    Condition condition;
    CutUse use = CutUse::plain;
    double rank = 0; ///< Lower is kept first.
};

std::vector<RankedCondition> conditions_of(const PathCounter& counter,
                                           const std::map<Property, NumericTests>& numeric) {
    std::vector<RankedCondition> found;
    for (const auto& [path, counts] : counter.paths()) {
        const auto add = [&](const Test& test, std::size_t seen, CutUse use = CutUse::plain) {
            const double share =
                std::min(static_cast<double>(seen) / static_cast<double>(counter.instances()), 1.0);
            const Condition condition{path, test};
            if (seen > 0)
                found.push_back({condition, use,
                                 std::abs(share - 0.5) + (length_of(condition) * rank_per_length) +
                                     (use == CutUse::fine ? rank_of_fine : 0)});
        };
        if (!path.empty() && path.back().move != Step::Move::root) add({}, counts.instances);
        for (const auto& [property, values] : counts.values) {
            const auto add_if_seen = [&](const Test& test, CutUse use = CutUse::plain) {
                add(test, count_passing(test, values), use);
            };
            if (is_optional_choice(path, property, values)) add_if_seen({Test::Form::has, property});
            for (const auto& [value, count] : values) {
                if (!is_quantity({property, value})) add({Test::Form::equals, property, {value}}, count);
            }
            if (!numeric.contains(property)) continue;
            for (const auto& [test, use] : numeric.at(property)) add_if_seen(test, use);
        }
    }
    std::ranges::stable_sort(found, {}, &RankedCondition::rank);
    found.resize(std::min(found.size(), max_chains));
    std::ranges::sort(found, {}, &RankedCondition::condition);
    return found;
}

bool looks_up(const Path& path) {
    return !path.empty() &&
           (path.front().move == Step::Move::root || path.front().move == Step::Move::parent);
}

/// Numbers the entities of the subject through all designs, and returns each one's index in its design.
std::vector<EntityIndex> number_instances(Chains& chains, const Training& training) {
    std::vector<EntityIndex> entity_of;
    for (std::uint32_t d = 0; d < training.designs.size(); ++d) {
        chains.first_of.push_back(static_cast<std::uint32_t>(entity_of.size()));
        for (EntityIndex e = 0; e < training.designs[d]->nodes.size(); ++e) {
            if (!training.designs[d]->nodes[e].counts_as(chains.subject)) continue;
            chains.design_of.push_back(d);
            entity_of.push_back(e);
        }
    }
    chains.first_of.push_back(static_cast<std::uint32_t>(entity_of.size()));
    return entity_of;
}

Chains chains_of(Term subject, const std::vector<RankedCondition>& found, const Training& training) {
    Chains chains{.subject = subject,
                  .conditions = mapped(found, &RankedCondition::condition),
                  .uses = mapped(found, &RankedCondition::use)};
    const std::vector<EntityIndex> entity_of = number_instances(chains, training);
    const std::size_t instances = entity_of.size();
    chains.met_by.assign(chains.conditions.size(), Bits{instances});

    // The conditions are sorted, so those with the same path are neighbours and can share the walk.
    std::vector<char> starts_path(chains.conditions.size(), 1);
    for (std::size_t c = 1; c < starts_path.size(); ++c) {
        starts_path[c] = chains.conditions[c].path != chains.conditions[c - 1].path ? 1 : 0;
    }
    // Whole words, so that no two threads write to one.
    constexpr std::size_t block = 8 * Bits::word_size;
    parallel_for((instances + block - 1) / block, [&](std::size_t b) {
        std::vector<EntityIndex> reached;
        for (std::size_t i = b * block; i < std::min(instances, (b + 1) * block); ++i) {
            const Profile& design = *training.designs[chains.design_of[i]];
            const bool follows_a_sibling =
                i > b * block && chains.design_of[i] == chains.design_of[i - 1] &&
                design.nodes[entity_of[i]].parent == design.nodes[entity_of[i - 1]].parent;
            for (std::size_t c = 0; c < chains.conditions.size(); ++c) {
                const Condition& condition = chains.conditions[c];
                if (follows_a_sibling && looks_up(condition.path)) { // and so sees what that did
                    if (chains.met_by[c].contains(i - 1)) chains.met_by[c].insert(i);
                    continue;
                }
                if (starts_path[c] != 0) follow(design, entity_of[i], condition.path, reached);
                const auto passing = [&](EntityIndex end) {
                    return passes(design.nodes[end], condition.test);
                };
                if (std::ranges::any_of(reached, passing)) chains.met_by[c].insert(i);
            }
        }
    });
    return chains;
}

/// The kinds of entity that rules may count, sorted.
std::vector<Term> subjects_of(std::span<const Profile* const> designs, const Domain& domain) {
    std::map<Term, std::size_t> kinds;
    for (const Profile* design : designs) {
        for (const Node& node : design->nodes) {
            if (domain.scope(node.kind).is_subject) ++kinds[node.kind];
        }
    }
    std::vector<Term> subjects = mapped(kinds, [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(subjects, std::greater{},
                             [&](Term kind) { return kind == root_term() ? SIZE_MAX : kinds[kind]; });
    subjects.resize(std::min(subjects.size(), max_subjects));
    std::ranges::sort(subjects);
    return subjects;
}

} // namespace

std::vector<Chains> extract_chains(const Training& training, const Domain& domain, Cuts cuts) {
    const std::vector<std::size_t> positions = evenly_spaced(training.designs.size(), max_sampled_designs);
    const auto sample = mapped(positions, [&](std::size_t d) { return training.designs[d]; });
    const std::vector<Term> subjects = subjects_of(sample, domain);
    const auto numeric = numeric_tests(training, positions, domain, cuts);
    return parallel_map(subjects.size(), [&](std::size_t s) {
        PathCounter counter{domain, subjects[s]};
        for (const Profile* design : sample) {
            std::size_t seen = 0;
            for (EntityIndex e = 0; e < design->nodes.size(); ++e) {
                if (design->nodes[e].counts_as(subjects[s]) && ++seen <= max_sampled_in_design)
                    counter.add(*design, e);
            }
        }
        return chains_of(subjects[s], conditions_of(counter, numeric), training);
    });
}

} // namespace chartlore

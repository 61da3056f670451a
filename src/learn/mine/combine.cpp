#include "learn/mine/combine.hpp"

#include "chartlore/error.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <atomic>
#include <set>
#include <unordered_map>

namespace chartlore {
namespace {

/// Combination is quadratic, so only this many chains on each level of a subject take part in it,
/// and under only this many contexts. The commonest are taken.
constexpr std::size_t max_combined_chains = 150;
constexpr std::size_t max_contexts = 100;

/// All candidates are held in memory, so beyond this many the method stops with an error.
constexpr std::size_t max_candidates = 2'000'000;

/// A subject's chains, by where they lie as seen from it.
struct Levels {
    std::vector<std::uint32_t> own;
    std::vector<std::uint32_t> above;
    std::vector<std::uint32_t> below;
    std::vector<std::uint32_t> tags; ///< Parent information: of the subject and of its ancestors.
};

/// Whether the path passes an entity that has a tag without saying which.
bool lacks_tag(const Path& path, const Domain& domain) {
    return std::ranges::any_of(path, [&](const Step& step) {
        return step.move == Step::Move::child && !step.tag && domain.scope(step.name).tag;
    });
}

Levels levels_of(const Chains& chains, const Domain& domain) {
    const std::vector<std::size_t> sizes = mapped(chains.met_by, &Bits::count);
    std::vector<std::size_t> commonest_first = indices(sizes.size());
    std::ranges::stable_sort(commonest_first, std::greater{}, [&](std::size_t c) { return sizes[c]; });

    Levels levels;
    for (const std::size_t c : commonest_first) {
        const Condition& condition = chains.conditions[c];
        if (is_tag(condition, chains.subject, domain)) levels.tags.push_back(static_cast<std::uint32_t>(c));
        if (sizes[c] == chains.design_of.size() || lacks_tag(condition.path, domain)) continue;
        const Step::Move first = condition.path.empty() ? Step::Move::link : condition.path.front().move;
        auto& elsewhere = first == Step::Move::child ? levels.below : levels.above;
        auto& level = first == Step::Move::link ? levels.own : elsewhere;
        if (level.size() < max_combined_chains) level.push_back(static_cast<std::uint32_t>(c));
    }
    return levels;
}

/// All parent information that occurs, from none, through the subject's own tag, to that with the
/// tags of ever further ancestors. Each is an un-grounding of those that extend it.
std::vector<Candidate> contexts_of(std::uint32_t subject, std::span<const Chains> chains,
                                   const Levels& levels) {
    const auto height = [&](std::uint32_t chain) { return chains[subject].conditions[chain].path.size(); };
    std::set<std::size_t> heights;
    for (const std::uint32_t tag : levels.tags) heights.insert(height(tag));

    std::vector<Candidate> contexts{Candidate{subject}};
    std::size_t first_to_extend = 0;
    for (const std::size_t level : heights) {
        const std::size_t end = contexts.size();
        for (std::size_t i = std::exchange(first_to_extend, end); i < end; ++i) {
            for (const std::uint32_t tag : levels.tags) {
                if (height(tag) != level || contexts.size() == max_contexts) continue;
                const Candidate context = extended(contexts[i], {tag});
                if (!instances_of(context, chains).empty()) contexts.push_back(context);
            }
        }
    }
    return contexts;
}

/// Forms the features that share one context.
class Combiner {
  public:
    Combiner(std::span<const Chains> chains, const Training& training, Candidate context,
             std::atomic<std::size_t>& total)
        : chains_{chains}, training_{&training}, total_{&total}, context_{std::move(context)} {}

    std::vector<Combination> combine(const Levels& levels) && {
        add({});
        for (const std::uint32_t a : levels.own) add({{a}});
        if (context_.literals.empty()) {
            for (std::uint32_t a = 0; a < own().conditions.size(); ++a) add({{a}});
        }
        for (const std::uint32_t a : levels.own) {
            for (const std::uint32_t b : levels.own) {
                if (a >= b || !add_with_negations(a, b)) continue;
                for (const std::uint32_t c : levels.above) add({{a}, {b}, {c}});
            }
            for (const std::uint32_t b : levels.above) add_with_negations(a, b);
        }
        for (const std::uint32_t a : levels.below) {
            for (const std::uint32_t b : levels.below) {
                if (own().conditions[a].path.front() < own().conditions[b].path.front())
                    add_with_negations(a, b);
            }
        }
        return std::move(found_);
    }

  private:
    [[nodiscard]] const Chains& own() const { return chains_[context_.subject]; }

    /// Returns whether the two together pick out entities that no earlier feature does.
    bool add_with_negations(std::uint32_t a, std::uint32_t b) {
        const std::size_t before = found_.size();
        if (!add({{a}, {b}})) return false; // the paper combines only what occurs together
        const bool is_new = found_.size() > before;
        add({{a, true}, {b}});
        add({{a}, {b, true}});
        return is_new;
    }

    /// "Not continuous" is said only of a child that is there, so its presence is a literal too.
    [[nodiscard]] std::optional<Literal> presence_for(Literal literal) const {
        const Condition& condition = own().conditions[literal.chain];
        const auto child = std::ranges::find(condition.path, Step::Move::child, &Step::move);
        if (!literal.negated || child == condition.path.end()) return std::nullopt;
        const Condition presence{{condition.path.begin(), child + 1}};
        const auto found = std::ranges::lower_bound(own().conditions, presence);
        if (presence == condition || found == own().conditions.end() || *found != presence)
            return std::nullopt;
        return Literal{static_cast<std::uint32_t>(found - own().conditions.begin())};
    }

    /// Returns whether any entity has the feature.
    bool add(std::initializer_list<Literal> literals) {
        Combination combination{context_};
        for (const Literal literal : literals) {
            combination.candidate = extended(std::move(combination.candidate), literal);
            if (const auto presence = presence_for(literal))
                combination.candidate = extended(combination.candidate, *presence);
            combination.components.push_back(literal.chain);
        }
        const Bits instances = instances_of(combination.candidate, chains_);
        if (instances.empty()) return false;

        const auto [earlier, fresh] = by_instances_.try_emplace(instances.hash(), found_.size());
        if (fresh) {
            count_towards_limit();
            measure(combination, counts_of(instances, own()));
            found_.push_back(std::move(combination));
        } else if (Combination& duplicate = found_[earlier->second];
                   length_of(combination.candidate, chains_) < length_of(duplicate.candidate, chains_)) {
            duplicate.candidate = std::move(combination.candidate);
            duplicate.components = std::move(combination.components);
        }
        return true;
    }

    void count_towards_limit() {
        if (++*total_ <= max_candidates) return;
        throw InputError{"the paper's method forms more than " + std::to_string(max_candidates) +
                             " candidates, which is the limit",
                         "use the default method, or a domain that ignores some attributes"};
    }

    void measure(Combination& combination, const std::vector<int>& counts) const {
        for (const Row& row : training_->rows) {
            combination.in_better += counts[row.better];
            combination.in_worse += counts[row.worse];
        }
        combination.designs =
            static_cast<int>(std::ranges::count_if(counts, [](int count) { return count > 0; }));
        const Differences column = column_of(counts, training_->rows);
        combination.differing_rows = static_cast<int>(column.nonzero.size());
        combination.signature = signature_of(column);
    }

    std::span<const Chains> chains_;
    const Training* training_;
    std::atomic<std::size_t>* total_; ///< Of the features of all contexts.
    Candidate context_;
    std::vector<Combination> found_;
    std::unordered_map<std::uint64_t, std::size_t> by_instances_;
};

} // namespace

Combinations combine_chains(std::span<const Chains> chains, const Training& training, const Domain& domain) {
    const std::vector<Levels> levels =
        mapped(chains, [&](const Chains& own) { return levels_of(own, domain); });
    std::vector<Candidate> contexts;
    for (std::uint32_t s = 0; s < chains.size(); ++s) append(contexts, contexts_of(s, chains, levels[s]));
    std::atomic<std::size_t> total = 0;
    auto by_context = parallel_map(contexts.size(), [&](std::size_t c) {
        return Combiner{chains, training, contexts[c], total}.combine(levels[contexts[c].subject]);
    });

    Combinations result;
    std::unordered_map<std::uint64_t, std::size_t> by_signature;
    for (std::vector<Combination>& found : by_context) {
        for (Combination& combination : found) {
            if (combination.differing_rows == 0) continue;
            const auto [earlier, fresh] = by_signature.try_emplace(combination.signature, result.all.size());
            if (fresh) {
                result.all.push_back(std::move(combination));
            } else if (length_of(combination.candidate, chains) <
                       length_of(result.all[earlier->second].candidate, chains)) {
                result.all[earlier->second] = std::move(combination);
            }
        }
    }
    for (const Chains& own : chains) {
        result.alone.push_back(mapped(own.met_by, [&](const Bits& instances) {
            const auto found =
                by_signature.find(signature_of(column_of(counts_of(instances, own), training.rows)));
            return found == by_signature.end() ? std::nullopt : std::optional{found->second};
        }));
    }
    return result;
}

} // namespace chartlore

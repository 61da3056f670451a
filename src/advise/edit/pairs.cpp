#include "advise/edit/pairs.hpp"

#include "support/parallel.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <set>

namespace chartlore {
namespace {

/// An edit to try on the variant at a position.
struct Attempt {
    std::size_t from = 0;
    PlacedEdit placed;
};

/// Every edit of every variant, in a random order in which the kinds of edit take turns, so that a kind
/// that applies in few places is not crowded out.
std::vector<Attempt> attempts_on(const std::vector<Variant>& variants, const Editor& editor, Random& random) {
    std::vector<Attempt> attempts;
    for (std::size_t v = 0; v < variants.size(); ++v) {
        for (PlacedEdit& placed : editor.all_edits(variants[v])) {
            if (!placed.edit.is_last_resort) attempts.push_back({v, std::move(placed)});
        }
    }
    random.shuffle(attempts);
    std::map<std::string, std::size_t> tries;
    const std::vector<std::size_t> turns = mapped(attempts, [&](const Attempt& attempt) {
        return tries[attempt.placed.edit.says + attempt.placed.edit.degrades]++;
    });
    std::vector<std::size_t> order = indices(attempts.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t a) { return turns[a]; });
    return mapped(order, [&](std::size_t a) { return std::move(attempts[a]); });
}

/// The first `count` attempts that give a variant, and those variants.
std::pair<std::vector<Attempt>, std::vector<Variant>> first_that_work(std::span<const Attempt> attempts,
                                                                      std::size_t count,
                                                                      const std::vector<Variant>& starts,
                                                                      const Editor& editor) {
    std::vector<Attempt> made;
    std::vector<Variant> variants;
    while (!attempts.empty() && made.size() < count) {
        const std::size_t batch = std::min(count - made.size(), attempts.size());
        auto results = parallel_map(batch, [&](std::size_t a) {
            return editor.unscored(starts[attempts[a].from], attempts[a].placed);
        });
        for (std::size_t a = 0; a < batch; ++a) {
            if (!results[a]) continue;
            made.push_back(attempts[a]);
            variants.push_back(std::move(*results[a]));
        }
        attempts = attempts.subspan(batch);
    }
    return {std::move(made), std::move(variants)};
}

class PairMaker {
  public:
    PairMaker(const Document& document, const Scorer& scorer, const PairOptions& options)
        : editor_{document, scorer}, options_{options}, random_{options.seed} {}

    std::vector<MadePair> make() && {
        std::vector<Variant> reached{editor_.original()};
        designs_.insert(designs_of(reached).front());
        for (std::size_t left = options_.depth; left > 0; --left)
            reached = step_from(reached, (options_.count - pairs_.size() + left - 1) / left, left == 1);
        return std::move(pairs_);
    }

  private:
    [[nodiscard]] std::vector<std::uint64_t> designs_of(const std::vector<Variant>& variants) const {
        const std::vector<Chart> charts = mapped(variants, [](const Variant& v) { return v.reading.chart; });
        return mapped(editor_.scorer().domain->profiler().profiles_of(charts), &Profile::fingerprint);
    }

    /// Adds at most `wanted` pairs, and returns the new designs that it came by.
    std::vector<Variant> step_from(const std::vector<Variant>& starts, std::size_t wanted, bool is_last) {
        constexpr std::size_t spares = 2; // some will be faulty, unlabelled or seen before
        std::vector<Attempt> attempts = attempts_on(starts, editor_, random_);
        if (is_last && options_.labelled_only)
            std::erase_if(attempts,
                          [](const Attempt& attempt) { return attempt.placed.edit.degrades.empty(); });
        auto [made, variants] = first_that_work(attempts, spares * wanted, starts, editor_);
        editor_.score(variants);
        const std::vector<std::uint64_t> before = designs_of(starts);
        const std::vector<std::uint64_t> after = designs_of(variants);

        const std::size_t limit = pairs_.size() + wanted;
        std::vector<Variant> reached;
        for (std::size_t v = 0; v < variants.size(); ++v) {
            const auto& [from, placed] = made[v];
            if (before[from] == after[v] || !is_as_sound(variants[v], starts[from])) continue;
            add(starts[from], variants[v], placed.edit.degrades, std::minmax(before[from], after[v]), limit);
            if (designs_.insert(after[v]).second) reached.push_back(std::move(variants[v]));
        }
        return reached;
    }

    static bool is_as_sound(const Variant& variant, const Variant& start) {
        return variant.fault_count() <= start.fault_count() && variant.has_no_new_kind_of_fault(start);
    }

    /// Two edits may join the same two designs. Then the one that gives a label counts.
    void add(const Variant& start, const Variant& variant, const std::string& guidance,
             const std::pair<std::uint64_t, std::uint64_t>& designs, std::size_t limit) {
        const auto known = positions_.find(designs);
        if (guidance.empty() && (options_.labelled_only || known != positions_.end())) return;
        if (known == positions_.end() ? pairs_.size() == limit : !pairs_[known->second].guidance.empty())
            return;
        const std::size_t position = positions_.try_emplace(designs, pairs_.size()).first->second;
        pairs_.resize(positions_.size());
        pairs_[position] = {start.spec_from(editor_.document()), variant.spec_from(editor_.document()),
                            variant.changes.back(), guidance};
    }

    Editor editor_;
    PairOptions options_;
    Random random_;
    std::vector<MadePair> pairs_;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::size_t> positions_;
    std::set<std::uint64_t> designs_;
};

} // namespace

std::vector<MadePair> make_pairs(const Document& document, const Scorer& scorer, const PairOptions& options) {
    return PairMaker{document, scorer, options}.make();
}

Json pair_json(const MadePair& pair, const std::string& seed, const Json& statistics) {
    Json json{{"source", pair.guidance.empty() ? "unlabelled" : "rule-derived: " + pair.guidance},
              {"seed", seed},
              {"edit", pair.change.edit.says},
              {"place", pair.change.place}};
    if (!statistics.is_null()) json["stats"] = statistics;
    if (pair.guidance.empty()) {
        json["charts"] = Json::array({pair.before, pair.after});
    } else {
        json.update({{"positive", pair.before}, {"negative", pair.after}});
    }
    return json;
}

} // namespace chartlore

#include "report/report.hpp"

#include "evaluate/results.hpp"
#include "report/page.hpp"
#include "rules/manifest.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

namespace chartlore::report {
namespace {

constexpr std::size_t most_mistakes = 40;
constexpr std::size_t most_flips = 6;
constexpr std::size_t most_listed = 50;

/// Cuts each of the audit's lists short, and says how long it was.
Json abridged(const Json& audit) {
    Json result = Json::object();
    for (const auto& [key, value] : audit.items()) {
        result[key] =
            !value.is_array()
                ? value
                : Json{{"count", value.size()},
                       {"first", Json(value.begin(), value.begin() + static_cast<std::ptrdiff_t>(std::min(
                                                                         most_listed, value.size())))}};
    }
    return result;
}

class Reporter {
  public:
    Reporter(const Learned& learned, const Dataset& dataset)
        : learned_{&learned}, dataset_{&dataset}, leads_(dataset.corpus->pairs.size()),
          rivals_(leads_.size()) {
        const std::vector<WeightedRule>& rules = learned.model.rules;
        counts_ = parallel_map(rules.size(), [&](std::size_t r) {
            return mapped(dataset.designs, [&](const Design& design) { return count_in(design, rules[r]); });
        });
        for (std::size_t p = 0; p < leads_.size(); ++p) {
            for (std::size_t r = 0; r < rules.size(); ++r) {
                leads_[p] += push(r, p);
                rivals_[p] += push(r, p) == 0 ? 0 : 1;
            }
        }
    }

    std::string html(const Json& summary) && {
        const Learned& learned = *learned_;
        const Json result{
            {"summary", summary},
            {"holdout", learned.holdout ? evaluation_json(*learned.holdout, {}) : Json{}},
            {"curve", {{"axis", learned.model.curve.axis}, {"points", learned.model.curve.points}}},
            {"rules", mapped(indices(counts_.size()), [&](std::size_t r) { return rule_with_examples(r); })},
            {"mistakes", mistakes()},
            {"flips", flips()},
            {"audit", abridged(findings_json(Findings{*dataset_}))}};
        return page_of("report", result, pictures_);
    }

  private:
    /// How much cheaper a rule makes a pair's better chart than its worse one.
    [[nodiscard]] std::int64_t push(std::size_t rule, std::size_t pair) const {
        return std::int64_t{learned_->model.rules[rule].weight} *
               (counts_[rule][index_of(dataset_->worse(pair))] -
                counts_[rule][index_of(dataset_->better(pair))]);
    }

    /// The first pairs in `order` that meet `test` and are no copies of each other.
    template <class Test>
    Json some_pairs(const std::vector<std::size_t>& order, std::size_t most, Test test) {
        std::set<std::uint64_t> families;
        Json pairs = Json::array();
        for (const std::size_t p : order) {
            if (pairs.size() == most) break;
            if (dataset_->corpus->pairs[p].weight > 0 && test(p) &&
                families.insert(dataset_->families[p]).second)
                pairs.push_back(pair_json(p));
        }
        return pairs;
    }

    /// The clearest examples are those in which the fewest other rules have a say.
    Json rule_with_examples(std::size_t rule) {
        if (plainest_first_.empty()) {
            plainest_first_ = indices(leads_.size());
            std::ranges::stable_sort(plainest_first_, {}, [&](std::size_t p) { return rivals_[p]; });
        }
        Json json = rule_json(learned_->kb.rules[rule]);
        json["for"] = some_pairs(plainest_first_, 2, [&](std::size_t p) { return push(rule, p) > 0; });
        json["against"] = some_pairs(plainest_first_, 1, [&](std::size_t p) { return push(rule, p) < 0; });
        return json;
    }

    Json mistakes() {
        std::vector<std::size_t> wrong = indices(leads_.size());
        std::erase_if(wrong,
                      [&](std::size_t p) { return leads_[p] > 0 || dataset_->corpus->pairs[p].weight == 0; });
        std::ranges::stable_sort(wrong, {}, [&](std::size_t p) { return leads_[p]; });
        return {{"count", wrong.size()},
                {"first", some_pairs(wrong, most_mistakes, [](std::size_t) { return true; })}};
    }

    /// The charts on which a revision differs from its base.
    Json flips() {
        const Revision& revision = learned_->revision;
        const auto any = [](std::size_t) { return true; };
        const auto switch_json = [&](const Revision::Switch& change) {
            const std::vector<Chart>& charts = dataset_->probes[change.probe].charts;
            return Json{{"from", pictures_.add(charts.front(), {})},
                        {"to", pictures_.add(charts[change.chart], {})}};
        };
        return {{"now_right", some_pairs(revision.now_right, most_flips, any)},
                {"now_wrong", some_pairs(revision.now_wrong, most_flips, any)},
                {"probes", mapped(revision.switches, switch_json)}};
    }

    Json pair_json(std::size_t p) {
        const Corpus& corpus = *dataset_->corpus;
        const auto picture = [&](ChartId id) {
            if (!drawn_.contains(id))
                drawn_[id] = pictures_.add(corpus.charts[index_of(id)], corpus.drawings[index_of(id)]);
            return drawn_[id];
        };
        const RankedPair& pair = corpus.pairs[p];
        return {{"id", pair.id},     {"source", pair.source},          {"inferred", pair.is_inferred},
                {"lead", leads_[p]}, {"better", picture(pair.better)}, {"worse", picture(pair.worse)}};
    }

    const Learned* learned_;
    const Dataset* dataset_;
    std::vector<std::vector<int>> counts_; ///< By rule, then by design.
    std::vector<std::int64_t> leads_;      ///< For each pair, the sum of the rules' pushes.
    std::vector<int> rivals_;              ///< For each pair, how many rules push.
    std::vector<std::size_t> plainest_first_;
    Pictures pictures_;
    std::map<ChartId, std::size_t> drawn_;
};

} // namespace

std::string report_of(const Learned& learned, const Dataset& dataset, const Json& summary,
                      const Observer& observer) {
    note_withheld(dataset.corpus->drawings, observer);
    return Reporter{learned, dataset}.html(summary);
}

} // namespace chartlore::report

#include "learn/dataset.hpp"

#include "asp/program.hpp"
#include "chartlore/error.hpp"
#include "domain/compile.hpp"
#include "support/json.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <set>

namespace chartlore {
namespace {

std::string merged_helpers(const Domain& domain, const KnowledgeBase& base) {
    std::set<std::string> known;
    for (const asp::Statement& statement : asp::parse_program(domain.helpers).statements)
        known.insert(statement.normal);
    std::string more;
    for (const asp::Statement& statement : asp::parse_program(base.helpers).statements) {
        if (!known.contains(statement.normal)) more += statement.text + '\n';
    }
    return more.empty() ? domain.helpers : domain.helpers + "\n% Helpers of the inherited rules.\n" + more;
}

/// The base's counts on each chart, after checking that the domain's helpers leave them as they were.
std::vector<std::vector<int>> base_counts(const KnowledgeBase& base, const KnowledgeBase& merged,
                                          std::span<const Chart> charts, const Observer& observer) {
    if (base.rules.empty()) return std::vector<std::vector<int>>(charts.size());
    std::vector<std::vector<int>> counts = count_rules(merged, charts, observer);
    if (merged.helpers != base.helpers && counts != count_rules(base, charts, observer)) {
        throw InputError{
            "the domain and the base knowledge base define the same helpers differently",
            "use the base's own domain, and move any edit of a helper in its soft.lp into a domain file"};
    }
    return counts;
}

void check_charts(const Corpus& corpus, const Domain& domain) {
    std::vector<bool> is_checked(corpus.charts.size());
    for (const RankedPair& pair : corpus.pairs) {
        for (const auto& [side, id] :
             {std::pair{"positive chart", pair.better}, std::pair{"negative chart", pair.worse}}) {
            if (is_checked[index_of(id)]) continue;
            is_checked[index_of(id)] = true;
            at_place(pair.place, [&] {
                at_place({.part = side}, [&] { check_references(corpus.charts[index_of(id)], domain); });
            });
        }
    }
}

} // namespace

Dataset prepare(const Corpus& corpus, const std::optional<Domain>& domain, const KnowledgeBase& base,
                const Observer& observer) {
    const auto chosen_domain = [&] {
        if (domain) return *domain;
        if (base.domain.empty()) return load_domain(infer_domain(corpus.charts));
        return at_place({.part = "the base's domain"},
                        [&] { return compile_domain(parse_json(base.domain)); });
    };
    Dataset dataset{&corpus, ignoring_names(chosen_domain(), corpus.charts), base};
    check_charts(corpus, dataset.domain);
    dataset.domain.helpers = dataset.base.helpers = merged_helpers(dataset.domain, base);
    std::vector<Profile> profiles = profile_charts(corpus.charts, dataset.domain, observer);
    std::vector<std::vector<int>> counts = base_counts(base, dataset.base, corpus.charts, observer);

    for (const RankedPair& pair : corpus.pairs) {
        const auto [low, high] = std::minmax(profiles[index_of(pair.better)].fingerprint,
                                             profiles[index_of(pair.worse)].fingerprint);
        dataset.families.push_back(mix(mix(0, low), high));
    }

    const auto identity = [&](std::size_t c) { return std::tie(profiles[c].fingerprint, counts[c]); };
    std::vector<std::size_t> order = indices(profiles.size());
    std::ranges::stable_sort(order, {}, identity);
    dataset.design_of.resize(order.size());
    for (const std::size_t c : order) {
        const Design* last = dataset.designs.empty() ? nullptr : &dataset.designs.back();
        if (last == nullptr || std::tie(last->profile.fingerprint, last->base_counts) != identity(c)) {
            dataset.designs.push_back({std::move(profiles[c]), std::move(counts[c])});
        }
        dataset.design_of[c] = static_cast<DesignId>(dataset.designs.size() - 1);
    }
    return dataset;
}

Sample sample_of(const Dataset& dataset, std::span<const std::size_t> pairs, bool balance) {
    std::map<std::string_view, double> source_weights;
    for (const std::size_t p : pairs)
        source_weights[dataset.corpus->pairs[p].source] += dataset.corpus->pairs[p].weight;

    Sample sample;
    std::vector<std::tuple<DesignId, DesignId, double>> ranked;
    for (const std::size_t p : pairs) {
        const RankedPair& pair = dataset.corpus->pairs[p];
        if (pair.weight == 0 || dataset.better(p) == dataset.worse(p)) continue; // nothing to learn from
        ranked.emplace_back(dataset.better(p), dataset.worse(p),
                            pair.weight / (balance ? std::sqrt(source_weights[pair.source]) : 1));
        append(sample.designs, std::array{dataset.better(p), dataset.worse(p)});
    }
    std::ranges::sort(ranked);
    sort_unique(sample.designs);
    sample.training.designs =
        mapped(sample.designs, [&](DesignId id) { return &dataset.designs[index_of(id)].profile; });

    const auto position = [&](DesignId id) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(sample.designs, id) -
                                          sample.designs.begin());
    };
    std::vector<Row>& rows = sample.training.rows;
    double total = 0;
    for (const auto& [better, worse, weight] : ranked) {
        const Row row{position(better), position(worse), 0};
        if (rows.empty() || rows.back().better != row.better || rows.back().worse != row.worse)
            rows.push_back(row);
        rows.back().weight += weight;
        total += weight;
    }
    for (Row& row : rows) row.weight /= total / static_cast<double>(rows.size());
    return sample;
}

} // namespace chartlore

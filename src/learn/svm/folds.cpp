#include "learn/svm/folds.hpp"

#include "learn/svm/svm.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <bit>
#include <map>

namespace chartlore {

std::vector<double> costs_of(std::span<const Row> rows, double regularisation) {
    return mapped(rows, [&](const Row& row) { return regularisation * row.weight * row.stiffness; });
}

std::vector<Fold> draw_folds(const Training& training, std::size_t count, double regularisation,
                             std::uint64_t seed, Together together) {
    const std::span<const Row> rows = training.judged_rows();
    // Copies of a pair in several groups are one row, so it goes with the first group of either direction.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint64_t> groups;
    for (const Row& row : rows) groups.try_emplace(std::minmax(row.better, row.worse), row.group);
    const std::vector<std::uint64_t> keys = mapped(rows, [&](const Row& row) {
        const auto [low, high] = std::minmax(row.better, row.worse);
        return together == Together::groups ? mix(seed, groups.at({low, high})) : mix(mix(seed, low), high);
    });
    std::map<std::uint64_t, std::size_t> sizes;
    for (const std::uint64_t key : keys) ++sizes[key];

    // Groups of about one size are dealt out in turn, so that the folds are alike.
    auto order = mapped(sizes, [](const auto& entry) {
        return std::pair{std::bit_width(entry.second / 3) / 2, entry.first};
    });
    std::ranges::sort(order);
    std::vector<Fold> folds(std::min(count, order.size()), Fold{costs_of(training.rows, regularisation)});
    std::map<std::uint64_t, std::size_t> fold_of;
    for (const auto& [size, key] : order) fold_of.emplace(key, fold_of.size() % folds.size());
    for (std::uint32_t r = 0; r < rows.size(); ++r) {
        Fold& fold = folds[fold_of.at(keys[r])];
        fold.costs[r] = 0;
        fold.held_back.push_back({r, rows[r].weight});
    }
    return folds;
}

double accuracy_on(const Fold& fold, std::span<const double> margins) {
    double credit = 0;
    double total = 0;
    for (const auto& [row, weight] : fold.held_back) {
        credit += weight * credit_for(margins[row]);
        total += weight;
    }
    return credit / total;
}

} // namespace chartlore

#include "learn/svm/folds.hpp"

#include "learn/svm/svm.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

namespace chartlore {

std::vector<double> costs_of(std::span<const Row> rows, double regularisation) {
    return mapped(rows, [&](const Row& row) { return regularisation * row.weight; });
}

std::vector<Fold> draw_folds(std::span<const Row> rows, std::size_t count, double regularisation,
                             std::uint64_t seed) {
    const auto key_of_row = [&](const Row& row) {
        return mix(mix(seed, std::min(row.better, row.worse)), std::max(row.better, row.worse));
    };
    std::vector<std::uint64_t> keys = mapped(rows, key_of_row);
    sort_unique(keys);
    std::vector<Fold> folds(std::min(count, keys.size()), Fold{costs_of(rows, regularisation)});
    for (std::uint32_t r = 0; r < rows.size(); ++r) {
        const auto rank =
            static_cast<std::size_t>(std::ranges::lower_bound(keys, key_of_row(rows[r])) - keys.begin());
        Fold& fold = folds[rank % folds.size()];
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

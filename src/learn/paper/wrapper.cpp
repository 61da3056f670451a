#include "learn/paper/wrapper.hpp"

#include "support/parallel.hpp"
#include "support/sequence.hpp"

#include <cmath>
#include <utility>

namespace chartlore {
namespace {

/// Each warm start copies the model of every fold, so their memory is bounded.
constexpr std::size_t warm_start_bytes = 20'000'000;

CrossValidation score_of(std::span<const double> accuracies) {
    const auto count = static_cast<double>(accuracies.size());
    const double mean = std::accumulate(accuracies.begin(), accuracies.end(), 0.0) / count;
    double squares = 0;
    for (const double accuracy : accuracies) squares += (accuracy - mean) * (accuracy - mean);
    return {mean, count > 1 ? std::sqrt(squares / (count - 1) / count) : 0};
}

} // namespace

Wrapper::Wrapper(std::vector<Fold> folds)
    : folds_{std::move(folds)}, models_{mapped(folds_, [](const Fold& fold) { return Svm{fold.costs}; })} {}

CrossValidation Wrapper::trial(const Change& change, const Differences& column) const {
    std::vector<std::size_t> positions = positions_of(change.removed);
    const auto warm_start = std::ranges::find_if(
        warm_starts_, [&](const WarmStart& start) { return contains(positions, start.position); });
    if (warm_start != warm_starts_.end()) {
        std::erase(positions, warm_start->position);
        for (std::size_t& position : positions) position -= position > warm_start->position ? 1 : 0;
    }
    const std::vector<Svm>& models = warm_start == warm_starts_.end() ? models_ : warm_start->models;
    return score_of(mapped(indices(folds_.size()), [&](std::size_t f) {
        return accuracy_on(folds_[f], models[f].margins_if(positions, change.added ? &column : nullptr));
    }));
}

void Wrapper::apply(const Change& change, Differences column) {
    const std::vector<std::size_t> positions = positions_of(change.removed);
    std::erase_if(selected_, [&](std::size_t feature) { return contains(change.removed, feature); });
    if (change.added) {
        selected_.push_back(*change.added);
        columns_[*change.added] = std::move(column);
    }
    score_ = score_of(parallel_map(folds_.size(), [&](std::size_t f) {
        if (!positions.empty()) models_[f].remove(positions);
        if (change.added) models_[f].add(columns_.at(*change.added));
        models_[f].refresh();
        return accuracy_on(folds_[f], models_[f].margins());
    }));
    if (!warm_starts_.empty()) make_warm_starts();
}

void Wrapper::prepare_for_removals() {
    merge_equal_rows();
    make_warm_starts();
}

void Wrapper::make_warm_starts() {
    const std::size_t size = selected_.size();
    const std::size_t bytes_each =
        folds_.size() * sizeof(double) * ((size * size) + (2 * folds_.front().costs.size()));
    std::vector<std::size_t> positions = indices(size);
    std::ranges::stable_sort(positions, std::greater{},
                             [&](std::size_t p) { return models_.front().loss_without(p); });
    warm_starts_ = parallel_map(std::min(size, warm_start_bytes / bytes_each), [&](std::size_t i) {
        WarmStart start{positions[i], models_};
        for (Svm& model : start.models) model.remove(std::array{start.position});
        return start;
    });
}

void Wrapper::merge_equal_rows() {
    std::map<std::vector<float>, std::uint32_t> merged_rows;
    const std::vector<std::uint32_t> merged_row_of =
        mapped(indices(folds_.front().costs.size()), [&](std::size_t row) {
            const auto values =
                mapped(selected_, [&](std::size_t feature) { return columns_.at(feature).values[row]; });
            return merged_rows.emplace(values, merged_rows.size()).first->second;
        });
    std::vector<const Differences*> columns;
    for (const std::size_t feature : selected_) {
        Differences& column = columns_.at(feature);
        Differences merged{std::vector<float>(merged_rows.size())};
        for (const std::uint32_t row : column.nonzero) {
            if (std::exchange(merged.values[merged_row_of[row]], column.values[row]) == 0)
                merged.nonzero.push_back(merged_row_of[row]);
        }
        column = std::move(merged);
        columns.push_back(&column);
    }
    for (std::size_t f = 0; f < folds_.size(); ++f) {
        std::vector<double> costs(merged_rows.size());
        for (std::size_t row = 0; row < merged_row_of.size(); ++row)
            costs[merged_row_of[row]] += folds_[f].costs[row];
        folds_[f].costs = std::move(costs);
        for (Entry& row : folds_[f].held_back) row.index = merged_row_of[row.index];
        models_[f] = Svm{folds_[f].costs, columns};
    }
}

std::vector<std::size_t> Wrapper::positions_of(const std::vector<std::size_t>& features) const {
    std::vector<std::size_t> positions = indices(selected_.size());
    std::erase_if(positions, [&](std::size_t position) { return !contains(features, selected_[position]); });
    return positions;
}

} // namespace chartlore

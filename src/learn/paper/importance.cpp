#include "learn/paper/importance.hpp"

#include "support/sequence.hpp"

#include <array>
#include <cmath>

// Gradient-boosted trees with the logistic loss, as in XGBoost (Chen and Guestrin, KDD 2016). Example i has a
// label yᵢ of 0 or 1, a weight aᵢ, and a score sᵢ that starts at 0. With pᵢ = 1 / (1 + exp(−sᵢ)), each tree
// is grown on the derivatives of the loss,
//
//     gᵢ = aᵢ (pᵢ − yᵢ)        hᵢ = aᵢ pᵢ (1 − pᵢ)
//
// Where G and H are their sums over a node, the node takes the split into L and R with the greatest
//
//     gain = G_L² / (H_L + λ) + G_R² / (H_R + λ) − G² / (H + λ)
//
// and a leaf adds −η G / (H + λ) to the scores of its examples. Only the gains are wanted, so no tree is
// kept.
//
// Zeros are treated as XGBoost treats missing values: a split is a threshold on a column's other values, and
// the zeros join whichever side gives the greater gain.
namespace chartlore {
namespace {

/// The paper gives no sizes. The importances only order candidates for their trials, so the model is small.
constexpr int tree_count = 40;
constexpr int max_tree_depth = 3;

/// XGBoost's defaults for η, λ, the least H of a node, and the least gain that is not put down to rounding.
constexpr double learning_rate = 0.3;
constexpr double leaf_penalty = 1;
constexpr double min_child_weight = 1;
constexpr double min_split_gain = 1e-6;

struct GradientSum {
    double g = 0;
    double h = 0;

    void operator+=(const GradientSum& other) {
        g += other.g;
        h += other.h;
    }
    [[nodiscard]] double leaf_value() const { return -g / (h + leaf_penalty); }
    [[nodiscard]] double leaf_gain() const { return g * g / (h + leaf_penalty); }
};

/// A bin is one nonzero value of one column. Bins are numbered by column and then by value.
struct TreeExample {
    double label = 0;
    double weight = 0;
    std::vector<std::size_t> bins; ///< Ascending.
    double score = 0;
    GradientSum gradient;
};

/// Parts the examples with a bin in [first, end) from the rest.
struct TreeSplit {
    std::size_t column = 0;
    std::size_t first = 0;
    std::size_t end = 0;
    double gain = 0;
};

class Booster {
  public:
    /// Each row gives two examples, one from each side, so that the trees learn no bias to either.
    Booster(std::span<const Differences> columns, std::span<const Row> rows) : importances_(columns.size()) {
        for (const Row& row : rows) {
            examples_.push_back({.label = 1, .weight = row.weight});
            examples_.push_back({.label = 0, .weight = row.weight});
        }
        for (const Differences& column : columns) add_bins(column);
    }

    [[nodiscard]] std::vector<double> importances() && {
        for (int tree = 0; tree < tree_count; ++tree) {
            for (TreeExample& example : examples_) {
                const double p = 1 / (1 + std::exp(-example.score));
                example.gradient = {example.weight * (p - example.label), example.weight * p * (1 - p)};
            }
            grow(examples_, 0);
        }
        return std::move(importances_);
    }

  private:
    void add_bins(const Differences& column) {
        std::vector<float> values;
        for (const std::size_t r : column.nonzero)
            append(values, std::array{column.values[r], -column.values[r]});
        sort_unique(values);
        const auto bin_of = [&](float value) {
            return first_bin_.back() +
                   static_cast<std::size_t>(std::ranges::lower_bound(values, value) - values.begin());
        };
        for (const std::size_t r : column.nonzero) {
            examples_[2 * r].bins.push_back(bin_of(column.values[r]));
            examples_[(2 * r) + 1].bins.push_back(bin_of(-column.values[r]));
        }
        first_bin_.push_back(first_bin_.back() + values.size());
    }

    void grow(std::span<TreeExample> node, int depth) {
        GradientSum total;
        for (const TreeExample& example : node) total += example.gradient;
        const TreeSplit split = depth < max_tree_depth ? best_split(node, total) : TreeSplit{};
        if (split.gain == 0) {
            for (TreeExample& example : node) example.score += learning_rate * total.leaf_value();
            return;
        }
        importances_[split.column] += split.gain;
        const auto rest = std::ranges::stable_partition(node, [&](const TreeExample& example) {
            const auto bin = std::ranges::lower_bound(example.bins, split.first);
            return bin != example.bins.end() && *bin < split.end;
        });
        grow(node.first(node.size() - rest.size()), depth + 1);
        grow(node.last(rest.size()), depth + 1);
    }

    /// Its gain is 0 if no split helps.
    [[nodiscard]] TreeSplit best_split(std::span<const TreeExample> node, const GradientSum& total) const {
        std::vector<GradientSum> histogram(first_bin_.back());
        for (const TreeExample& example : node) {
            for (const std::size_t bin : example.bins) histogram[bin] += example.gradient;
        }
        TreeSplit best;
        for (std::size_t c = 0; c < importances_.size(); ++c) {
            const auto consider = [&](const GradientSum& part, std::size_t first, std::size_t end) {
                const GradientSum rest{total.g - part.g, total.h - part.h};
                if (part.h < min_child_weight || rest.h < min_child_weight) return;
                const double gain = part.leaf_gain() + rest.leaf_gain() - total.leaf_gain();
                if (gain > best.gain + min_split_gain) best = {c, first, end, gain};
            };
            GradientSum low;
            for (std::size_t bin = first_bin_[c]; bin < first_bin_[c + 1]; ++bin) {
                low += histogram[bin];
                consider(low, first_bin_[c], bin + 1);
            }
            GradientSum high;
            for (std::size_t end = first_bin_[c + 1]; end > first_bin_[c]; --end) {
                high += histogram[end - 1];
                consider(high, end - 1, first_bin_[c + 1]);
            }
        }
        return best;
    }

    std::vector<TreeExample> examples_;
    std::vector<std::size_t> first_bin_{
        0}; ///< Column c has the bins from first_bin_[c] to first_bin_[c + 1].
    std::vector<double> importances_;
};

} // namespace

std::vector<double> boosted_importances(std::span<const Differences> columns, std::span<const Row> rows) {
    return Booster{columns, rows}.importances();
}

} // namespace chartlore

#include "learn/svm/svm.hpp"

#include "learn/svm/kernels.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <ranges>
#include <utility>

namespace chartlore {
namespace {

/// The method ends by itself. These limits only keep rounding errors from making it loop.
constexpr int max_newton_steps = 200;
constexpr int max_halvings = 30;

/// A smaller relative rise in the objective is put down to rounding.
constexpr double objective_tolerance = 1e-12;

/// A row this close to margin 1 adds next to nothing to the gradient, so it stays active or inactive.
constexpr double margin_tolerance = 1e-8;

/// A column with a value in more than one row of this many is added whole, with vector instructions.
constexpr std::size_t dense_one_in = 8;

void compute_margins(std::span<const Differences* const> columns, std::span<const double> weights,
                     std::span<const double> offsets, std::span<double> margins) {
    thread_local std::vector<kernels::Scaled<float>> dense;
    dense.clear();
    std::fill(std::ranges::copy(offsets, margins.begin()).out, margins.end(), 0);
    for (std::size_t j = 0; j < columns.size(); ++j) {
        const Differences& column = *columns[j];
        const double weight = weights[j];
        if (column.nonzero.size() * dense_one_in > margins.size()) {
            dense.push_back({weight, column.values.data()});
        } else {
            for (const std::uint32_t row : column.nonzero) margins[row] += weight * column.values[row];
        }
    }
    kernels::add_all(margins, dense);
}

/// Those of `value(0)` to `value(size - 1)` that are not 0, gathered in `storage` without a branch.
template <class Value>
std::span<const Entry> nonzero_entries(std::size_t size, Value value, std::vector<Entry>& storage) {
    if (storage.size() < size) storage.resize(size);
    std::size_t count = 0;
    for (std::size_t j = 0; j < size; ++j) {
        const double found = value(j);
        storage[count] = {j, found};
        count += found != 0 ? 1 : 0;
    }
    return std::span{storage}.first(count);
}

double sparse_dot(std::span<const Entry> x, std::span<const double> y) {
    double sum = 0;
    for (const auto& [index, value] : x) sum += value * y[index];
    return sum;
}

void move_halfway(std::span<double> point, std::span<const double> towards) {
    for (std::size_t i = 0; i < point.size(); ++i) point[i] = (point[i] + towards[i]) / 2;
}

} // namespace

Svm::Svm(std::span<const double> costs, std::span<const Differences* const> columns,
         std::span<const double> offsets)
    : costs_{costs}, offsets_{offsets}, margins_(costs.size()), active_(costs.size()) {
    std::ranges::copy(offsets, margins_.begin());
    objective_ = kernels::squared_hinge(margins_, costs);
    for (std::size_t row = 0; row < costs.size(); ++row)
        active_[row] = costs[row] > 0 && margins_[row] < 1 ? 1 : 0;
    for (const Differences* column : columns) append(*column);
    solve_and_flush();
}

void Svm::add(const Differences& column) {
    append(column);
    solve_and_flush();
}

void Svm::remove(std::span<const std::size_t> positions) {
    for (const std::size_t position : positions | std::views::reverse) erase(position);
    solve_and_flush();
}

std::span<const double> Svm::margins_if(std::span<const std::size_t> removed,
                                        const Differences* added) const {
    thread_local Svm copy; // assigning to it reuses its memory
    copy = *this;
    thread_local Differences zeros;
    zeros.values.resize(margins_.size());
    for (const std::size_t position : removed) {
        copy.hold_at_zero(position);
        copy.columns_[position] = &zeros;
    }
    if (added != nullptr) copy.append(*added);
    copy.solve();
    return copy.margins_;
}

void Svm::refresh() {
    inverse_.set_identity();
    std::ranges::fill(newton_point_, 0);
    for (std::size_t row = 0; row < active_.size(); ++row) {
        if (std::exchange(active_[row], 0) != 0) toggle_active(row);
    }
    objective_ = std::numeric_limits<double>::infinity();
    solve_and_flush();
}

// For a new column z with weight 0, and sums over the active rows, let
//
//     g = 2 Σ cᵢ zᵢ (1 − w·dᵢ)      the slope at which f falls along the new weight
//     b = 2 Σ cᵢ zᵢ dᵢ              the new column of H
//     s = 1 + 2 Σ cᵢ zᵢ² − bᵀH⁻¹b   the curvature once the other weights have followed (a Schur complement)
//
// Then f can fall by g² / 2s. s is at least 1, but for rounding.
std::vector<double> Svm::gains(std::span<const Differences* const> columns) const {
    const std::size_t k = size();
    std::vector<std::size_t> slot(active_.size());
    std::exclusive_scan(active_.begin(), active_.end(), slot.begin(), std::size_t{0});
    std::vector<float> rows(static_cast<std::size_t>(std::ranges::count(active_, 1)) * k);
    for (std::size_t j = 0; j < k; ++j) {
        for (const std::uint32_t row : columns_[j]->nonzero) {
            if (is_active(row)) rows[(slot[row] * k) + j] = columns_[j]->values[row];
        }
    }

    std::vector<double> gains;
    std::vector<double> b(k);
    std::vector<double> u;
    std::vector<kernels::Scaled<float>> terms;
    std::vector<Entry> entries;
    for (const Differences* column : columns) {
        double slope = 0;
        double curvature = 1;
        terms.clear();
        for (const auto& [row, value] : weighted_values_of(*column)) {
            slope += value * (1 - margins_[row]);
            curvature += value * column->values[row];
            terms.push_back({value, rows.data() + (slot[row] * k)});
        }
        std::ranges::fill(b, 0);
        kernels::add_all(b, terms);
        inverse_.multiply(nonzero_entries(k, [&](std::size_t j) { return b[j]; }, entries), u);
        gains.push_back(slope * slope / (2 * std::max(curvature - kernels::dot(b, u), 1.0)));
    }
    return gains;
}

// Holding the weight j at zero raises f by wⱼ² / (2 H⁻¹ⱼⱼ).
double Svm::loss_without(std::size_t position) const {
    return weights_[position] * weights_[position] / (2 * inverse_.row(position)[position]);
}

std::span<const Entry> Svm::weighted_values_of(const Differences& column) const {
    thread_local std::vector<Entry> weighted;
    if (weighted.size() < column.nonzero.size()) weighted.resize(column.nonzero.size());
    std::size_t count = 0;
    for (const std::uint32_t row : column.nonzero) {
        weighted[count] = {row, 2 * costs_[row] * column.values[row]};
        count += active_[row];
    }
    return std::span{weighted}.first(count);
}

// The inverse of a bordered matrix. With b and s as above, g taken at w*, and u = (H⁻¹b, −1), H⁻¹ and w* are
// padded with zeros, and then
//
//     H⁻¹ += u uᵀ / s        w* −= u g / s
void Svm::append(const Differences& column) {
    const std::span<const Entry> weighted = weighted_values_of(column);
    const auto weighted_dot = [&](const Differences& other) {
        double sum = 0;
        for (const auto& [row, value] : weighted) sum += value * other.values[row];
        return sum;
    };
    thread_local std::vector<Entry> entries;
    thread_local std::vector<double> u;
    const std::span<const Entry> b =
        nonzero_entries(size(), [&](std::size_t j) { return weighted_dot(*columns_[j]); }, entries);
    inverse_.multiply(b, u);
    double slope = -sparse_dot(b, newton_point_);
    for (const Entry& entry : weighted) slope += entry.value * target_of(entry.index);
    const double curvature = 1 + weighted_dot(column) - sparse_dot(b, u);

    u.push_back(-1);
    columns_.push_back(&column);
    weights_.push_back(0);
    newton_point_.push_back(0);
    inverse_.grow();
    inverse_.add_outer(1 / curvature, u);
    kernels::add_scaled(newton_point_, -slope / curvature, u);
}

// The reverse of `append`. With u the column j of H⁻¹, these leave zeros at j:
//
//     H⁻¹ −= u uᵀ / uⱼ        w* −= u w*ⱼ / uⱼ
void Svm::hold_at_zero(std::size_t position) {
    thread_local std::vector<double> u;
    inverse_.multiply(std::array{Entry{position, 1}}, u);
    kernels::add_scaled(newton_point_, -newton_point_[position] / u[position], u);
    inverse_.add_outer(-1 / u[position], u);
    // The old weights are no longer a point to fall back on.
    objective_ = std::numeric_limits<double>::infinity();
}

void Svm::erase(std::size_t position) {
    hold_at_zero(position);
    inverse_.erase(position);
    const auto offset = static_cast<std::ptrdiff_t>(position);
    columns_.erase(columns_.begin() + offset);
    weights_.erase(weights_.begin() + offset);
    newton_point_.erase(newton_point_.begin() + offset);
}

// The row d adds a d dᵀ to H, where a is 2c if it becomes active and −2c if it ceases to be. With u = H⁻¹d
// and k = a / (1 + a d·u), the Sherman-Morrison formula and recursive least squares give
//
//     H⁻¹ −= k u uᵀ        w* += k (1 − d·w*) u
void Svm::toggle_active(std::size_t row) {
    active_[row] ^= 1U;
    const double a = is_active(row) ? 2 * costs_[row] : -2 * costs_[row];
    thread_local std::vector<Entry> entries;
    thread_local std::vector<double> u;
    const std::span<const Entry> d =
        nonzero_entries(size(), [&](std::size_t j) { return columns_[j]->values[row]; }, entries);
    inverse_.multiply(d, u);
    const double factor = a / (1 + (a * sparse_dot(d, u)));
    kernels::add_scaled(newton_point_, factor * (target_of(row) - sparse_dot(d, newton_point_)), u);
    inverse_.add_outer(-factor, u);
}

bool Svm::update_active_rows() {
    thread_local std::vector<std::size_t> changed;
    kernels::find_misplaced(margins_, costs_, active_, margin_tolerance, changed);
    // Rows come in before any go, since taking a row from a fuller matrix loses fewer digits.
    std::size_t leaving = 0;
    for (const std::size_t row : changed) {
        if (is_active(row)) {
            changed[leaving++] = row;
        } else {
            toggle_active(row);
        }
    }
    for (const std::size_t row : std::span{changed}.first(leaving)) toggle_active(row);
    return !changed.empty();
}

// Whole steps can cycle for ever, so one that goes uphill is halved until it does not.
int Svm::take_newton_step() {
    thread_local std::vector<double> weights;
    thread_local std::vector<double> margins;
    const auto objective_there = [&] {
        return (kernels::dot(weights, weights) / 2) + kernels::squared_hinge(margins, costs_);
    };
    weights = newton_point_;
    margins.resize(margins_.size());
    compute_margins(columns_, weights, offsets_, margins);
    double objective = objective_there();
    int halvings = 0;
    for (; objective > objective_ * (1 + objective_tolerance) && halvings < max_halvings; ++halvings) {
        move_halfway(weights, weights_);
        move_halfway(margins, margins_);
        objective = objective_there();
    }
    weights_.swap(weights);
    margins_.swap(margins);
    objective_ = objective;
    return halvings;
}

void Svm::solve() {
    for (int step = 0; step < max_newton_steps; ++step) {
        const int halvings = take_newton_step();
        if (!update_active_rows() && (halvings == 0 || halvings == max_halvings)) return;
    }
}

void Svm::solve_and_flush() {
    solve();
    inverse_.flush();
}

} // namespace chartlore

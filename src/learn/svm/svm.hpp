#pragma once

#include "learn/mine/training.hpp"
#include "learn/svm/inverse.hpp"

#include <span>
#include <vector>

namespace chartlore {

/// A linear ranking SVM without intercept, built to be changed a column at a time. It minimises
///
///     f(w) = ½ |w|² + Σᵢ cᵢ max(0, 1 − w·dᵢ)²
///
/// where dᵢ is row i of the columns and cᵢ its cost: C times its weight, or 0 to leave it out. That is
/// the problem of scikit-learn's LinearSVC, and w·dᵢ, the row's margin, is positive if it is ranked rightly.
/// A row may have an offset oᵢ, which is added to its margin. With oᵢ the margin under some earlier weights,
/// w is the change to those. The formulas here leave it out: read 1 − oᵢ for 1.
///
/// The method is finite Newton (Keerthi and DeCoste, JMLR 6, 2005). A row is active if its margin is below 1.
/// While the active rows A stay the same, f is a quadratic with
///
///     Hessian   H  = I + 2 Σ_A cᵢ dᵢ dᵢᵀ
///     minimum   w* = H⁻¹ 2 Σ_A cᵢ dᵢ
///
/// A step moves w to w* and then updates A. If A has not changed, w is the exact optimum. A row or a column
/// that comes or goes changes H⁻¹ by rank one and w* by one vector, so nothing is ever factorised. Those
/// updates are reviewed by Hager (SIAM Review 31, 1989).
class Svm {
  public:
    Svm() = default;

    /// Solves for `columns`. They, any added later, `costs` and `offsets` must outlive the solver and its
    /// copies.
    explicit Svm(std::span<const double> costs, std::span<const Differences* const> columns = {},
                 std::span<const double> offsets = {});

    /// Appends a column and solves again.
    void add(const Differences& column);

    /// Removes the columns at the ascending `positions` and solves again. The rest keep their order.
    void remove(std::span<const std::size_t> positions);

    /// The margins that it would have without the columns at the ascending `removed`, and with `added`
    /// unless that is null. They last until this thread's next call.
    [[nodiscard]] std::span<const double> margins_if(std::span<const std::size_t> removed,
                                                     const Differences* added) const;

    /// Builds H⁻¹ afresh and solves again, which clears the rounding errors of past changes.
    void refresh();

    [[nodiscard]] std::size_t size() const { return columns_.size(); }
    [[nodiscard]] std::span<const double> weights() const { return weights_; }
    [[nodiscard]] std::span<const double> costs() const { return costs_; }
    [[nodiscard]] double objective() const { return objective_; }

    /// Of all rows, those left out included.
    [[nodiscard]] std::span<const double> margins() const { return margins_; }

    [[nodiscard]] bool is_active(std::size_t row) const { return active_[row] != 0; }

    /// How far the objective would fall with each of `columns` added, if the same rows stayed active.
    [[nodiscard]] std::vector<double> gains(std::span<const Differences* const> columns) const;

    /// How far it would rise without the column at `position`, if the same rows stayed active.
    [[nodiscard]] double loss_without(std::size_t position) const;

  private:
    /// 2 cᵢ zᵢ for the active rows of a column z. It lasts until this thread's next call.
    [[nodiscard]] std::span<const Entry> weighted_values_of(const Differences& column) const;

    [[nodiscard]] double target_of(std::size_t row) const { return offsets_.empty() ? 1 : 1 - offsets_[row]; }

    // These keep H⁻¹ and w* up to date, and leave w to `solve`.
    void append(const Differences& column);
    void hold_at_zero(std::size_t position);
    void erase(std::size_t position);
    void toggle_active(std::size_t row);

    /// Returns whether any row came or went.
    bool update_active_rows();

    /// Moves towards w*, and returns how often it had to halve the step.
    int take_newton_step();

    void solve();
    void solve_and_flush();

    std::span<const double> costs_;
    std::span<const double> offsets_; ///< May be empty, for zeros.
    std::vector<const Differences*> columns_;
    std::vector<double> weights_;
    std::vector<double> margins_;
    double objective_ = 0;

    std::vector<std::uint8_t> active_;
    InverseHessian inverse_;           ///< H⁻¹, which is flushed between calls.
    std::vector<double> newton_point_; ///< w*
};

/// 1 for a rightly ranked row, 0 for a wrongly ranked one, and a half for a tie.
[[nodiscard]] inline double credit_for(double margin) {
    constexpr double rounding = 1e-7; // a smaller margin is within the solver's error
    return (static_cast<double>(margin > rounding) + static_cast<double>(margin >= -rounding)) / 2;
}

} // namespace chartlore

#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace chartlore {

/// One value of a sparse vector.
struct Entry {
    std::size_t index = 0;
    double value = 0;
};

/// A symmetric matrix that changes by rank one. It is held as
///
///     M + Σₖ aₖ uₖ uₖᵀ
///
/// where M is written out and the sum is of pending changes. Adding a change into M costs size², but a
/// pending one costs only size in each product. So changes wait until there are `size` of them or `flush` is
/// called, and a trial that is thrown away never pays for them. Nor does it pay for M, which copies share.
class InverseHessian {
  public:
    [[nodiscard]] std::size_t size() const { return size_; }

    /// The matrix must be flushed.
    [[nodiscard]] std::span<const double> row(std::size_t i) const {
        return std::span{*cells_}.subspan(i * stride_, size_);
    }

    /// product = matrix × x
    void multiply(std::span<const Entry> x, std::vector<double>& product) const;

    /// matrix += factor × u uᵀ
    void add_outer(double factor, std::span<const double> u);

    /// Adds the pending changes into M.
    void flush();

    /// Adds a last row and column of zeros.
    void grow();

    /// Removes a row and its column.
    void erase(std::size_t i);

    void set_identity();

  private:
    using Cells = std::vector<double>;

    std::size_t size_ = 0;
    std::size_t stride_ = 0; ///< Between the starts of rows, in both `cells_` and `pending_`.
    std::shared_ptr<const Cells> cells_ = std::make_shared<Cells>(); ///< M
    std::vector<double> pending_;                                    ///< Each uₖ.
    std::vector<double> factors_;                                    ///< Each aₖ.
};

} // namespace chartlore

#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace chartlore {

/// One value of a sparse vector.
struct Entry {
    std::size_t index = 0;
    double value = 0;
};

/// A symmetric matrix that changes by rank one: the inverse of an SVM's Hessian. Writing a change
/// out costs size², but carrying it beside the matrix costs only size for each product. So
/// changes wait until they are many or `settle` is called, and a trial that is thrown away never pays.
class Inverse {
  public:
    [[nodiscard]] std::size_t size() const { return size_; }

    /// The matrix must be settled.
    [[nodiscard]] std::span<const double> row(std::size_t i) const {
        return std::span{cells_}.subspan(i * stride_, size_);
    }

    /// product = matrix × x
    void multiply(std::span<const Entry> x, std::vector<double>& product) const;

    /// matrix += factor × u uᵀ
    void add_outer(double factor, std::span<const double> u);

    void settle();

    /// Adds a last row and column of zeros.
    void grow();

    /// Removes a row and its column.
    void erase(std::size_t i);

    void set_identity();

  private:
    std::size_t size_ = 0;
    std::size_t stride_ = 0; ///< Between the starts of rows, in both `cells_` and `waiting_`.
    std::vector<double> cells_;
    std::vector<double> waiting_; ///< The u of each change that is not yet in `cells_`.
    std::vector<double> factors_;
};

} // namespace chartlore

#include "learn/svm/inverse.hpp"

#include "learn/svm/kernels.hpp"

#include <algorithm>
#include <array>

namespace chartlore {
namespace {

/// The dot products uₖ·x are summed this many at a time, since one alone would wait on its own additions.
constexpr std::size_t dots_at_once = 4;

/// Rows grow by the smallest block of `kernels::add_all`, so that a product has no remainder to add singly.
constexpr std::size_t stride_step = 8;

} // namespace

void InverseHessian::multiply(std::span<const Entry> x, std::vector<double>& product) const {
    thread_local std::vector<kernels::Scaled<double>> terms;
    terms.clear();
    for (const auto& [index, value] : x) terms.push_back({value, row(index).data()});
    for (std::size_t first = 0; first < factors_.size(); first += dots_at_once) {
        const std::size_t count = std::min(dots_at_once, factors_.size() - first);
        std::array<const double*, dots_at_once> u{};
        for (std::size_t c = 0; c < dots_at_once; ++c)
            u[c] = &pending_[(first + std::min(c, count - 1)) * stride_];
        std::array<double, dots_at_once> dots{};
        for (const auto& [index, value] : x) {
            for (std::size_t c = 0; c < dots_at_once; ++c) dots[c] += value * u[c][index];
        }
        for (std::size_t c = 0; c < count; ++c) terms.push_back({factors_[first + c] * dots[c], u[c]});
    }
    product.assign(stride_, 0);
    kernels::add_all(product, terms);
    product.resize(size_);
}

void InverseHessian::add_outer(double factor, std::span<const double> u) {
    if (factors_.size() >= size_) flush();
    factors_.push_back(factor);
    pending_.insert(pending_.end(), u.begin(), u.end());
    pending_.resize(factors_.size() * stride_);
}

void InverseHessian::flush() {
    if (factors_.empty()) return;
    Cells cells = *cells_;
    std::vector<kernels::Scaled<double>> terms(factors_.size());
    for (std::size_t i = 0; i < size_; ++i) {
        for (std::size_t c = 0; c < terms.size(); ++c)
            terms[c] = {factors_[c] * pending_[(c * stride_) + i], &pending_[c * stride_]};
        kernels::add_all(std::span{cells}.subspan(i * stride_, size_), terms);
    }
    cells_ = std::make_shared<Cells>(std::move(cells));
    factors_.clear();
    pending_.clear();
}

void InverseHessian::grow() {
    if (size_ == stride_) {
        flush();
        const std::size_t stride = stride_ + stride_step;
        Cells cells(stride * stride);
        for (std::size_t i = 0; i < size_; ++i) std::ranges::copy(row(i), &cells[i * stride]);
        cells_ = std::make_shared<Cells>(std::move(cells));
        stride_ = stride;
    }
    ++size_; // all that lies beyond the size is kept at zero
}

void InverseHessian::erase(std::size_t i) {
    flush();
    Cells cells(stride_ * stride_);
    for (std::size_t r = 0; r + 1 < size_; ++r) {
        const std::span<const double> old = row(r < i ? r : r + 1);
        std::ranges::copy(old.subspan(i + 1), std::ranges::copy(old.first(i), &cells[r * stride_]).out);
    }
    cells_ = std::make_shared<Cells>(std::move(cells));
    --size_;
}

void InverseHessian::set_identity() {
    factors_.clear();
    pending_.clear();
    Cells cells(stride_ * stride_);
    for (std::size_t i = 0; i < size_; ++i) cells[(i * stride_) + i] = 1;
    cells_ = std::make_shared<Cells>(std::move(cells));
}

} // namespace chartlore

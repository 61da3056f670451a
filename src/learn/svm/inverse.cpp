#include "learn/svm/inverse.hpp"

#include "learn/svm/kernels.hpp"

#include <algorithm>
#include <array>

namespace chartlore {

void Inverse::multiply(std::span<const Entry> x, std::vector<double>& product) const {
    thread_local std::vector<kernels::Scaled<double>> terms;
    terms.clear();
    for (const auto& [index, value] : x) terms.push_back({value, &cells_[index * stride_]});
    // Four overlaps at a time, since one alone would wait on its own additions.
    for (std::size_t first = 0; first < factors_.size(); first += 4) {
        const std::size_t count = std::min<std::size_t>(4, factors_.size() - first);
        std::array<const double*, 4> u{};
        for (std::size_t c = 0; c < 4; ++c) u[c] = &waiting_[(first + std::min(c, count - 1)) * stride_];
        std::array<double, 4> overlaps{};
        for (const auto& [index, value] : x) {
            for (std::size_t c = 0; c < 4; ++c) overlaps[c] += value * u[c][index];
        }
        for (std::size_t c = 0; c < count; ++c) terms.push_back({factors_[first + c] * overlaps[c], u[c]});
    }
    product.assign(stride_, 0);
    kernels::add_all(product, terms);
    product.resize(size_);
}

void Inverse::add_outer(double factor, std::span<const double> u) {
    if (factors_.size() >= size_) settle();
    factors_.push_back(factor);
    waiting_.insert(waiting_.end(), u.begin(), u.end());
    waiting_.resize(factors_.size() * stride_);
}

void Inverse::settle() {
    std::vector<kernels::Scaled<double>> terms(factors_.size());
    for (std::size_t i = 0; i < size_ && !terms.empty(); ++i) {
        for (std::size_t c = 0; c < terms.size(); ++c)
            terms[c] = {factors_[c] * waiting_[(c * stride_) + i], &waiting_[c * stride_]};
        kernels::add_all(std::span{cells_}.subspan(i * stride_, size_), terms);
    }
    factors_.clear();
    waiting_.clear();
}

void Inverse::grow() {
    if (size_ == stride_) {
        settle();
        const std::size_t stride = stride_ + 8;
        std::vector<double> cells(stride * stride);
        for (std::size_t i = 0; i < size_; ++i) std::ranges::copy(row(i), &cells[i * stride]);
        cells_ = std::move(cells);
        stride_ = stride;
    }
    ++size_; // all that lies beyond the size is kept at zero
}

void Inverse::erase(std::size_t i) {
    const auto close_gap = [&](std::span<double> line, std::size_t width) {
        std::fill(std::shift_left(line.begin() + static_cast<std::ptrdiff_t>(i * width), line.end(),
                                  static_cast<std::ptrdiff_t>(width)),
                  line.end(), 0);
    };
    for (std::size_t r = 0; r < size_; ++r) close_gap(std::span{cells_}.subspan(r * stride_, size_), 1);
    for (std::size_t c = 0; c < factors_.size(); ++c)
        close_gap(std::span{waiting_}.subspan(c * stride_, size_), 1);
    close_gap(std::span{cells_}.first(size_ * stride_), stride_);
    --size_;
}

void Inverse::set_identity() {
    factors_.clear();
    waiting_.clear();
    std::ranges::fill(cells_, 0);
    for (std::size_t i = 0; i < size_; ++i) cells_[(i * stride_) + i] = 1;
}

} // namespace chartlore

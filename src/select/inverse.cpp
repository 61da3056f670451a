#include "select/inverse.hpp"

#include "select/kernels.hpp"

#include <algorithm>

namespace chartlore {

void Inverse::multiply(std::span<const Entry> x, std::vector<double>& product) const {
    thread_local std::vector<kernels::Scaled<double>> terms;
    terms.clear();
    for (const auto& [index, value] : x) terms.push_back({value, &cells_[index * stride_]});
    product.assign(stride_, 0); // first x itself, at full length, since a dense product is the quicker one
    for (const auto& [index, value] : x) product[index] = value;
    for (std::size_t c = 0; c < factors_.size(); ++c) {
        const std::span<const double> u = std::span{waiting_}.subspan(c * stride_, stride_);
        terms.push_back({factors_[c] * kernels::dot(u, product), u.data()});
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

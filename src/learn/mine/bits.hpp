#pragma once

#include "support/random.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace chartlore {

/// A set of the numbers below a fixed size.
class Bits {
  public:
    static constexpr std::size_t word_size = 64;

    Bits() = default;

    explicit Bits(std::size_t size, bool full = false)
        : words_((size + word_size - 1) / word_size, full ? ~0ULL : 0) {
        if (full && size % word_size != 0) words_.back() >>= word_size - (size % word_size);
    }

    /// Threads may call this at once for numbers in different words.
    void insert(std::size_t i) { words_[i / word_size] |= 1ULL << (i % word_size); }

    [[nodiscard]] bool contains(std::size_t i) const {
        return ((words_[i / word_size] >> (i % word_size)) & 1U) != 0;
    }

    /// Keeps the members that are in `other`, or, if `inverted`, those that are not.
    void intersect(const Bits& other, bool inverted) {
        const std::uint64_t flip = inverted ? ~0ULL : 0;
        for (std::size_t w = 0; w < words_.size(); ++w) words_[w] &= other.words_[w] ^ flip;
    }

    [[nodiscard]] bool empty() const {
        return std::ranges::all_of(words_, [](std::uint64_t word) { return word == 0; });
    }

    /// The least member from `start` on, or SIZE_MAX.
    [[nodiscard]] std::size_t next(std::size_t start) const {
        for (std::size_t w = start / word_size; w < words_.size(); ++w) {
            const std::uint64_t word =
                w == start / word_size ? words_[w] & (~0ULL << (start % word_size)) : words_[w];
            if (word != 0) return (w * word_size) + static_cast<std::size_t>(std::countr_zero(word));
        }
        return SIZE_MAX;
    }

    [[nodiscard]] std::size_t count() const {
        std::size_t members = 0;
        for (const std::uint64_t word : words_) members += static_cast<std::size_t>(std::popcount(word));
        return members;
    }

    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t hash = 0;
        for (std::size_t w = 0; w < words_.size(); ++w) hash += mix(w, words_[w]);
        return hash;
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t w = 0; w < words_.size(); ++w) {
            for (std::uint64_t word = words_[w]; word != 0; word &= word - 1) {
                visit((w * word_size) + static_cast<std::size_t>(std::countr_zero(word)));
            }
        }
    }

    bool operator==(const Bits&) const = default;

  private:
    std::vector<std::uint64_t> words_;
};

} // namespace chartlore

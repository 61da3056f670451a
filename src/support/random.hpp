#pragma once

#include "support/sequence.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

// Hashes and draws that are the same on every platform, which the standard library's are not.
namespace chartlore {

/// Folds `value` into `hash`, with the SplitMix64 finaliser. Order matters.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    std::uint64_t x = (hash * 0xD1342543DE82EF95U) + value + 0x9E3779B97F4A7C15U;
    x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27U)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31U);
}

[[nodiscard]] constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = text.size();
    for (const char c : text) hash = mix(hash, static_cast<unsigned char>(c));
    return hash;
}

class Random {
  public:
    explicit Random(std::uint64_t seed) : seed_{mix(0, seed)} {}

    /// Uniform in [0, bound).
    std::size_t below(std::size_t bound) { return next() % bound; }

    /// Uniform in [0, 1).
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
    }

  private:
    std::uint64_t next() { return mix(seed_, draws_++); }

    std::uint64_t seed_;
    std::uint64_t draws_ = 0;
};

/// `count` positions below `size`, in order. At random, since rows at even steps fall in with a table's
/// order.
[[nodiscard]] inline std::vector<std::size_t> sample_of(std::size_t size, std::size_t count) {
    std::vector<std::size_t> sample = indices(size);
    Random{0}.shuffle(sample);
    sample.resize(std::min(count, size));
    std::ranges::sort(sample);
    return sample;
}

} // namespace chartlore

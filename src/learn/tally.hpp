#pragma once

#include <cstddef>
#include <optional>

namespace chartlore {

/// Weighted credit for the pairs scored so far.
struct Tally {
    double credit = 0;
    double weight = 0;
    std::size_t pairs = 0;

    void add(double pair_credit, double pair_weight) {
        credit += pair_credit * pair_weight;
        weight += pair_weight;
        ++pairs;
    }

    Tally& operator+=(const Tally& other) {
        credit += other.credit;
        weight += other.weight;
        pairs += other.pairs;
        return *this;
    }

    /// None if no pair has weight.
    [[nodiscard]] std::optional<double> accuracy() const {
        return weight > 0 ? std::optional{credit / weight} : std::nullopt;
    }
};

} // namespace chartlore

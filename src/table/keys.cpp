#include "table/keys.hpp"

#include "support/random.hpp"
#include "support/sequence.hpp"

#include <bit>
#include <cmath>

namespace chartlore {

bool is_key(std::span<const Column* const> columns) {
    const std::size_t rows = columns.front()->values.size();
    // Most sets that are no key show it in their first rows.
    for (const std::size_t count : {std::min<std::size_t>(rows, 10'000), rows}) {
        std::vector<std::uint64_t> hashes(count);
        for (const Column* column : columns) {
            for (std::size_t row = 0; row < count; ++row) {
                const double value = column->values[row];
                hashes[row] =
                    mix(hashes[row], std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value + 0.0));
            }
        }
        sort_unique(hashes);
        if (hashes.size() < count) return false;
    }
    return true;
}

bool has_full_row(std::span<const Column* const> columns) {
    const Values& first = columns.front()->values;
    return std::ranges::any_of(std::views::iota(std::size_t{0}, first.stored().size()), [&](std::size_t i) {
        const auto lacks_it = [&](const Column* column) {
            return std::isnan(column->values[first.row_of(i)]);
        };
        return std::ranges::none_of(columns, lacks_it);
    });
}

std::vector<std::vector<std::size_t>> minimal_keys(std::span<const Column* const> columns) {
    std::vector<unsigned> found;
    std::vector<std::vector<std::size_t>> keys;
    for (unsigned set = 1; set < (1U << columns.size()); ++set) { // every subset comes before its supersets
        if (std::popcount(set) > 4 ||
            std::ranges::any_of(found, [&](unsigned key) { return (key & set) == key; }))
            continue;
        std::vector<std::size_t> members = indices(columns.size());
        std::erase_if(members, [&](std::size_t c) { return ((set >> c) & 1U) == 0; });
        if (!is_key(mapped(members, [&](std::size_t c) { return columns[c]; }))) continue;
        found.push_back(set);
        keys.push_back(members);
    }
    return keys;
}

} // namespace chartlore

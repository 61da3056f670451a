#include "table/keys.hpp"

#include "support/json.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "table/roles.hpp"

#include <bit>
#include <cmath>

namespace chartlore {

bool is_key(std::span<const Column* const> columns) {
    const std::size_t rows = columns.front()->values.size();
    // Most sets that are no key show it in their first rows.
    for (const std::size_t count : {std::min<std::size_t>(rows, 10'000), rows}) {
        std::vector<std::uint64_t> hashes(count);
        for (const Column* column : columns) {
            for (std::size_t row = 0; row < count; ++row)
                hashes[row] = mix(hashes[row], hash_of_cell(column->values[row]));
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

std::vector<const Column*> row_key(const Table& table, std::span<const Json> fields) {
    constexpr std::size_t most_candidates = 10; // since every set of four may be tried
    std::vector<std::size_t> candidates = indices(fields.size());
    std::erase_if(candidates, [&](std::size_t c) {
        const Role role = role_named(fields[c]["role"].get<std::string>());
        const bool is_coordinate = role == Role::longitude || role == Role::latitude;
        return is_quantity(role) || is_coordinate || table.columns[c].guess == Guess::row_index ||
               fields[c]["unique"] < 2;
    });
    candidates.resize(std::min(candidates.size(), most_candidates));
    for (int size = 1; size <= 4; ++size) {
        for (unsigned set = 1; set < (1U << candidates.size()); ++set) {
            if (std::popcount(set) != size) continue;
            std::vector<const Column*> members;
            double room = 1;
            for (std::size_t c = 0; c < candidates.size(); ++c) {
                if (((set >> c) & 1U) == 0) continue;
                members.push_back(&table.columns[candidates[c]]);
                room *= fields[candidates[c]]["unique"].get<double>();
            }
            if (room >= static_cast<double>(table.rows) && is_key(members)) return members;
        }
    }
    return {};
}

} // namespace chartlore

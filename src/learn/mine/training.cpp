#include "learn/mine/training.hpp"

#include "support/random.hpp"
#include "support/sequence.hpp"

#include <bit>

namespace chartlore {

std::size_t Training::groups() const {
    std::vector<std::uint64_t> ids = mapped(judged_rows(), &Row::group);
    sort_unique(ids);
    return ids.size();
}

Differences column_of(std::span<const int> counts, std::span<const Row> rows) {
    Differences column{std::vector<float>(rows.size()), {}};
    thread_local std::vector<std::uint32_t> nonzero;
    nonzero.resize(rows.size());
    std::size_t found = 0;
    for (std::uint32_t r = 0; r < rows.size(); ++r) {
        const int difference = counts[rows[r].worse] - counts[rows[r].better];
        column.values[r] = static_cast<float>(difference);
        nonzero[found] = r; // written always and kept sometimes, which spares a branch
        found += difference != 0 ? 1 : 0;
    }
    column.nonzero.assign(nonzero.begin(), nonzero.begin() + static_cast<std::ptrdiff_t>(found));
    return column;
}

std::uint64_t signature_of(const Differences& column) {
    if (column.nonzero.empty()) return 0;
    const float first = column.values[column.nonzero.front()];
    std::uint64_t signature = 0;
    for (const std::uint32_t r : column.nonzero)
        signature += mix(r, std::bit_cast<std::uint32_t>(column.values[r] / first));
    return signature;
}

std::vector<std::size_t> evenly_spaced(std::size_t total, std::size_t count) {
    if (total <= count) return indices(total);
    return mapped(indices(count), [&](std::size_t i) { return i * total / count; });
}

} // namespace chartlore

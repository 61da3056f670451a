#include "table/groups.hpp"

#include "support/random.hpp"
#include "table/keys.hpp"

#include <numeric>
#include <unordered_map>

namespace chartlore {
namespace {

double summary_of(std::vector<double>& values, std::string_view aggregate) {
    if (values.empty()) return missing_value;
    if (aggregate == "min") return std::ranges::min(values);
    if (aggregate == "max") return std::ranges::max(values);
    if (aggregate == "median") {
        std::ranges::sort(values);
        return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
    }
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    return aggregate == "sum" ? sum : sum / static_cast<double>(values.size());
}

} // namespace

std::vector<RowGroup> summarised(std::span<const Column* const> by, const Column* measure,
                                 std::string_view aggregate) {
    std::vector<RowGroup> groups;
    std::vector<std::vector<double>> values;
    std::unordered_map<std::uint64_t, std::size_t> positions;
    for (std::size_t row = 0; row < (by.empty() ? measure : by.front())->values.size(); ++row) {
        std::uint64_t hash = 0;
        for (const Column* column : by) hash = mix(hash, hash_of_cell(column->values[row]));
        const auto [entry, is_new] = positions.try_emplace(hash, groups.size());
        if (is_new) groups.push_back({row});
        values.resize(groups.size());
        const double value = measure == nullptr ? 1 : measure->values[row];
        if (!std::isnan(value)) values[entry->second].push_back(value);
    }
    for (std::size_t g = 0; g < groups.size(); ++g)
        groups[g].value = summary_of(values[g], measure == nullptr ? "sum" : aggregate);
    return groups;
}

} // namespace chartlore

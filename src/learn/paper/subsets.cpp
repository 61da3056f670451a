#include "learn/paper/subsets.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace chartlore {

std::vector<std::vector<std::size_t>> random_subsets(std::vector<std::size_t> items, std::size_t size,
                                                     std::size_t limit, Random& random) {
    if (size > items.size()) return {};
    double total = 1;
    for (std::size_t i = 0; i < size; ++i)
        total *= static_cast<double>(items.size() - i) / static_cast<double>(i + 1);
    const auto wanted = static_cast<std::size_t>(std::min(std::round(total), static_cast<double>(limit)));

    // Drawing until all have turned up takes n log n draws, which is nothing beside their trials.
    std::set<std::vector<std::size_t>> seen;
    std::vector<std::vector<std::size_t>> subsets;
    while (subsets.size() < wanted) {
        for (std::size_t i = 0; i < size; ++i) std::swap(items[i], items[i + random.below(items.size() - i)]);
        std::vector<std::size_t> subset{items.begin(), items.begin() + static_cast<std::ptrdiff_t>(size)};
        std::ranges::sort(subset);
        if (seen.insert(subset).second) subsets.push_back(std::move(subset));
    }
    return subsets;
}

} // namespace chartlore

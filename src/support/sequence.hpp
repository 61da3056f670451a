#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <ranges>
#include <type_traits>
#include <vector>

namespace chartlore {

/// 0, 1, ..., count - 1.
[[nodiscard]] inline std::vector<std::size_t> indices(std::size_t count) {
    std::vector<std::size_t> all(count);
    std::iota(all.begin(), all.end(), std::size_t{0});
    return all;
}

/// `function` of each item, in order.
template <std::ranges::range Range, class Function>
[[nodiscard]] auto mapped(const Range& items, Function function) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Function, decltype(*items.begin())>>> results;
    results.reserve(std::ranges::size(items));
    for (const auto& item : items) results.push_back(std::invoke(function, item));
    return results;
}

template <class T>
[[nodiscard]] std::vector<const T*> addresses_of(const std::vector<T>& items) {
    return mapped(items, [](const T& item) { return &item; });
}

template <class T>
void sort_unique(std::vector<T>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

template <std::ranges::range Range, class T>
[[nodiscard]] bool contains(const Range& items, const T& item) {
    return std::ranges::find(items, item) != items.end();
}

template <class T, std::ranges::range Range>
void append(std::vector<T>& items, const Range& more) {
    items.insert(items.end(), more.begin(), more.end());
}

} // namespace chartlore

#pragma once

#include <cstddef>
#include <functional>
#include <type_traits>
#include <vector>

namespace chartlore {

/// Calls `body(0)` to `body(count - 1)` on all threads. If several calls throw, the exception of
/// the lowest index is the one passed on, so that errors do not depend on timing.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

/// `function(0)` to `function(count - 1)`, computed on all threads.
template <class Function>
[[nodiscard]] auto parallel_map(std::size_t count, Function function) {
    using Value = std::invoke_result_t<Function, std::size_t>;
    static_assert(!std::is_same_v<Value, bool>, "threads cannot share a std::vector<bool>");
    std::vector<Value> results(count);
    parallel_for(count, [&](std::size_t i) { results[i] = function(i); });
    return results;
}

/// Runs `work` with at most `threads` threads, or one for each core if that is 0.
void with_threads(std::size_t threads, const std::function<void()>& work);

[[nodiscard]] std::size_t thread_count();

} // namespace chartlore

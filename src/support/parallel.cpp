#include "support/parallel.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

namespace chartlore {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
    std::mutex mutex;
    std::atomic<std::size_t> first_failed = count;
    std::exception_ptr failure;
    const auto attempt = [&](std::size_t i) {
        if (i > first_failed) return;
        try {
            body(i);
        } catch (...) {
            const std::scoped_lock lock{mutex};
            if (i > first_failed) return;
            first_failed = i;
            failure = std::current_exception();
        }
    };
    tbb::parallel_for(std::size_t{0}, count, attempt);
    if (failure) std::rethrow_exception(failure);
}

void with_threads(std::size_t threads, const std::function<void()>& work) {
    if (threads == 0) {
        work();
        return;
    }
    const auto cores = static_cast<std::size_t>(tbb::info::default_concurrency());
    tbb::task_arena{static_cast<int>(std::min(threads, cores))}.execute(work);
}

std::size_t thread_count() { return static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()); }

} // namespace chartlore

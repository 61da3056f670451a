#pragma once

#include "support/time_limit.hpp"

#include <clingo.hh>

#include <chrono>
#include <future>
#include <thread>

// Someone else's rules may ground or search without end.
namespace chartlore::asp {

[[noreturn]] void fail_for_time();

/// Runs `job`, and throws InputError if it passes the time limit. Nothing can stop clingo in the middle of
/// a rule, so the job runs on a thread that can be left behind, and must own all that it uses.
template <class Job>
[[nodiscard]] auto within_time_limit(Job job) {
    const std::chrono::duration<double> limit = time_limit(); // which may throw, so before there is a thread
    std::packaged_task<std::invoke_result_t<Job>()> task{std::move(job)};
    auto result = task.get_future();
    std::thread worker{std::move(task)};
    const bool is_late = result.wait_for(limit) == std::future_status::timeout;
    is_late ? worker.detach() : worker.join();
    if (is_late) fail_for_time();
    return result.get();
}

/// Stops a grounding that grows past all measure or outlasts the time limit, and such a search.
class Watchdog : public Clingo::GroundProgramObserver {
  public:
    /// The program may ground in proportion to the number of `facts`. `control` must not outlive this.
    void watch(Clingo::Control& control, std::size_t facts);

    /// Calls `take` on each answer, from the thread that searches.
    void solve(Clingo::Control& control, const std::function<void(const Clingo::Model&)>& take) const;

    void rule(bool choice, Clingo::AtomSpan head, Clingo::LiteralSpan body) override;
    void weight_rule(bool choice, Clingo::AtomSpan head, Clingo::weight_t bound,
                     Clingo::WeightedLiteralSpan body) override;

  private:
    [[nodiscard]] double seconds_left() const;
    void count_statement();

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::duration<double> limit_ = time_limit();
    std::size_t rules_left_ = 0;
};

} // namespace chartlore::asp

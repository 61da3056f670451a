#include "asp/limit.hpp"

#include "support/error.hpp"

#include <fmt/format.h>

namespace chartlore::asp {
namespace {

constexpr std::size_t most_ground_rules = 2'000'000;
constexpr std::size_t more_for_each_fact = 50;

} // namespace

std::chrono::duration<double> time_limit() {
    const char* stated = std::getenv("CHARTLORE_TIME_LIMIT");
    const double seconds = stated == nullptr ? 60 : std::strtod(stated, nullptr);
    if (seconds > 0 && seconds < 1e9) return std::chrono::duration<double>{seconds};
    throw InputError{"CHARTLORE_TIME_LIMIT is no number of seconds", "set it to one above 0, or unset it"};
}

void fail_for_time() {
    throw InputError{
        fmt::format("clingo took more than {} seconds, which is the limit", time_limit().count()),
        "simplify the rules or the request, or set CHARTLORE_TIME_LIMIT to more"};
}

void Watchdog::watch(Clingo::Control& control, std::size_t facts) {
    rules_left_ = most_ground_rules + (more_for_each_fact * facts);
    control.register_observer(*this);
}

void Watchdog::solve(Clingo::Control& control, const std::function<void(const Clingo::Model&)>& take) const {
    Clingo::SolveHandle handle =
        control.solve(Clingo::LiteralSpan{}, nullptr, /*asynchronous=*/true, /*yield=*/true);
    while (true) {
        handle.resume();
        if (seconds_left() <= 0 || !handle.wait(seconds_left())) {
            handle.cancel();
            fail_for_time();
        }
        const Clingo::Model& model = handle.model();
        if (!model) return;
        take(model);
    }
}

void Watchdog::rule(bool /*choice*/, Clingo::AtomSpan /*head*/, Clingo::LiteralSpan /*body*/) {
    if (--rules_left_ == 0) {
        throw InputError{
            fmt::format(
                "the rules ground to more than {} statements and {} for each fact, which is the limit",
                fmt::group_digits(most_ground_rules), more_for_each_fact),
            "look for a wide interval or a recursion without end"};
    }
    if (rules_left_ % 4096 == 0 && seconds_left() <= 0) fail_for_time();
}

double Watchdog::seconds_left() const {
    return (limit_ - (std::chrono::steady_clock::now() - start_)).count();
}

} // namespace chartlore::asp

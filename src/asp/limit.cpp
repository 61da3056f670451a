#include "asp/limit.hpp"

#include "chartlore/error.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace chartlore::asp {
namespace {

constexpr std::size_t most_ground_rules = 2'000'000;
constexpr std::size_t more_for_each_fact = 50;

} // namespace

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
    struct Taker final : Clingo::SolveEventHandler {
        explicit Taker(const std::function<void(const Clingo::Model&)>& function) : take{&function} {}
        bool on_model(Clingo::Model& model) override {
            (*take)(model);
            return true;
        }
        const std::function<void(const Clingo::Model&)>* take;
    } taker{take};
    Clingo::SolveHandle handle =
        control.solve(Clingo::LiteralSpan{}, &taker, /*asynchronous=*/true, /*yield=*/false);
    // `wait` also returns false if its thread is woken early, so only the clock can say that time is up.
    for (bool is_done = false; !is_done;) {
        const double seconds = seconds_left();
        if (seconds <= 0) fail_for_time(); // the handle stops the search as it goes
        is_done = handle.wait(seconds);
    }
    handle.get();
}

void Watchdog::rule(bool /*choice*/, Clingo::AtomSpan /*head*/, Clingo::LiteralSpan /*body*/) {
    count_statement();
}

void Watchdog::weight_rule(bool /*choice*/, Clingo::AtomSpan /*head*/, Clingo::weight_t /*bound*/,
                           Clingo::WeightedLiteralSpan /*body*/) {
    count_statement();
}

void Watchdog::count_statement() {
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
    const std::chrono::duration<double> left = limit_ - (std::chrono::steady_clock::now() - start_);
    return left.count();
}

} // namespace chartlore::asp

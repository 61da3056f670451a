#include "cli/console.hpp"

#include "support/json.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <unistd.h>

#include <cstdio>

namespace chartlore::cli {

Console::Console() {
    observer_.notice = [this](const std::string& text) {
        const std::scoped_lock lock{mutex_};
        clear_progress();
        fmt::print(stderr, "note: {}\n", one_line(text));
    };
    if (::isatty(STDERR_FILENO) == 0) return;
    observer_.progress = [this](std::string_view stage, std::size_t done, std::size_t total) {
        show_progress(stage, done, total);
    };
}

Console::~Console() { clear_progress(); }

void Console::line(std::string_view text) {
    clear_progress();
    fmt::print("{}\n", one_line(text));
}

void Console::fail(std::string_view message) {
    clear_progress();
    std::fflush(stdout); // so that a log of both streams is in order
    fmt::print(stderr, "{}\n", message);
}

void Console::json(const Json& value) { text(json_text(value)); }

void Console::text(std::string_view text) {
    clear_progress();
    fmt::print("{}", text);
}

void Console::show_progress(std::string_view stage, std::size_t done, std::size_t total) {
    const std::scoped_lock lock{mutex_};
    const auto now = std::chrono::steady_clock::now();
    if (now - last_shown_ < std::chrono::milliseconds{100}) return;
    last_shown_ = now;
    is_showing_ = true;
    std::string amount = done == 0 ? "" : fmt::format(" {}", fmt::group_digits(done));
    if (total > 0) amount = fmt::format(" {} of {}", fmt::group_digits(done), fmt::group_digits(total));
    fmt::print(stderr, "\r\x1b[K{}...{}", stage, amount);
}

void Console::clear_progress() {
    if (std::exchange(is_showing_, false)) std::fputs("\r\x1b[K", stderr);
}

std::string percent(double fraction) { return fmt::format("{:.1f}%", 100 * fraction); }

} // namespace chartlore::cli

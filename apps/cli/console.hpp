#pragma once

#include "chartlore/json_fwd.hpp"
#include "chartlore/observer.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <string>

namespace chartlore::cli {

/// Results on standard output; notices, and on a terminal a line of progress, on standard error.
class Console {
  public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    [[nodiscard]] const Observer& observer() const { return observer_; }

    /// Prints one line of the result. Control characters from the user's data are blanked.
    void line(std::string_view text = "");

    void json(const Json& value);

    /// Prints text as it is, for output that is a file's content.
    void text(std::string_view text);

    /// Reports bad input that the command went on after.
    void fail(std::string_view message);

  private:
    void show_progress(std::string_view stage, std::size_t done, std::size_t total);
    void clear_progress();

    Observer observer_;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point last_shown_ = std::chrono::steady_clock::now();
    bool is_showing_ = false;
};

/// "93.4%"
[[nodiscard]] std::string percent(double fraction);

} // namespace chartlore::cli

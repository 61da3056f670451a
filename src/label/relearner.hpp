#pragma once

#include "learn/dataset.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace chartlore::label {

/// Learns rules in the background, always from the latest labels, so that nobody waits for it.
class Relearner {
  public:
    /// `dataset` must outlive it.
    explicit Relearner(const Dataset& dataset);

    void learn_from(std::vector<std::size_t> pairs);

    /// The last `rules` learned, from how many `pairs`, and whether they are `current`.
    [[nodiscard]] Json rules() const;

  private:
    void work(const std::stop_token& stop, const Dataset& dataset);

    mutable std::mutex mutex_;
    std::condition_variable_any woken_;
    std::optional<std::vector<std::size_t>> waiting_;
    Json rules_{{"rules", Json::array()}, {"pairs", 0}, {"current", true}};
    std::jthread worker_;
};

} // namespace chartlore::label

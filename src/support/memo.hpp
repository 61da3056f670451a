#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <string>

// Results that are worked out once, and that threads may share. No lock is held while one is worked out, so
// two threads may both do the work, and the first to finish is kept.
namespace chartlore {

/// At most `capacity` results by key. The oldest makes room for a new one.
template <class Value>
class Memo {
  public:
    explicit Memo(std::size_t capacity) : capacity_{capacity} {}

    /// `make` returns the value, or what it is constructed from.
    template <class Make>
    [[nodiscard]] std::shared_ptr<const Value> get(const std::string& key, Make make) const {
        if (const std::scoped_lock lock{mutex_}; values_.contains(key)) return values_.at(key);
        std::shared_ptr<const Value> made{new Value(make())}; // which need not be movable
        const std::scoped_lock lock{mutex_};
        const auto [entry, is_new] = values_.emplace(key, made);
        if (!is_new) return entry->second;
        ages_.push_back(key);
        if (ages_.size() > capacity_) {
            values_.erase(ages_.front());
            ages_.pop_front();
        }
        return made;
    }

  private:
    std::size_t capacity_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, std::shared_ptr<const Value>> values_;
    mutable std::deque<std::string> ages_;
};

/// One result, made when it is first needed.
template <class Value>
class Lazy {
  public:
    template <class Make>
    [[nodiscard]] const Value& get(Make make) const {
        return *memo_.get("", make);
    }

  private:
    Memo<Value> memo_{1};
};

} // namespace chartlore

#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

namespace chartlore {

/// Where a fault lies. Any part may be unknown, which is empty or zero.
struct Place {
    std::string file;
    std::size_t line = 0;
    std::size_t column = 0;
    std::string part; ///< Such as "pair 3, positive chart".
};

/// A fault in what the user gave. It reads `file:line:column: error: part: cause; remedy`.
class InputError : public std::runtime_error {
  public:
    InputError(Place place, std::string cause, std::string remedy);
    InputError(std::string cause, std::string remedy) : InputError{{}, std::move(cause), std::move(remedy)} {}

    /// The same fault, as seen from the input that holds or names the faulty one.
    [[nodiscard]] InputError within(const Place& outer) const;

    [[nodiscard]] InputError moved_to(Place place) const { return {std::move(place), cause_, remedy_}; }

    [[nodiscard]] const Place& place() const { return place_; }
    [[nodiscard]] const std::string& cause() const { return cause_; }
    [[nodiscard]] const std::string& remedy() const { return remedy_; }

  private:
    Place place_;
    std::string cause_;
    std::string remedy_;
};

/// Runs `read`, and adds `place` to any InputError that it throws.
template <class Read>
auto at_place(const Place& place, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw error.within(place);
    }
}

} // namespace chartlore

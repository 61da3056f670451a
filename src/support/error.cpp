#include "chartlore/error.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

std::string position(const Place& place) {
    if (place.file.empty()) return place.line == 0 ? "" : fmt::format("line {}", place.line);
    if (place.line == 0) return place.file;
    if (place.column == 0) return fmt::format("{}:{}", place.file, place.line);
    return fmt::format("{}:{}:{}", place.file, place.line, place.column);
}

std::string joined(const std::string& left, std::string_view separator, const std::string& right) {
    if (left.empty() || right.empty()) return left + right;
    return fmt::format("{}{}{}", left, separator, right);
}

std::string message(const Place& place, const std::string& cause, const std::string& remedy) {
    const std::string fault = joined(place.part, ": ", joined(cause, "; ", remedy));
    return one_line(joined(position(place), ": ", "error: " + fault));
}

} // namespace

InputError::InputError(Place place, std::string cause, std::string remedy)
    : std::runtime_error{message(place, cause, remedy)}, place_{std::move(place)}, cause_{std::move(cause)},
      remedy_{std::move(remedy)} {}

InputError InputError::within(const Place& outer) const {
    // A line in a text with no name of its own is a line of the file around it.
    if (place_.file.empty() && outer.line == 0 && outer.part.empty()) {
        return {{outer.file, place_.line, place_.column, place_.part}, cause_, remedy_};
    }
    Place place = outer;
    place.part = joined(outer.part, ", ", joined(position(place_), ", ", place_.part));
    return {place, cause_, remedy_};
}

} // namespace chartlore

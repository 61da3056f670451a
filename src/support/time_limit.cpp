#include "support/time_limit.hpp"

#include "chartlore/error.hpp"
#include "support/text.hpp"

#include <charconv>
#include <cstdlib>

namespace chartlore {

std::chrono::duration<double> time_limit() {
    const char* stated = std::getenv("CHARTLORE_TIME_LIMIT");
    const std::string_view text = stated == nullptr ? "60" : trimmed(stated);
    double seconds = 0;
    const bool is_number = std::from_chars(text.begin(), text.end(), seconds).ptr == text.end();
    if (is_number && seconds > 0 && seconds < 1e9) return std::chrono::duration<double>{seconds};
    throw InputError{"CHARTLORE_TIME_LIMIT is no number of seconds",
                     "set it to one above 0, with no unit, or unset it"};
}

} // namespace chartlore

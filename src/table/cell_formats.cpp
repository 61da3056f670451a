#include "table/cell_formats.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/numbers.hpp"
#include "table/numeric_times.hpp"

#include <array>
#include <cmath>

namespace chartlore {

Shown shown_by(int id, std::string_view code) {
    constexpr int elapsed_hours = 46;
    const auto counts_on = [&](const char* unit) { return lowercase(code).find(unit) != std::string::npos; };
    if (id == elapsed_hours || std::ranges::any_of(std::array{"[h", "[m]", "[mm]", "[s]", "[ss]"}, counts_on))
        return Shown::as_duration;
    if (code.empty()) { // one of the built-in formats
        if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return Shown::as_clock;
        return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? Shown::as_date
                                                                                          : Shown::as_number;
    }
    std::string letters; // without those that are quoted, escaped, or in brackets as colours are
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == '"' || code[at] == '[') {
            at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
        } else if (contains(std::string_view{"\\_*"}, code[at])) {
            ++at;
        } else {
            letters += lowercase(code.substr(at, 1));
        }
    }
    const auto has = [&](const char* any) { return letters.find_first_of(any) != std::string::npos; };
    if (has("yd")) return Shown::as_date;
    if (has("hs:")) return Shown::as_clock;
    return has("m") ? Shown::as_date : Shown::as_number;
}

std::string shown_text(double number, Shown shown, double first_day) {
    const double time = time_of_serial_day(number + first_day);
    if (shown == Shown::as_number || !is_in_calendar(time)) return number_text(number);
    if (shown == Shown::as_duration) return number_text(std::round(number * seconds_per_day * 1000) / 1000);
    if (shown == Shown::as_clock && number < 1) return clock_text(time);
    return iso_text(time, std::fmod(time, seconds_per_day) != 0);
}

} // namespace chartlore

#include "table/zones.hpp"

#include "chartlore/error.hpp"
#include "support/text.hpp"

#include <unicode/timezone.h>

#include <cmath>
#include <memory>

namespace chartlore {

void to_local_time(std::vector<double>& seconds, const std::string& zone) {
    if (zone.empty() || zone == "UTC") return;
    const bool is_offset = zone.starts_with('+') || zone.starts_with('-');
    const std::string id = is_offset ? "GMT" + zone : zone.starts_with("UTC") ? "GMT" + zone.substr(3) : zone;
    const std::unique_ptr<icu::TimeZone> clock{
        icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(id))};
    if (*clock == icu::TimeZone::getUnknown())
        throw InputError{"unknown time zone " + excerpt(zone),
                         "convert the times to a zone such as Europe/Berlin"};
    for (double& time : seconds) {
        if (std::isnan(time)) continue;
        std::int32_t standard = 0;
        std::int32_t summer = 0;
        UErrorCode status = U_ZERO_ERROR;
        clock->getOffset(1000 * time, /*local=*/0, standard, summer, status); // all in milliseconds
        time += (standard + summer) / 1000.0;
    }
}

} // namespace chartlore

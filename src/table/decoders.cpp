#include "table/decoders.hpp"

#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/json_rows.hpp"
#include "table/numbers.hpp"
#include "table/values.hpp"
#include "table/zones.hpp"

#include <fmt/format.h>

#include <charconv>

// Formats are those of https://arrow.apache.org/docs/format/CDataInterface.html
namespace chartlore {
namespace {

using columnar::Array;
using columnar::Field;

/// The number that a float prints as, so that 0.1f is 0.1 and not 0.10000000149.
double widened(float value) {
    std::array<char, 32> digits{};
    double wide = value;
    std::from_chars(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr, wide);
    return wide;
}

/// With one rounding, so that a value is the same as that of its text.
double divided(__int128 whole, long double divisor) {
    const bool is_exact =
        whole < static_cast<__int128>(exact_limit) && -whole < static_cast<__int128>(exact_limit);
    return is_exact ? static_cast<double>(whole) / static_cast<double>(divisor)
                    : static_cast<double>(static_cast<long double>(whole) / divisor);
}

Decoder scaled_integers(const std::function<__int128(const Array&, std::size_t)>& whole, int scale) {
    Decoder decoder{Stored::numbers,
                    [whole, divisor = std::pow(10.0L, scale)](const Array& array, std::size_t row) {
                        return divided(whole(array, row), divisor);
                    }};
    if (scale == 0)
        decoder.text = [whole](const Array& array, std::size_t row) {
            return fmt::to_string(whole(array, row));
        };
    return decoder;
}

/// "d:PRECISION,SCALE" and perhaps ",BITS".
Decoder decimals(const std::string& format) {
    const std::vector<std::string_view> parts = split(format, ',');
    const int scale = std::stoi(std::string{parts.at(1)});
    const std::string bits{parts.size() > 2 ? parts[2] : "128"};
    const auto whole = [bits](const Array& array, std::size_t row) -> __int128 {
        if (bits == "32" || bits == "64") return integer_at(bits == "32" ? 'i' : 'l', array, row);
        const auto [low, high] = bits == "128" ? std::array<__int128, 2>{array.value<__int128>(row)}
                                               : array.value<std::array<__int128, 2>>(row);
        constexpr __int128 limit = static_cast<__int128>(1e38L) + static_cast<__int128>(1e30L);
        if (low > limit || low < -limit || (bits != "128" && high != (low < 0 ? -1 : 0)))
            throw InputError{"a decimal has more than 38 digits, which is the limit",
                             "convert it to a float"};
        return low;
    };
    return scaled_integers(whole, scale);
}

/// Seconds, from ticks of the unit s, m, u or n.
Decoder ticks(Stored stored, char unit, char width = 'l') {
    const long double per_second = std::pow(1000.0L, std::string_view{"smun"}.find(unit));
    return {stored, [=](const Array& array, std::size_t row) {
                return divided(integer_at(width, array, row), per_second);
            }};
}

Decoder times_of_day(char unit) {
    const auto seconds = ticks(Stored::times, unit, unit == 's' || unit == 'm' ? 'i' : 'l').value;
    return {.stored = Stored::strings, .text = [=](const Array& array, std::size_t row) {
                return clock_text(std::fmod(seconds(array, row), seconds_per_day));
            }};
}

/// What pandas says of a column of one of its own types, or null if the field is not of that type.
Json pandas_details(const Field& field, const std::string& type) {
    const auto name = field.metadata.find("ARROW:extension:name");
    const auto details = field.metadata.find("ARROW:extension:metadata");
    if (name == field.metadata.end() || name->second != type || details == field.metadata.end()) return {};
    return parse_json(details->second);
}

double start_of_month(double months_from_1970) {
    const double years = std::floor(months_from_1970 / 12);
    if (std::abs(years) > 10'000) return INFINITY;
    return start_of_day(1970 + static_cast<int>(years), static_cast<int>(months_from_1970 - (12 * years)) + 1,
                        1)
        .value_or(INFINITY);
}

/// When pandas' period number n starts. A frequency such as "Q-MAR" or "W-SUN" says where years or weeks end.
std::function<double(double n)> period_starts(const std::string& frequency) {
    static const std::map<std::string, double> seconds{{"D", 86'400}, {"h", 3600}, {"H", 3600}, {"min", 60},
                                                       {"T", 60},     {"s", 1},    {"S", 1},    {"ms", 1e-3},
                                                       {"us", 1e-6},  {"ns", 1e-9}};
    const std::size_t letters = std::min(frequency.find_first_not_of("0123456789"), frequency.size());
    const std::string unit = frequency.substr(letters, frequency.find('-') - letters);
    const auto position_in = [&](std::string_view names) {
        const std::vector<std::string_view> all = split(names, ' ');
        const auto found =
            std::ranges::find_if(all, [&](std::string_view name) { return frequency.ends_with(name); });
        return found == all.end() ? 0.0 : static_cast<double>(found - all.begin());
    };
    const double months_early = position_in("DEC NOV OCT SEP AUG JUL JUN MAY APR MAR FEB JAN");
    const double days_late = position_in("SUN MON TUE WED THU FRI SAT");
    if (seconds.contains(unit)) return [length = seconds.at(unit)](double n) { return n * length; };
    if (unit == "W") return [=](double n) { return ((7 * n) + days_late - 10) * seconds_per_day; };
    if (unit == "M") return start_of_month;
    if (unit == "Q" || unit == "Y" || unit == "A")
        return [=, months = unit == "Q" ? 3 : 12](double n) {
            return start_of_month((months * n) - months_early);
        };
    throw InputError{"periods of the frequency " + excerpt(frequency) + " are not read",
                     "convert them with to_timestamp()"};
}

Decoder intervals(const Field& field) {
    const std::string closed = cell_text_of(member(pandas_details(field, "pandas.interval"), "closed"));
    const Decoder ends = decoder_for(field.children[0]);
    if (ends.stored == Stored::unchartable) return {};
    return {.stored = Stored::categories, .text = [=](const Array& array, std::size_t row) {
                const auto end = [&](std::size_t side) {
                    return label_at(ends, array.child(side), array.offset + row);
                };
                return fmt::format("{}{}, {}{}", closed == "left" || closed == "both" ? '[' : '(', end(0),
                                   end(1), closed == "right" || closed == "both" ? ']' : ')');
            }};
}

Decoder temporal_decoder(const std::string& format) {
    const char unit = format[2];
    if (format.starts_with("tt")) return times_of_day(unit);
    if (format.starts_with("tD")) return ticks(Stored::numbers, unit);
    if (format == "tdm") return ticks(Stored::times, unit);
    if (format == "tdD")
        return {Stored::times, [](const Array& array, std::size_t row) {
                    return array.value<std::int32_t>(row) * seconds_per_day;
                }};
    if (!format.starts_with("ts")) return {};
    Decoder instants = ticks(Stored::times, unit);
    instants.zone = format.substr(4);
    return instants;
}

} // namespace

__int128 integer_at(char format, const Array& array, std::size_t row) {
    switch (format) {
    case 'c': return array.value<std::int8_t>(row);
    case 'C': return array.value<std::uint8_t>(row);
    case 's': return array.value<std::int16_t>(row);
    case 'S': return array.value<std::uint16_t>(row);
    case 'i': return array.value<std::int32_t>(row);
    case 'I': return array.value<std::uint32_t>(row);
    case 'l': return array.value<std::int64_t>(row);
    default: return array.value<std::uint64_t>(row);
    }
}

bool is_interval(const Field& field) {
    return field.children.size() == 2 && !pandas_details(field, "pandas.interval").is_null();
}

Decoder decoder_for(const Field& field) {
    const std::string& format = field.format;
    const auto numbers = [](auto read) { return Decoder{Stored::numbers, read}; };
    if (is_interval(field)) return intervals(field);
    if (const Json period = pandas_details(field, "pandas.period"); !period.is_null() && format == "l") {
        return {Stored::times, [start = period_starts(cell_text_of(member(period, "freq")))](
                                   const Array& array, std::size_t row) {
                    return start(static_cast<double>(array.value<std::int64_t>(row)));
                }};
    }
    if (columnar::is_text(format) || format == "n") {
        return {.stored = field.is_categorical ? Stored::categories : Stored::strings,
                .text = [format](const Array& array, std::size_t row) {
                    return std::string{columnar::text_at(format, array, row)};
                }};
    }
    if (format == "b")
        return {Stored::booleans, [](const Array& array, std::size_t row) {
                    return array.buffer(1).bit(array.offset + row) ? 1 : 0;
                }};
    if (format == "e")
        return numbers([](const Array& array, std::size_t row) { return array.value<_Float16>(row); });
    if (format == "f")
        return numbers([](const Array& array, std::size_t row) { return widened(array.value<float>(row)); });
    if (format == "g")
        return numbers([](const Array& array, std::size_t row) { return array.value<double>(row); });
    if (format.size() == 1 && contains(std::string_view{"cCsSiIlL"}, format[0]))
        return scaled_integers(std::bind_front(integer_at, format[0]), 0);
    if (format.starts_with("d:")) return decimals(format);
    return format.starts_with('t') ? temporal_decoder(format) : Decoder{};
}

std::string label_at(const Decoder& decoder, const Array& array, std::size_t row) {
    if (array.is_null(row)) return "";
    if (decoder.text) return decoder.text(array, row);
    std::vector<double> value{decoder.value(array, row)};
    if (decoder.stored == Stored::booleans) return value[0] != 0 ? "true" : "false";
    if (decoder.stored != Stored::times || !is_in_calendar(value[0])) return number_text(value[0]);
    to_local_time(value, decoder.zone);
    return iso_text(value[0], std::fmod(value[0], seconds_per_day) != 0);
}

} // namespace chartlore

#include "table/reading.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/numbers.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace chartlore {
namespace {

/// Reads one cell after another, and notes in a ColumnReading what it meets.
class CellReader {
  public:
    explicit CellReader(Spelling spelling) : spelling_{spelling} {}

    /// Adds the cell's value to `reading`. False if it is not of the type.
    bool read(std::string_view text, ColumnReading& reading) {
        switch (spelling_.type) {
        case FieldType::number: return number(text, reading);
        case FieldType::boolean: return boolean(text, reading);
        case FieldType::datetime: return datetime(text, reading);
        case FieldType::string: return label(text, reading);
        }
        return false;
    }

  private:
    static bool add(double value, ColumnReading& reading) {
        reading.values.push_back(value);
        return true;
    }

    bool number(std::string_view text, ColumnReading& reading) {
        const std::optional<Number> found = read_number(text, spelling_.is_european);
        if (!found) return false;
        if (unit_.empty()) unit_ = found->unit;
        // Dollars beside euros, or beside percentages, are not one quantity.
        const bool has_other_unit = !found->unit.empty() && found->unit != unit_;
        if ((found->is_code || has_other_unit) && !spelling_.is_demanded) return false;
        reading.needs_convention |= found->has_mark;
        reading.is_plain &= found->is_plain;
        if (found->unit == "%") {
            if (!reading.percent) reading.percent = reading.values.size();
            if (spelling_.has_fractions) return add(found->value / 100, reading);
        } else if (found->unit.empty() && std::isfinite(found->value) &&
                   std::abs(found->value) > largest_bare_) {
            largest_bare_ = std::abs(found->value);
            reading.largest_bare = reading.values.size();
        }
        if (std::isfinite(found->value)) return add(found->value + 0.0, reading); // which turns -0 into 0
        if (!reading.infinity) reading.infinity = reading.values.size();
        reading.is_plain = false;
        return add(missing_value, reading);
    }

    bool boolean(std::string_view text, ColumnReading& reading) const {
        if (text == "true" || text == "false") return add(text == "true" ? 1 : 0, reading);
        reading.is_plain = false;
        const std::string word = lowercase(text);
        if (contains(std::array{"true", "wahr", "vrai"}, word)) return add(1, reading);
        if (contains(std::array{"false", "falsch", "faux"}, word)) return add(0, reading);
        if (!spelling_.is_demanded) return false;
        if (contains(std::array{"1", "1.0", "yes", "y", "t"}, word)) return add(1, reading);
        if (contains(std::array{"0", "0.0", "no", "n", "f"}, word)) return add(0, reading);
        return false;
    }

    /// Summer time is an hour ahead, and is one zone with winter time except in the hour that comes twice.
    void note_zone(const Date& date, ColumnReading& reading) {
        reading.has_offset |= date.offset != 0;
        const Date before = std::exchange(previous_, date).value_or(date);
        const double by_clock = date.seconds - before.seconds;
        const int shift = date.offset - before.offset;
        if (std::abs(shift) > 3600 || (by_clock <=> 0) != (by_clock <=> shift))
            reading.has_several_zones = true;
    }

    bool datetime(std::string_view text, ColumnReading& reading) {
        const bool is_week = spelling_.has_bare_weeks && text.size() == 7 && text[4] == '-' && text[5] <= '9';
        std::optional<Date> date =
            is_week ? read_period(std::string{text}.insert(5, "W")) : read_date(text, spelling_.is_european);
        if (!date && is_week) return false;
        if (!date && spelling_.has_periods) date = read_period(text, spelling_.has_short_years);
        if (!date && spelling_.is_demanded) date = read_time_of_day(text);
        if (!date) return false;
        note_zone(*date, reading);
        reading.needs_convention |= date->needs_order;
        reading.is_plain &= date->is_plain;
        if (date->has_short_year && !reading.short_year) reading.short_year = reading.values.size();
        return add(date->seconds, reading);
    }

    bool label(std::string_view text, ColumnReading& reading) {
        const auto [entry, is_new] = positions_.try_emplace(text, reading.labels.size());
        if (is_new) reading.labels.emplace_back(text);
        return add(static_cast<double>(entry->second), reading);
    }

    Spelling spelling_;
    std::string_view unit_;
    double largest_bare_ = 0;
    std::optional<Date> previous_;
    boost::unordered_flat_map<std::string_view, std::size_t, std::hash<std::string_view>> positions_;
};

/// Adds the value of a cell that is a gap, or has spaces round it as in JSON, or no-break ones as in text
/// that was copied from a page. False if it has none.
bool read_untidy(std::string_view text, CellReader& reader, ColumnReading& reading) {
    const std::string spaced = replaced(std::string{text}, "\u00A0", " ");
    if (is_gap(trimmed(spaced))) {
        reading.values.push_back(missing_value);
    } else if (!reader.read(trimmed(spaced), reading)) {
        return false;
    }
    reading.is_plain = false;
    return true;
}

} // namespace

ColumnReading read_cells(const Cells& cells, Spelling spelling) {
    ColumnReading reading;
    reading.values.reserve(cells.size());
    CellReader reader{spelling};
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const std::string_view text = cells[row];
        if (text.empty()) {
            reading.values.push_back(missing_value);
        } else if (!reader.read(text, reading) && !read_untidy(text, reader, reading)) {
            reading.stray = row;
            break;
        }
    }
    return reading;
}

bool has_value(const ColumnReading& reading) {
    return std::ranges::any_of(reading.values, [](double value) { return !std::isnan(value); });
}

double share_spelt(const Cells& cells, Spelling spelling) {
    ColumnReading unused;
    CellReader reader{spelling};
    double values = 0;
    double spelt = 0;
    for (std::size_t row = 0; row < cells.size(); row += 1 + (cells.size() / 1000)) {
        if (is_gap(cells[row])) continue;
        ++values;
        if (reader.read(cells[row], unused)) ++spelt;
    }
    return values == 0 ? 0 : spelt / values;
}

} // namespace chartlore

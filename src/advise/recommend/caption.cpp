#include "advise/recommend/caption.hpp"

#include "advise/recommend/sums.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/groups.hpp"
#include "table/roles.hpp"
#include "table/scanner.hpp"
#include "table/time_unit.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

using Phrases = std::vector<std::string>;

/// With less of its length, a period is only partly covered.
constexpr double whole_enough = 0.6;

struct PeriodWord {
    std::string word;
    double days = 0;
};

PeriodWord period_word(const std::string& time_unit) {
    static const std::map<std::string, PeriodWord> words{
        {"year", {"year", 365}},
        {"yearquarter", {"quarter", 91}},
        {"yearmonth", {"month", 30}},
        {"yearmonthdate", {"day", 1}},
        {"yearmonthdatehours", {"hour", 1.0 / 24}},
        {"yearmonthdatehoursminutes", {"minute", 1.0 / 1440}}};
    return words.contains(time_unit) ? words.at(time_unit) : PeriodWord{"period"};
}

/// A chart's encodings by the part that they play in its title.
struct Parts {
    Phrases values;  ///< On an axis, or on any channel if no axis has one.
    Phrases spreads; ///< Measures in bins.
    Phrases groups;
    Phrases extras; ///< Values on colour or size.
    std::string when;
};

Parts parts_of(const Encodings& encodings, const Presentation& presentation) {
    Parts parts;
    for (const Encoded& encoded : encodings.all) {
        const Column* column = presentation.column_of(encoded);
        const std::string phrase = phrase_for(encoded, presentation);
        const Role role = column == nullptr ? Role::amount : presentation.shown->role_of(*column);
        const auto& fold = presentation.preparation.fold;
        if ((encodings.is_map && encoded.is_axis()) || (fold && encoded.field == fold->names) ||
            (encoded.channel == "detail" && encodings.mark() != "line"))
            continue;
        const bool runs_along =
            encoded.channel == "x" && is_among(encodings.mark(), "line area") && !encoded.has_bins();
        const bool is_bar_place = encoded.channel == "x" && encodings.mark() == "bar" &&
                                  encodings.on("y") != nullptr && !encodings.on("y")->is_discrete() &&
                                  encodings.on("y")->bins == 0;
        if (role == Role::time && encoded.channel == "x" && encoded.aggregate.empty()) {
            // A price by the year of building is no price over time.
            if (column->guess == Guess::year && words_of(column->name).size() > 1) {
                parts.groups.push_back(phrase);
            } else {
                parts.when = encoded.bins > 0 ? " per " + period_word(encoded.time_unit).word : " over time";
            }
        } else if (encoded.has_bins()) {
            parts.spreads.push_back(phrase);
        } else if (encoded.is_discrete() || role == Role::time || runs_along || is_bar_place) {
            parts.groups.push_back(phrase);
        } else {
            (encoded.is_axis() ? parts.values : parts.extras).push_back(phrase);
        }
    }
    if (parts.values.empty()) std::swap(parts.values, parts.extras);
    return parts;
}

std::string title_for(const Encodings& encodings, const Presentation& presentation) {
    auto [values, spreads, groups, extras, when] = parts_of(encodings, presentation);
    const bool is_count = values.empty() || values.front() == "number of rows";
    const auto is_normalised = [](const Encoded& encoded) { return encoded.stack == "normalize"; };
    const bool shows_rows = is_among(encodings.mark(), "point tick") && !encodings.is_summarised();
    std::string title = listed(values);
    if (encodings.is_map) {
        title = values.empty() ? "locations" : title + " at each location";
    } else if (is_count && !spreads.empty()) {
        title = spreads.size() == 2 ? fmt::format("density of {} against {}", spreads[1], spreads[0])
                                    : "distribution of " + listed(spreads);
        spreads.clear();
    } else if (values.size() == 2 && encodings.mark() == "point") {
        title = fmt::format("{} against {}", values[1], values[0]);
    } else if (values.empty()) {
        title = "rows";
    } else if (encodings.mark() == "boxplot" || (shows_rows && when.empty() && encodings.layer == "means") ||
               encodings.mark() == "tick") {
        title = "distribution of " + title;
    } else if (encodings.mark() == "arc" || encodings.layer == "shares" ||
               std::ranges::any_of(encodings.all, is_normalised)) {
        title = "share of " + (is_count ? "rows" : title.starts_with("sum of ") ? title.substr(7) : title);
    }
    // A survey's question is its own title.
    const auto question =
        std::ranges::find_if(groups, [](const std::string& group) { return group.ends_with('?'); });
    if (is_count && when.empty() && spreads.empty() && question != groups.end()) {
        title = capitalised(*question);
        groups.erase(question);
        return groups.empty() ? title : fmt::format("{} By {}", title, listed(groups));
    }
    spreads.insert(spreads.end(), groups.begin(), groups.end());
    title += when;
    if (!spreads.empty()) title += fmt::format("{} by {}", values.size() == 2 ? "," : "", listed(spreads));
    return capitalised(extras.empty() ? title : fmt::format("{}, with {}", title, listed(extras)));
}

void note_preparation(Phrases& notes, const Presentation& presentation) {
    const Preparation& preparation = presentation.preparation;
    if (const auto& unit = preparation.unit)
        notes.push_back(
            fmt::format("Only where {} is {}.", readable(unit->category->name), one_line(unit->label)));
    if (preparation.clock != nullptr) notes.emplace_back("By the hour.");
    for (const Preparation::Top& top : preparation.tops) {
        const std::string of =
            fmt::to_string(fmt::group_digits(presentation.table->unique_in(*top.category)));
        notes.push_back(preparation.tops.size() == 1
                            ? fmt::format("The top {} of {}.", top.count, of)
                            : fmt::format("{}: the top {} of {}.", capitalised(readable(top.category->name)),
                                          top.count, of));
    }
    if (const auto& latest = preparation.latest)
        notes.push_back(fmt::format("As of {}.", time_text(*latest->time, latest->value)));
    if (preparation.once)
        notes.push_back(fmt::format("Counted once for each {}.", readable(preparation.once->owner->name)));
    const Phrases totals =
        mapped(preparation.totals, [](const Preparation::Labelled& total) { return excerpt(total.label); });
    if (totals.size() > 3) notes.emplace_back("Without the rows of totals.");
    if (!totals.empty() && totals.size() <= 3)
        notes.push_back(fmt::format("Without {}, which {}.", listed(totals),
                                    totals.size() == 1 ? "is a total" : "are totals"));
}

/// A table with a row for each shop and day says little of shops until the reader knows which days.
void note_merged_rows(Phrases& notes, const Encodings& encodings, const Presentation& presentation) {
    const auto summary = std::ranges::find_if(encodings.all, [&](const Encoded& encoded) {
        return is_among(encoded.aggregate, "sum mean") || encodings.mark() == "boxplot";
    });
    const std::vector<const Column*> key =
        summary == encodings.all.end() ? std::vector<const Column*>{} : grid_key(*presentation.table);
    const auto is_time = [&](const Column* column) {
        return column != nullptr && meaning_of(*column) == FieldType::datetime;
    };
    const bool shows_time = std::ranges::any_of(
        encodings.all, is_time, [&](const Encoded& encoded) { return presentation.column_of(encoded); });
    for (const Column* column : key) {
        if (!is_time(column) || shows_time || presentation.preparation.latest) continue;
        std::vector<double> times = column->values.stored();
        std::erase_if(times, [](double time) { return std::isnan(time); });
        const auto [first, last] = std::ranges::minmax(times);
        notes.push_back(fmt::format("From {} to {}.", time_text(*column, first), time_text(*column, last)));
    }
}

/// Gaps make a total too low, and a few rows make an average unsure.
void note_gaps(Phrases& notes, const Encodings& encodings, const Presentation& presentation) {
    constexpr double least_rows_for_a_mean = 3;
    FieldSet groups;
    FieldSet numbers;
    for (const Encoded& encoded : encodings.all) {
        const Column* column = presentation.column_of(encoded);
        if (column != nullptr && encoded.aggregate.empty() && encoded.bins == 0) groups.push_back(column);
        if (column != nullptr && !encoded.is_discrete() && column->values.has_gaps())
            numbers.push_back(column);
    }
    std::size_t lacking = 0;
    for (std::size_t row = 0; row < presentation.shown->table.rows && !numbers.empty(); ++row)
        lacking += std::ranges::any_of(numbers,
                                       [&](const Column* column) { return std::isnan(column->values[row]); })
                       ? 1
                       : 0;
    if (lacking > 0)
        notes.push_back(
            fmt::format("{} {} missing.", counted(lacking, "value"), lacking == 1 ? "is" : "are"));

    const auto has = [&](std::string_view aggregate) {
        return contains(mapped(encodings.all, &Encoded::aggregate), aggregate);
    };
    const FieldSet key = has("sum") || has("mean") ? grid_key(*presentation.table) : FieldSet{};
    const auto is_shown = [&](const Column* column) {
        return contains(mapped(encodings.all, &Encoded::field), column->name);
    };
    const auto is_course = [&](const Column* column) {
        return is_sequence(presentation.table->role_of(*column));
    };
    if (key.size() == 2 && std::ranges::any_of(key, is_course) && is_shown(key[0]) != is_shown(key[1]) &&
        !presentation.preparation.latest && is_ragged(*presentation.table))
        notes.push_back(fmt::format("Not every {} has a row for every {}.", readable(key[0]->name),
                                    readable(key[1]->name)));
    if (!has("mean") || presentation.preparation.tops.empty() || groups.empty()) return;
    const std::vector<RowGroup> counts = summarised(groups, nullptr, "count");
    if (std::ranges::min(counts, {}, &RowGroup::value).value < least_rows_for_a_mean)
        notes.emplace_back("Some averages are of only one or two rows.");
}

/// How much of a year the first and the last have, by a column of months or dates beside that of years.
std::pair<double, double> end_year_shares(const SharedTable& data, const Column& years) {
    for (const Column& part : data.table.columns) {
        const Role role = data.role_of(part);
        if (role != Role::calendar && (role != Role::time || !contains(grid_key(data), &part))) continue;
        std::map<double, double> parts_in;
        for (const RowGroup& group : summarised(std::array{&years, &part}, nullptr, "count")) {
            if (!std::isnan(years.values[group.row])) ++parts_in[years.values[group.row]];
        }
        if (parts_in.size() < 3) break;
        const auto share = [](auto end) { return end->second / std::next(end)->second; };
        const std::pair shares{share(parts_in.begin()), share(parts_in.rbegin())};
        if (std::min(shares.first, shares.second) < whole_enough && data.unique_in(part) >= 4) return shares;
    }
    return {1, 1};
}

/// A sum over part of a month looks like a fall.
void note_partial_periods(Phrases& notes, const Encodings& encodings, const Presentation& presentation) {
    const Encoded* x = encodings.on("x");
    const auto adds = [](const Encoded& encoded) { return is_among(encoded.aggregate, "sum count"); };
    if (x == nullptr || x->field.empty() || x->has_bins() || std::ranges::none_of(encodings.all, adds))
        return;
    const Column& times = *presentation.column_of(*x);
    const bool are_years = times.guess == Guess::year;
    if (x->bins == 0 && !are_years) return;
    const auto [word, days] = period_word(are_years ? "year" : x->time_unit);
    const auto [first, last] =
        are_years ? end_year_shares(*presentation.table, *presentation.table->table.find(times.name))
                  : end_period_spans(times, x->time_unit);
    const double whole = are_years ? 1 : days * seconds_per_day;
    Phrases ends;
    if (first < whole_enough * whole) ends.emplace_back("first");
    if (last < whole_enough * whole) ends.emplace_back("last");
    if (!ends.empty())
        notes.push_back(fmt::format("The data covers only part of the {} {}.", listed(ends), word));
}

} // namespace

std::string time_text(const Column& time, double value) {
    if (time.guess == Guess::year) return fmt::format("{}", value);
    const std::string unit = grain_of(time).value_or(Periods{}).unit;
    const std::string year = std::to_string(time_part(value, "year"));
    if (unit == "year") return year;
    const std::string month =
        capitalised(std::string{month_names.at(static_cast<std::size_t>(time_part(value, "month") - 1))});
    if (unit == "yearmonth" || unit == "yearquarter") return fmt::format("{} {}", month, year);
    return fmt::format("{} {} {}", time_part(value, "date"), month, year);
}

Caption caption_for(const Presentation& presentation) {
    const Encodings encodings = encodings_of(presentation.chart);
    Caption caption{title_for(encodings, presentation)};
    note_preparation(caption.notes, presentation);
    note_merged_rows(caption.notes, encodings, presentation);
    note_partial_periods(caption.notes, encodings, presentation);
    note_gaps(caption.notes, encodings, presentation);
    if (encodings.layer == "names")
        caption.notes.push_back(
            fmt::format("One point for each {}.", readable(encodings.on("detail")->field)));
    if (encodings.layer == "trend") caption.notes.emplace_back("The line is a least-squares fit.");
    if (encodings.layer == "means") caption.notes.emplace_back("Diamonds mark the averages.");
    if (presentation.preparation.has_mixed_units())
        caption.notes.emplace_back("Each panel has its own scale.");
    return caption;
}

} // namespace chartlore

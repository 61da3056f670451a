#include "advise/dashboard/headlines.hpp"

#include "advise/recommend/caption.hpp"
#include "advise/recommend/sums.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/groups.hpp"
#include "table/roles.hpp"
#include "table/time_unit.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

FieldSet measures_shown(const SharedTable& data, std::span<const DashboardView> views) {
    FieldSet measures;
    for (const DashboardView& view : views) {
        for (const Encoded& encoded : encodings_of(view.presentation.chart).all) {
            const Column* column = data.table.find(encoded.field);
            if (column != nullptr && is_quantity(data.role_of(*column)) && !contains(measures, column))
                measures.push_back(column);
        }
    }
    return measures;
}

bool is_centred(const SharedTable& data, const Column& measure) {
    return std::abs(summarised({}, &measure, "mean").front().value) <
           1e-6 * data.field_of(measure).value("std", 0.0);
}

Headline headline_of(const SharedTable& data, const Column& measure) {
    const bool adds = data.role_of(measure) == Role::amount;
    Headline headline{readable(measure.name), &measure, adds ? "sum" : "mean",
                      preparation_for_sums(data, {&measure})};
    // Where a level is followed over time, readers want to know where it stands now.
    const FieldSet key = grid_key(data);
    const Column* time = time_in_grid_key(data);
    const bool is_periodic = time != nullptr && key.size() <= 2 &&
                             (time->guess == Guess::year ||
                              grain_of(*time).value_or(Periods{"yearmonthdate"}).unit != "yearmonthdate");
    if (is_periodic && (!adds || is_stock(measure)))
        headline.preparation.latest = latest_with(*time, {&measure});
    const auto& latest = headline.preparation.latest;
    if (!latest || key.size() > 1) {
        const std::string adjective = adds ? "total" : "average";
        headline.label = contains(words_of(headline.label), adjective)
                             ? fmt::format("{} of {}", headline.aggregate, headline.label)
                             : fmt::format("{} {}", adjective, headline.label);
    }
    if (const auto& unit = headline.preparation.unit) headline.label += ", " + one_line(unit->label);
    if (latest) headline.label += ", " + time_text(*latest->time, latest->value);
    headline.label = capitalised(headline.label);
    return headline;
}

} // namespace

std::vector<Headline> headlines_for(const SharedTable& data, std::span<const DashboardView> views,
                                    std::size_t count) {
    std::vector<Headline> headlines{{"Rows", nullptr, "count"}};
    for (const Column* measure : measures_shown(data, views)) {
        // Shares of one whole only ever add up to that, and standard scores to zero.
        if (!is_whole(data, *measure) && !is_centred(data, *measure))
            headlines.push_back(headline_of(data, *measure));
    }
    for (const Column& column : data.table.columns) {
        const Role role = data.role_of(column);
        const auto shows_it = [&](const DashboardView& view) {
            return contains(mapped(encodings_of(view.presentation.chart).all, &Encoded::field), column.name);
        };
        if ((role == Role::place || role == Role::category) && std::ranges::any_of(views, shows_it) &&
            headlines.size() < 4 && data.unique_in(column) > 10 && !column.name.ends_with('?'))
            headlines.push_back({"Distinct values of " + readable(column.name), &column, "distinct"});
    }
    headlines.resize(std::min(headlines.size(), count));
    return headlines;
}

} // namespace chartlore

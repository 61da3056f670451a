#include "advise/recommend/shortlist.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/groups.hpp"
#include "table/time_unit.hpp"

namespace chartlore {
namespace {

constexpr std::size_t distinct_sorts = 3;

/// Variations on the first sorts, and lines that would not be drawn, take up some of a search's results.
constexpr std::size_t spare_results = 7;

/// Whether most of a chart's lines or areas would have only one point. The search cannot tell that one field
/// settles another, as a date does its year.
bool has_lone_points(const Presentation& presentation) {
    const Encodings encodings = encodings_of(presentation.chart);
    const Encoded* x = encodings.on("x");
    if (!is_among(encodings.mark(), "line area") || x == nullptr || x->field.empty()) return false;
    const Column& along = *presentation.column_of(*x);
    std::vector<const Column*> series;
    for (const Encoded& encoded : encodings.all) {
        if (!encoded.is_axis() && encoded.is_discrete() && encoded.bins == 0)
            series.push_back(presentation.column_of(encoded));
    }
    if (series.empty()) return presentation.shown->unique_in(along) < 2;
    const std::vector<RowGroup> firsts = summarised(series, &along, "min");
    const std::vector<RowGroup> lasts = summarised(series, &along, "max");
    const auto is_drawn = [&](std::size_t line) {
        const Column ends{.values = Values{{firsts[line].value, lasts[line].value}}};
        return x->time_unit.empty() ? firsts[line].value < lasts[line].value
                                    : count_periods(ends, x->time_unit) > 1;
    };
    return 2 * std::ranges::count_if(indices(firsts.size()), is_drawn) <= std::ssize(firsts);
}

} // namespace

std::vector<Finalist> finalists_for(const Subject& subject, const TablePtr& data, const Brief& brief,
                                    const SearchSpace& space, const Scorer& scorer) {
    Query query =
        query_of(*subject.shown, subject.fields, brief.task, brief.constraints, subject.preparation);
    append(query.constraints, subject.constraints);
    const auto best = [&](std::size_t count) {
        std::vector<Finalist> found =
            mapped(cheapest_charts(query, space, scorer, count), [&](const CostedChart& one) {
                return Finalist{{one.chart, subject.preparation, data, subject.shown},
                                one.cost,
                                one.sort,
                                one.departures};
            });
        std::erase_if(found, [](const Finalist& one) { return has_lone_points(one.presentation); });
        return found;
    };
    std::vector<Finalist> found = brief.count == 1 ? best(1) : std::vector<Finalist>{};
    return found.empty() ? best(brief.count + spare_results) : found;
}

std::vector<Finalist> shortlist(std::vector<Finalist> finalists, std::size_t count) {
    std::ranges::stable_sort(finalists, {},
                             [](const Finalist& one) { return std::pair{one.departures, one.cost}; });
    std::vector<Finalist> chosen;
    const auto take = [&](std::size_t up_to, const auto& is_wanted) {
        for (auto one = finalists.begin();
             one != finalists.end() && chosen.size() < std::min(up_to, count);) {
            if (!is_wanted(*one) || (!chosen.empty() && one->cost < chosen.back().cost)) {
                ++one;
                continue;
            }
            chosen.push_back(std::move(*one));
            one = finalists.erase(one);
        }
    };
    const std::size_t fewest = finalists.empty() ? 0 : finalists.front().departures;
    take(distinct_sorts, [&](const Finalist& one) {
        return one.departures == fewest &&
               std::ranges::find(chosen, one.sort, &Finalist::sort) == chosen.end();
    });
    take(count, [](const Finalist&) { return true; });
    return chosen;
}

} // namespace chartlore

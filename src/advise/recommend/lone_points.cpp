#include "advise/recommend/lone_points.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/groups.hpp"
#include "table/time_unit.hpp"

namespace chartlore {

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

} // namespace chartlore

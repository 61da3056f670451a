#include "advise/examples/alternatives.hpp"
#include "advise/recommend/search.hpp"
#include "chart/nested.hpp"
#include "corpus/sketch.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/read.hpp"
#include "table/write.hpp"

#include <cmath>

namespace chartlore {
namespace {

/// Three fields have some 500 charts. An example is set against the most like it, and as many again at
/// random.
constexpr std::size_t closest_kept = 60;

std::string family_of(const std::string& mark) {
    return mark == "area" ? "line" : mark == "tick" ? "point" : mark;
}

/// Ordered so that the lower is the more alike. It starts with 0 if the marks are of one family and the same
/// fields are on the axes.
std::array<std::size_t, 5> distance(const Sketch& a, const Sketch& b) {
    std::array<std::size_t, 5> distances{(family_of(a.mark) == family_of(b.mark) ? 0U : 1U) +
                                             (a.parts.size() == b.parts.size() ? 0U : 1U),
                                         a.mark == b.mark ? 0U : 1U};
    for (const auto& [field, part] : a.parts) {
        const Sketch::Part other = b.parts.contains(field) ? b.parts.at(field) : Sketch::Part{};
        distances[0] += is_among(part.channel, "x y") == is_among(other.channel, "x y") ? 0 : 1;
        distances[1] += part.channel == other.channel ? 0 : 1;
        for (std::size_t rank = 0; rank < part.treatments.size(); ++rank)
            distances.at(rank + 2) += count_unshared(part.treatments.at(rank), other.treatments.at(rank));
    }
    return distances;
}

/// A spec's table keeps quoted numbers and periods as text. This reads them as `recommend` would.
Table as_recommend_reads(const FieldSet& columns) {
    Json rows = Json::array_t(columns.front()->values.size(), Json::object());
    TableOptions options{.day_first = false};
    for (const Column* column : columns) {
        add_to_rows(rows, *column, std::array{column->name});
        if (column->stated_role) options.roles[column->name] = *column->stated_role;
    }
    try {
        return table_of_rows(rows, options);
    } catch (const InputError&) { // as for numbers that can be read in two ways
        return {rows.size(), mapped(columns, [](const Column* column) { return *column; })};
    }
}

/// Without its values, a time is taken to fill every year or month of its span.
void add_periods(Json& field) {
    constexpr double month = 30.44 * 24 * 3600;
    constexpr double least_periods = 4;
    if (!member(field, "span_seconds").is_number()) return;
    for (const auto& [unit, seconds] : {std::pair{"year", 12 * month}, {"yearmonth", month}}) {
        const double periods = std::round(field["span_seconds"].get<double>() / seconds) + 1;
        if (periods >= least_periods && !field.contains("periods"))
            field.update({{"period_unit", unit}, {"periods", periods}});
    }
}

/// From the example's table if it shows that as it is, and otherwise from what it says of its fields.
Query query_for(const Document& example, const Sketch& sketch) {
    const Json nested = nested_json(example.reading.chart);
    const TablePtr data = example.drawing.tables.size() == 1 ? example.drawing.tables.front() : nullptr;
    const bool joins_rows = is_among(sketch.mark, "bar line area rect arc") &&
                            std::ranges::all_of(sketch.parts, [](const auto& entry) {
                                return entry.second.treatments[0].empty();
                            });
    Json described{{"field", Json::array()}};
    for (const char* key : {"number_rows", "task"}) {
        if (nested.contains(key)) described[key] = nested[key];
    }
    FieldSet columns;
    for (Json field : member(nested, "field")) {
        const std::string name = field.contains("name") ? scalar_term(field["name"]).label() : "";
        if (name.empty() || !sketch.parts.contains(name)) continue;
        columns.push_back(data ? data->table.find(name) : nullptr);
        // Its author drew a bar or a line for each row, so the fields that place these presumably tell rows
        // apart.
        if (joins_rows &&
            (field["type"] != "number" || (sketch.parts.at(name).channel == "x" && sketch.mark != "bar")))
            field["key"] = 0;
        add_periods(field);
        described["field"].push_back(std::move(field));
    }
    if (columns.empty() || contains(columns, nullptr) || member(nested, "number_rows") != data->table.rows)
        return query_of(described);
    const SharedTable table{as_recommend_reads(columns)};
    return query_of(
        table, addresses_of(table.table.columns),
        nested.contains("task") ? std::optional{scalar_term(nested["task"]).label()} : std::nullopt, {});
}

} // namespace

std::optional<Choice> choice_in_space(const Document& example, const SearchSpace& space, const Scorer& scorer,
                                      std::uint64_t seed) {
    const std::optional<Sketch> own = sketch_of(example.reading.chart);
    if (!own) return std::nullopt;
    Query query = query_for(example, *own);
    query.constraints = {{"layers", true, {{"layer", "any"}}}}; // which rules do not count
    std::vector<Chart> charts = sound_charts(query, space, scorer);
    const auto distances = mapped(
        charts, [&](const Chart& chart) { return distance(*own, sketch_of(chart).value_or(Sketch{})); });
    std::vector<std::size_t> order = indices(charts.size());
    Random random{seed};
    random.shuffle(order);
    std::ranges::stable_sort(order, {}, [&](std::size_t c) { return distances[c]; });
    if (order.empty() || distances[order.front()].front() != 0) return std::nullopt;

    // These have no spec, so a page draws them from their statistics.
    Drawing drawing = example.drawing;
    drawing.format = nullptr;
    drawing.outline.clear();
    Choice choice{{charts[order.front()], drawing}};
    // The example does not say which of equally close charts its author meant. If the space lacks its very
    // channels, it only speaks for its mark and axes.
    const auto closest = distances[order.front()];
    std::erase_if(order, [&](std::size_t c) {
        return distances[c] == closest || (closest[1] > 0 && distances[c][0] == 0);
    });
    for (const std::size_t place : indices(order.size())) {
        if (place < closest_kept || random.below(order.size() - closest_kept) < closest_kept)
            choice.passed_over.push_back({std::move(charts[order[place]]), drawing});
    }
    return choice;
}

} // namespace chartlore

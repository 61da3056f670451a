#include "advise/recommend/recommend.hpp"

#include "advise/recommend/nearby.hpp"
#include "advise/recommend/overview.hpp"
#include "advise/recommend/search.hpp"
#include "support/option.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/keys.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// There are this many channels to put them on.
constexpr std::size_t max_fields = 7;

// Constraints may rule out most of an overview's themes, so it then gets more sets of fields than it needs
// charts: enough for about one set in four to give one, even where only one chart is asked for.
constexpr std::size_t sets_for_each_chart = 4;
constexpr std::size_t spare_sets = 2;

/// The fields that a request names, and those that its requirements do.
FieldSet named_fields(const Table& table, const std::vector<std::string>& names,
                      std::span<const Constraint> constraints) {
    FieldSet fields;
    const auto add = [&](const std::string& name) {
        if (const Column* column = &column_called(name, table); !contains(fields, column))
            fields.push_back(column);
    };
    std::ranges::for_each(names, add);
    for (const Constraint& constraint : constraints) {
        if (!constraint.is_prohibition && constraint.field()) add(*constraint.field());
    }
    if (fields.size() > max_fields) {
        throw InputError{
            fmt::format("one chart can show at most {} fields, not {}", max_fields, fields.size()),
            "name fewer, or none for an overview"};
    }
    return fields;
}

/// Why the fields would make a chart with no marks, if they would. Two that never meet are named first.
std::optional<std::string> why_disjoint(const FieldSet& fields) {
    if (fields.empty() || has_full_row(fields)) return std::nullopt;
    for (std::size_t a = 0; a < fields.size(); ++a) {
        for (std::size_t b = a + 1; b < fields.size(); ++b) {
            if (!has_full_row(std::array{fields[a], fields[b]}))
                return fmt::format("no row has both {} and {}", excerpt(fields[a]->name),
                                   excerpt(fields[b]->name));
        }
    }
    return "no row has all of " +
           listed(mapped(fields, [](const Column* field) { return excerpt(field->name); }));
}

std::vector<FieldSet> overview_sets(const Table& table, const FieldSet& required,
                                    std::span<const Constraint> constraints, std::size_t count) {
    FieldSet columns = addresses_of(table.columns);
    for (const Constraint& constraint : constraints) {
        if (constraint.is_prohibition && constraint.tests.size() == 1 && constraint.field())
            std::erase(columns, table.find(*constraint.field()));
    }
    return overview_of(columns.empty() ? addresses_of(table.columns) : columns, required,
                       constraints.empty() ? count : (count + spare_sets) * sets_for_each_chart);
}

/// The best chart for each query in turn, and then the second best for each, until there are `count`.
std::vector<CostedChart> take_turns(const std::function<Query(std::size_t)>& query_at, std::size_t queries,
                                    const Recommender& recommender, std::size_t count) {
    const auto search = [&](const std::vector<Query>& batch, std::size_t depth) {
        return parallel_map(batch.size(), [&](std::size_t q) {
            return cheapest_charts(batch[q], *recommender.space, recommender.scorer, depth);
        });
    };
    if (queries == 1) return search({query_at(0)}, count).front();

    std::vector<Query> answered;
    std::vector<CostedChart> found;
    for (std::size_t next = 0; next < queries && found.size() < count;) {
        const std::vector<Query> batch = mapped(indices(std::min(count - found.size(), queries - next)),
                                                [&](std::size_t) { return query_at(next++); });
        const auto best = search(batch, 1);
        for (std::size_t q = 0; q < batch.size(); ++q) {
            if (!best[q].empty()) answered.push_back(batch[q]);
            append(found, best[q]);
        }
    }
    if (found.size() == count) return found;
    const std::size_t depth = count - found.size() + 1;
    const auto deeper = search(answered, depth);
    for (std::size_t rank = 1; rank < depth; ++rank) {
        for (const std::vector<CostedChart>& charts : deeper) {
            if (rank < charts.size() && found.size() < count) found.push_back(charts[rank]);
        }
    }
    return found;
}

/// What the user wrote wins over what was found, which may make another chart of it. So it is read again.
void complete(std::vector<Recommendation>& charts, const Json& partial, const TablePtr& data,
              const Recommender& recommender) {
    ReadContext context{.table = data};
    for (Recommendation& chart : charts) {
        recommender.format->writer()->complete(chart.spec, partial);
        const Reading reading = recommender.format->read(chart.spec, {}, context).reading;
        check_fields(reading);
        chart.chart = reading.chart;
    }
    const std::vector<std::int64_t> costs =
        recommender.scorer.costs_of(mapped(charts, &Recommendation::chart));
    for (std::size_t c = 0; c < charts.size(); ++c) charts[c].cost = costs[c];
}

Recommendations recommend_nearby(const Table& table, const RecommendOptions& options,
                                 const Recommender& recommender) {
    const Document& near = *options.near;
    at_place({near.name}, [&] { check_fields(near.reading); });
    const FieldSet fields = named_fields(table, options.fields, options.constraints);
    if (const auto reason = why_disjoint(fields)) return {.clash = *reason};

    Recommendations result;
    for (const Variant& variant : nearby_charts({near, recommender.scorer}, fields, options.constraints,
                                                *recommender.space, options.count))
        result.charts.push_back(
            {variant.score.cost, variant.spec_from(near), variant.reading.chart, variant.changes});
    if (!result.charts.empty()) return result;
    std::vector<std::string> wishes = mapped(options.constraints, &Constraint::text);
    for (const std::string& field : options.fields) wishes.push_back(option("fields", field));
    return {.clash = fmt::format("no sound chart within a few edits of {} meets {}", near.name,
                                 wishes.empty() ? "the rules" : listed(wishes))};
}

Recommendations recommend_afresh(const TablePtr& data, const RecommendOptions& options,
                                 const Recommender& recommender) {
    const Table& table = data->table;
    const Writer& writer = *recommender.format->writer();
    std::vector<Constraint> constraints;
    if (!options.partial.is_null()) constraints = writer.constraints_of(options.partial, table);
    const auto names_a_field = [](const Constraint& constraint) { return constraint.field().has_value(); };
    const bool is_overview = options.fields.empty() && std::ranges::none_of(constraints, names_a_field);
    append(constraints, options.constraints);
    const FieldSet fields = named_fields(table, options.fields, constraints);
    if (const auto reason = why_disjoint(fields)) return {.clash = *reason};

    const std::vector<FieldSet> sets = is_overview ? overview_sets(table, fields, constraints, options.count)
                                                   : std::vector<FieldSet>{fields};
    const auto query_at = [&](std::size_t s) { return query_of(*data, sets[s], options.task, constraints); };
    Recommendations result;
    for (const auto& [chart, cost] : take_turns(query_at, sets.size(), recommender, options.count)) {
        result.charts.push_back({cost, writer.write(chart, {}), chart});
        writer.polish(result.charts.back().spec, table);
    }
    if (result.charts.empty())
        return {.clash = clash_in(query_at(0), *recommender.space, *recommender.scorer.rules)};
    if (!options.partial.is_null()) complete(result.charts, options.partial, data, recommender);
    std::ranges::stable_sort(result.charts, {}, &Recommendation::cost);
    return result;
}

} // namespace

Recommendations Recommender::recommend(const TablePtr& data, const RecommendOptions& options) const {
    Recommendations result = options.near != nullptr ? recommend_nearby(data->table, options, *this)
                                                     : recommend_afresh(data, options, *this);
    for (Recommendation& chart : result.charts)
        format->writer()->attach_table(chart.spec, *data, options.url);
    return result;
}

} // namespace chartlore

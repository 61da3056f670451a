#include "advise/recommend/recommend.hpp"

#include "advise/recommend/caption.hpp"
#include "advise/recommend/nearby.hpp"
#include "advise/recommend/overview.hpp"
#include "advise/recommend/search.hpp"
#include "advise/recommend/shortlist.hpp"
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

std::vector<Topic> overview_topics(const SharedTable& data, const FieldSet& required,
                                   const RecommendOptions& options, std::span<const Constraint> constraints) {
    const Table& table = data.table;
    FieldSet columns = addresses_of(table.columns);
    for (const Constraint& constraint : constraints) {
        if (constraint.is_prohibition && constraint.tests.size() == 1 && constraint.field())
            std::erase(columns, table.find(*constraint.field()));
    }
    const bool is_steered = !constraints.empty() || options.task;
    return overview_of(data, {columns.empty() ? addresses_of(table.columns) : columns, required,
                              (options.count + spare_sets) * (is_steered ? sets_for_each_chart : 1)});
}

/// The best chart of each topic in turn, until there are `count`. If the user steers and the topics run out,
/// then the second best of each, and so on.
std::vector<Recommendation> overview_charts(const TablePtr& data, std::span<const Topic> topics,
                                            const Brief& brief, const Recommender& recommender) {
    const bool is_steered = brief.task || !brief.constraints.empty();
    const auto search = [&](std::span<const Topic> batch, std::size_t depth) {
        return parallel_map(batch.size(), [&](std::size_t t) {
            Brief own = brief;
            own.count = depth;
            if (!is_steered) own.task = batch[t].task;
            auto charts = recommender.charts_of(data, batch[t].fields, own);
            for (Recommendation& chart : charts) chart.reason = batch[t].reason;
            return charts;
        });
    };
    std::vector<Recommendation> found;
    for (auto rest = topics; !rest.empty() && found.size() < brief.count;) {
        const auto batch = rest.first(std::min(brief.count - found.size(), rest.size()));
        rest = rest.subspan(batch.size());
        for (const auto& charts : search(batch, 1)) append(found, charts);
    }
    if (!is_steered || found.empty() || found.size() == brief.count) return found;
    const std::size_t depth = brief.count - found.size() + 1;
    const auto deeper = search(topics, depth);
    for (std::size_t rank = 1; rank < depth; ++rank) {
        for (const auto& charts : deeper) {
            if (rank < charts.size() && found.size() < brief.count) found.push_back(charts[rank]);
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
        chart.presentation.chart = reading.chart;
    }
    const std::vector<std::int64_t> costs = recommender.scorer.costs_of(
        mapped(charts, [](const Recommendation& one) { return one.presentation.chart; }));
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
            {variant.score.cost, variant.spec_from(near), {variant.reading.chart}, variant.changes});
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

    // A layer would not get what a partial spec says of the mark's channels.
    if (!options.partial.is_null()) constraints.push_back({option("partial"), true, {{"layer", "any"}}});

    Brief brief{options.task, constraints, options.count};
    if (options.top) brief.most_names = brief.top = *options.top;
    std::vector<Topic> topics{Topic{fields}};
    if (is_overview) topics = overview_topics(*data, fields, options, constraints);
    Recommendations result{is_overview ? overview_charts(data, topics, brief, recommender)
                                       : recommender.charts_of(data, fields, brief)};
    if (result.charts.empty()) {
        const Subject subject = subjects_of(data, topics.front().fields, brief).front();
        return {.clash = clash_in(
                    query_of(*subject.shown, subject.fields, options.task, constraints, subject.preparation),
                    *recommender.space, *recommender.scorer.rules)};
    }
    for (Recommendation& chart : result.charts) chart.spec = writer.present(chart.presentation);
    if (options.partial.is_null()) return result;
    complete(result.charts, options.partial, data, recommender);
    std::ranges::stable_sort(result.charts, {}, &Recommendation::cost);
    return result;
}

} // namespace

std::vector<Recommendation> Recommender::charts_of(const TablePtr& data, const FieldSet& fields,
                                                   const Brief& brief) const {
    std::vector<Finalist> found;
    const auto search = [&](const Subject& subject) {
        append(found, finalists_for(subject, data, brief, *space, scorer));
    };
    std::ranges::for_each(subjects_of(data, fields, brief), search);
    if (found.empty()) {
        for (const Subject& subject : reduced_subjects_of(data, fields, brief)) {
            if (std::ranges::all_of(found, &Finalist::departures)) search(subject);
        }
    }
    return mapped(shortlist(std::move(found), brief.count), [](Finalist one) {
        one.presentation.caption = caption_for(one.presentation);
        return Recommendation{.cost = one.cost, .presentation = std::move(one.presentation)};
    });
}

Recommendations Recommender::recommend(const TablePtr& data, const RecommendOptions& options) const {
    return options.near != nullptr ? recommend_nearby(data->table, options, *this)
                                   : recommend_afresh(data, options, *this);
}

} // namespace chartlore

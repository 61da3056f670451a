#include "advise/recommend.hpp"

#include "advise/hearing.hpp"
#include "advise/nearby.hpp"
#include "advise/search.hpp"
#include "formats/reader/chart_reader.hpp"
#include "formats/vegalite/export.hpp"
#include "formats/vegalite/present.hpp"
#include "formats/vegalite/rows.hpp"
#include "formats/vegalite/vocabulary.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore {
namespace {

using vegalite::Store;

std::string summary_of(const Chart& chart) {
    std::vector<std::string> marks;
    std::vector<std::string> channels;
    for (const Entity& entity : chart.entities) {
        const auto text = [&](const char* property) {
            return value_of(entity, key_of(entity.kind, property)).value_or(Term::string("")).label();
        };
        if (text("coordinates") == "polar") marks.emplace_back("polar");
        if (entity.kind.label() == "mark") marks.push_back(text("type"));
        if (entity.kind.label() != "encoding" && entity.kind.label() != "facet") continue;
        std::string shown = text("field").empty() ? "count" : text("field");
        if (!text("field").empty() && !text("aggregate").empty())
            shown = fmt::format("{} of {}", text("aggregate"), shown);
        if (!text("binning").empty())
            shown += text("time_unit").empty() ? " in bins" : " by " + text("time_unit");
        if (!text("grouped").empty()) shown += " side by side";
        const std::string channel = text("channel") == "col" ? "column" : text("channel");
        channels.push_back(fmt::format("{}: {}", channel, shown));
    }
    std::ranges::sort(channels, {}, [](const std::string& part) { return std::pair{part[1] != ':', part}; });
    return fmt::format("{}, {}", replaced(fmt::to_string(fmt::join(marks, " and ")), "polar and bar", "arc"),
                       fmt::join(channels, ", "));
}

/// The fields that a request names, and those that its requirements do.
FieldSet named_fields(const Table& table, const std::vector<std::string>& names,
                      std::span<const Demand> demands) {
    FieldSet fields;
    const auto add = [&](const std::string& name) {
        if (const Column* column = &column_called(name, table); !contains(fields, column))
            fields.push_back(column);
    };
    std::ranges::for_each(names, add);
    for (const Demand& demand : demands) {
        if (!demand.is_prohibition && demand.field()) add(*demand.field());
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
                                    std::span<const Demand> demands, std::size_t count) {
    FieldSet columns = addresses_of(table.columns);
    for (const Demand& demand : demands) {
        if (demand.is_prohibition && demand.tests.size() == 1 && demand.field())
            std::erase(columns, table.find(*demand.field()));
    }
    // Demands may rule out whole kinds of chart, so there are spare sets.
    return overview_of(columns.empty() ? addresses_of(table.columns) : columns, required,
                       demands.empty() ? count : (4 * count) + 8);
}

/// The best chart of each space in turn, and then the second best of each, until there are `count`.
std::vector<Found> take_turns(const std::function<Space(std::size_t)>& space_at, std::size_t spaces,
                              const KnowledgeBase& kb, std::size_t count) {
    std::vector<Space> fruitful;
    std::vector<Found> found;
    for (std::size_t next = 0; next < spaces && found.size() < count;) {
        const std::vector<Space> batch = mapped(indices(std::min(count - found.size(), spaces - next)),
                                                [&](std::size_t) { return space_at(next++); });
        const std::size_t depth = spaces == 1 ? count : 1;
        const auto best =
            parallel_map(batch.size(), [&](std::size_t s) { return cheapest_charts(batch[s], kb, depth); });
        for (std::size_t s = 0; s < batch.size(); ++s) {
            if (!best[s].empty()) fruitful.push_back(batch[s]);
            append(found, best[s]);
        }
    }
    if (spaces == 1 || found.size() == count) return found;
    const std::size_t depth = count - found.size() + 1;
    const auto deeper =
        parallel_map(fruitful.size(), [&](std::size_t s) { return cheapest_charts(fruitful[s], kb, depth); });
    for (std::size_t rank = 1; rank < depth; ++rank) {
        for (const std::vector<Found>& charts : deeper) {
            if (rank < charts.size() && found.size() < count) found.push_back(charts[rank]);
        }
    }
    return found;
}

/// What the user wrote wins over what was found, which may make another chart of it. So it is read again.
void complete(std::vector<Recommendation>& charts, const std::shared_ptr<Store>& data, Json partial,
              const KnowledgeBase& kb) {
    for (const char* key : {"data", "datasets"}) partial.erase(key);
    if (partial.value("mark", Json{}).is_string()) partial["mark"] = {{"type", partial["mark"]}};
    ChartReader reader;
    reader.use_table(data);
    std::vector<Chart> readings;
    for (Recommendation& chart : charts) {
        Json& encoding = chart.spec["encoding"];
        // The search knows one channel for each of these, and chooses by itself whether panels wrap.
        for (const auto& [name, stated] : partial["encoding"].items()) {
            std::string twin;
            for (const auto& found : encoding.items()) {
                if (twin.empty() && vegalite::chart_channel(found.key()) == vegalite::chart_channel(name))
                    twin = found.key();
            }
            if (encoding.contains(name) || twin.empty()) continue;
            Json definition = encoding[twin];
            definition.erase("columns");
            encoding.erase(twin);
            encoding[name] = definition;
        }
        if (partial["encoding"].is_null()) partial.erase("encoding");
        chart.spec.update(partial, true);
        readings.push_back(reader.read(chart.spec, {}));
    }
    const std::vector<std::vector<int>> counts = count_rules(kb, readings);
    for (std::size_t c = 0; c < charts.size(); ++c) {
        charts[c].cost = cost_of(kb, counts[c]);
        charts[c].summary = summary_of(readings[c]);
    }
}

Recommendations recommend_nearby(const Table& table, const Request& request, const KnowledgeBase& kb) {
    if (request.near->grammar != Grammar::vega_lite)
        throw InputError{{request.near->name}, "--near needs a Vega-Lite spec", "convert the chart first"};
    at_place({request.near->name}, [&] { check_fields(request.near->reading); });
    Recommendations result;
    const FieldSet fields = named_fields(table, request.fields, request.demands);
    if (const auto reason = why_disjoint(fields)) return {.clash = *reason};
    for (const Variant& variant : nearby_charts(*request.near, fields, request.demands, kb, request.count)) {
        Json spec = variant.spec_from(*request.near);
        vegalite::attach_data(spec, table, request.url, request.types);
        result.charts.push_back(
            {variant.judgement.cost, std::move(spec), summary_of(variant.reading.chart), variant.changes});
    }
    if (result.charts.empty()) {
        std::vector<std::string> wishes = mapped(request.demands, &Demand::text);
        for (const std::string& field : request.fields) wishes.push_back("--field " + field);
        result.clash = fmt::format("no sound chart within a few edits of {} meets {}", request.near->name,
                                   wishes.empty() ? "the rules" : listed(wishes));
    }
    return result;
}

} // namespace

Recommendations recommend(const std::shared_ptr<Store>& data, const Request& request,
                          const KnowledgeBase& kb) {
    const Table& table = data->table;
    check_kind(kb, "general", "a table is drawn as general charts");
    if (request.near != nullptr) return recommend_nearby(table, request, kb);
    std::vector<Demand> demands =
        request.partial.is_null() ? std::vector<Demand>{} : demands_of(request.partial, table);
    const bool is_overview = request.fields.empty() && std::ranges::none_of(demands, [](const Demand& d) {
                                 return d.field().has_value();
                             });
    append(demands, request.demands);
    const FieldSet fields = named_fields(table, request.fields, demands);
    if (const auto reason = why_disjoint(fields)) return {.clash = *reason};
    const std::vector<FieldSet> sets =
        is_overview ? overview_sets(table, fields, demands, request.count) : std::vector<FieldSet>{fields};
    const auto space_at = [&](std::size_t s) { return space_of(*data, sets[s], request.task, demands); };

    Recommendations result;
    for (const auto& [chart, cost] : take_turns(space_at, sets.size(), kb, request.count)) {
        Json spec = vegalite::export_spec(chart);
        vegalite::polish(spec, table);
        result.charts.push_back({cost, std::move(spec), summary_of(chart)});
    }
    if (!request.partial.is_null()) complete(result.charts, data, request.partial, kb);
    for (Recommendation& chart : result.charts)
        vegalite::attach_data(chart.spec, table, request.url, request.types);
    std::ranges::stable_sort(result.charts, {}, &Recommendation::cost);
    if (result.charts.empty()) result.clash = clash_in(space_at(0), kb);
    return result;
}

} // namespace chartlore

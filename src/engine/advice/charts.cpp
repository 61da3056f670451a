#include "engine/advice/charts.hpp"

#include "advise/score/suitability.hpp"
#include "support/embedded.hpp"
#include "support/option.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// A spec with this many rows takes a megabyte or two.
constexpr std::size_t most_inline_rows = 20'000;

std::vector<const Json*> charts_under(const Call& call, const std::string& name) {
    const Json& given = call.arguments[name];
    if (!call.arguments.takes_list(name)) return {&given};
    return mapped(given, [](const Json& chart) { return &chart; });
}

/// A chart that is given as a value counts as one in the current folder.
Paths paths_of(const std::vector<const Json*>& charts) {
    return mapped(charts, [](const Json* chart) {
        return std::filesystem::path{is_path(*chart) ? chart->get<std::string>() : "."};
    });
}

/// A built-in knowledge base has the name of its domain.
void check_built_in_rules(const Document& document) {
    const std::string domain = domain_of(document);
    if (contains(embedded_folders("knowledge"), domain)) return;
    if (domain == "dashboards")
        throw InputError{{document.name},
                         "no built-in rules judge layouts",
                         "use `layout check`, or name a knowledge base with " + option("kb")};
    throw InputError{{document.name},
                     "this is neither a Vega-Lite or Gosling spec nor a chart in Draco's vocabulary",
                     "give it a mark and an encoding, or name a knowledge base for its kind with " +
                         option("kb")};
}

} // namespace

Option options::table() {
    return positional("table", Type::table, "TABLE",
                      "A CSV, JSON, Parquet, Arrow or .xlsx file, or - for standard input");
}

Option options::task() {
    return value(
        "task", Type::text, "T",
        "What the reader is to do: trend, ranking, share, distribution, relation, value (read single values) or summary; in genomics identify, compare or overview");
}

Option options::kb() {
    return value("kb", Type::knowledge_base, "KB",
                 "A knowledge base's folder, or a built-in's name (default: the one for the charts' format)");
}

Option options::domain() {
    return value("domain", Type::path, "D",
                 "The domain whose hard rules, edits and proposals apply (default: inferred)");
}

options::Options options::charts(std::size_t most) {
    return joined(
        {{positional(most == 1 ? "chart" : "charts", Type::chart, "CHART",
                     "A Vega-Lite or Gosling spec, Draco's facts or any JSON tree, or - for standard input",
                     most),
          value("data", Type::table, "TABLE", "The table to show, in place of the chart's own data"),
          value("stats", Type::json, "FILE", "What is known of a Gosling spec's data"), task(), allow()},
         table_reading()});
}

Option options::no_draw() {
    return flag("no_draw",
                "Judge the spec alone, which is much quicker and misses what only its picture shows");
}

bool is_path(const Json& chart) {
    if (!chart.is_string()) return false;
    const std::string_view text = trimmed(chart.get_ref<const std::string&>());
    std::error_code too_long;
    return !(text.starts_with('{') && text.ends_with('}')) || std::filesystem::exists(text, too_long);
}

ChartReader reader_for(const Call& call, const Paths& named, const Paths& allowed, const TablePtr& table,
                       bool draws) {
    Paths folders = call.arguments.paths("allow");
    append(folders, allowed);
    const auto task = call.arguments.is_declared("task") ? call.arguments.optional("task") : std::nullopt;
    ChartReader reader{call.observer,
                       {{named, folders},
                        call.arguments.is_declared("types") ? call.table_options() : TableOptions{},
                        table,
                        task,
                        {},
                        draws},
                       call.resources.formats()};
    if (!call.arguments.is_declared("stats")) return reader;
    const Call::JsonInput statistics = call.json("stats");
    at_place(statistics.at, [&] { reader.use_statistics(statistics.json); });
    return reader;
}

Document document_of(const Json& chart, const std::string& name, ChartReader& reader) {
    return at_place({name}, [&] {
        if (!chart.is_string()) return reader.open(chart, "", name);
        Document document = reader.open(parse_json(chart.get_ref<const std::string&>()), "", name);
        document.text = chart;
        return document;
    });
}

ChartInputs::ChartInputs(const Call& call, const std::string& name, const TablePtr& table, bool draws)
    : charts_{charts_under(call, name)}, reader_{reader_for(call, paths_of(charts_), {}, table, draws)} {}

std::string ChartInputs::name_of(std::size_t position) const {
    return is_path(*charts_[position]) ? charts_[position]->get<std::string>()
                                       : fmt::format("chart {}", position + 1);
}

Document ChartInputs::read(std::size_t position) {
    const Json& chart = *charts_[position];
    const std::string name = name_of(position);
    return is_path(chart) ? reader_.open(name) : document_of(chart, name, reader_);
}

std::vector<Document> ChartInputs::read_all() {
    std::vector<Document> documents =
        mapped(indices(size()), [&](std::size_t position) { return read(position); });
    parallel_for(documents.size(), [&](std::size_t d) { documents[d].see(); });
    return documents;
}

Scorer scorer_for(std::span<const Document> documents, KnowledgeBasePtr kb, const Call& call,
                  DomainPtr domain) {
    const Document& first = documents.front();
    for (const Document& document : documents) {
        if (!kb) check_built_in_rules(document);
        check_comparable(document, first);
    }
    const std::string kind = domain_of(first);
    if (!kb) kb = call.resources.built_in(kind);
    at_place({first.name}, [&] { check_kind(*kb, kind, fmt::format("this is a {} chart", kind)); });
    if (call.arguments.has("no_draw") && kb->kb().needs_drawing())
        throw InputError{"these rules were learned from drawn charts", "leave out " + option("no_draw")};
    const Scorer scorer = call.resources.scorer(kb, domain ? domain : call.domain(kind));
    check_task(call.arguments.optional("task"), scorer);
    for (const Document& document : documents)
        at_place({document.name}, [&] { check_references(document.reading.chart, scorer.domain->domain()); });
    return scorer;
}

std::vector<Score> scores_of(std::span<const Document> documents, const Scorer& scorer) {
    for (const Document& document : documents)
        at_place({document.name}, [&] { check_fields(document.reading); });
    return scorer.score(mapped(documents, [](const Document& document) { return document.reading.chart; }));
}

std::optional<std::string> url_for(const SharedTable& data, const std::filesystem::path& folder) {
    if (data.table.rows <= most_inline_rows || !data.path) return std::nullopt;
    return (folder.empty() ? *data.path : std::filesystem::proximate(*data.path, folder)).generic_string();
}

} // namespace chartlore

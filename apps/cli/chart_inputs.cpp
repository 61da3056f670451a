#include "cli/chart_inputs.hpp"

#include "advise/demand.hpp"
#include "rules/load.hpp"
#include "support/error.hpp"
#include "support/sequence.hpp"

namespace chartlore::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_inline_rows = 20'000;

} // namespace

std::shared_ptr<vegalite::Store> read_store(const fs::path& path, const TableOptions& options,
                                            const Observer& observer) {
    auto data = vegalite::store_of_file(path, options, observer);
    for (const auto& [name, type] : options.types)
        at_place({.file = table_name(path), .part = "--type"},
                 [&] { (void)column_called(name, data->table); });
    return data;
}

std::shared_ptr<vegalite::Store> table_of(const ChartArguments& arguments, const Observer& observer) {
    return arguments.data ? read_store(*arguments.data, arguments.table, observer) : nullptr;
}

ChartReader chart_reader(const ChartArguments& arguments, const std::shared_ptr<vegalite::Store>& data,
                         const Observer& observer) {
    ChartReader reader{observer, arguments.table, {arguments.paths, arguments.allowed}};
    if (data) reader.use_table(data);
    if (arguments.task) reader.use_task(*arguments.task);
    if (const auto& file = arguments.statistics) {
        const Json statistics = read_json(*file);
        at_place({file->string()}, [&] { reader.use_statistics(statistics); });
    }
    return reader;
}

std::vector<Document> read_documents(const ChartArguments& arguments,
                                     const std::shared_ptr<vegalite::Store>& data, const Observer& observer) {
    ChartReader reader = chart_reader(arguments, data, observer);
    return mapped(arguments.paths, [&](const fs::path& path) { return reader.open(path); });
}

std::optional<std::string> url_for(const Table& table, const fs::path& path, const fs::path& folder) {
    if (table.rows <= most_inline_rows || !table.is_plain) return std::nullopt;
    return (folder.empty() ? path : fs::proximate(path, folder)).generic_string();
}

Hearing hear(const JudgeArguments& arguments, const Observer& observer) {
    const ChartArguments& charts = arguments.charts;
    return {read_documents(charts, table_of(charts, observer), observer),
            arguments.kb ? std::optional{load_knowledge_base(*arguments.kb, observer)} : std::nullopt,
            arguments.domain, charts.task, /*with_edits=*/false};
}

} // namespace chartlore::cli

#include "cli/chart_inputs.hpp"

#include "advise/demand.hpp"
#include "grammar/chart_reader.hpp"
#include "kb/load.hpp"
#include "support/error.hpp"
#include "support/sequence.hpp"

namespace chartlore::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_inline_rows = 20'000;

} // namespace

std::shared_ptr<vegalite::Store> read_store(const fs::path& path, const TableOptions& options,
                                            const Observer& observer) {
    auto data = std::make_shared<vegalite::Store>(read_table(path, options, observer));
    for (const auto& [name, type] : options.types)
        at_place({.file = path.string(), .part = "--type"}, [&] { (void)column_called(name, data->table); });
    return data;
}

std::vector<Document> read_documents(const ChartArguments& arguments,
                                     const std::shared_ptr<vegalite::Store>& data, const Observer& observer) {
    ChartReader reader{observer, arguments.table};
    if (data) reader.use_table(data);
    if (arguments.task) reader.use_task(*arguments.task);
    if (const auto& file = arguments.statistics) {
        const Json statistics = read_json(*file);
        at_place({file->string()}, [&] { reader.use_statistics(statistics); });
    }
    return mapped(arguments.paths, [&](const fs::path& path) { return reader.open(path); });
}

std::optional<std::string> url_for(const Table& table, const fs::path& path, const fs::path& folder) {
    if (table.rows <= most_inline_rows || !table.is_plain) return std::nullopt;
    return (folder.empty() ? path : fs::proximate(path, folder)).generic_string();
}

Hearing hear(const JudgeArguments& arguments, const Observer& observer, bool with_edits) {
    const ChartArguments& charts = arguments.charts;
    return {read_documents(charts, charts.data ? read_store(*charts.data, charts.table, observer) : nullptr,
                           observer),
            arguments.kb ? std::optional{load_knowledge_base(*arguments.kb, observer)} : std::nullopt,
            arguments.domain, charts.task, with_edits};
}

} // namespace chartlore::cli

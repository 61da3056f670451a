#pragma once

#include "advise/results.hpp"
#include "cli/advice_commands.hpp"
#include "formats/reader/chart_reader.hpp"

namespace chartlore::cli {

/// Throws InputError if `options` set the type of a column that is not there.
[[nodiscard]] std::shared_ptr<vegalite::Store>
read_store(const std::filesystem::path& path, const TableOptions& options, const Observer& observer);

/// The table that `arguments` name, or null.
[[nodiscard]] std::shared_ptr<vegalite::Store> table_of(const ChartArguments& arguments,
                                                        const Observer& observer);

/// In both of these, `data` is that table.
[[nodiscard]] ChartReader chart_reader(const ChartArguments& arguments,
                                       const std::shared_ptr<vegalite::Store>& data,
                                       const Observer& observer);
[[nodiscard]] std::vector<Document> read_documents(const ChartArguments& arguments,
                                                   const std::shared_ptr<vegalite::Store>& data,
                                                   const Observer& observer);

/// The path by which a spec in `folder` can name a table, if the table is too large to hold and Vega can read
/// it.
[[nodiscard]] std::optional<std::string> url_for(const Table& table, const std::filesystem::path& path,
                                                 const std::filesystem::path& folder);

[[nodiscard]] Hearing hear(const JudgeArguments& arguments, const Observer& observer);

/// A JSON pointer for people. The empty one stands for the whole chart.
[[nodiscard]] inline std::string shown_place(const std::string& place) {
    return place.empty() ? "the chart" : place;
}

} // namespace chartlore::cli

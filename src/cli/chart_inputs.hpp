#pragma once

#include "advise/judge.hpp"
#include "cli/advice_commands.hpp"
#include "grammar/document.hpp"

namespace chartlore::cli {

/// Throws InputError if `options` set the type of a column that is not there.
[[nodiscard]] std::shared_ptr<vegalite::Store>
read_store(const std::filesystem::path& path, const TableOptions& options, const Observer& observer);

/// `data` is the table that `arguments` name, if they do.
[[nodiscard]] std::vector<Document> read_documents(const ChartArguments& arguments,
                                                   const std::shared_ptr<vegalite::Store>& data,
                                                   const Observer& observer);

/// The path by which a spec in `folder` can name a table, if the table is too large to hold and Vega can read
/// it.
[[nodiscard]] std::optional<std::string> url_for(const Table& table, const std::filesystem::path& path,
                                                 const std::filesystem::path& folder);

/// Throws InputError for a task that no rule mentions and that is not one of the domain's.
void check_task(const std::optional<std::string>& task, const KnowledgeBase& kb, const Domain& domain);

/// The built-in domain of a chart, which for a spec follows from its grammar.
[[nodiscard]] std::string domain_of(const Document& document);

/// Charts that have been read, and the judge that suits them.
struct Hearing {
    Hearing(const JudgeArguments& arguments, const Observer& observer);
    Hearing(const Hearing&) = delete;
    Hearing& operator=(const Hearing&) = delete;

    /// Throws InputError if a chart names a field that its data lacks.
    [[nodiscard]] std::vector<Judgement> judgements() const;

    std::vector<Document> documents;
    KnowledgeBase kb;
    Judge judge;
};

/// A JSON pointer for people. The empty one stands for the whole chart.
[[nodiscard]] inline std::string shown_place(const std::string& place) {
    return place.empty() ? "the chart" : place;
}

} // namespace chartlore::cli

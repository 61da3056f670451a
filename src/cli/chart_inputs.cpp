#include "cli/chart_inputs.hpp"

#include "advise/demand.hpp"
#include "grammar/chart_reader.hpp"
#include "kb/load.hpp"
#include "support/error.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_inline_rows = 20'000;

std::vector<Chart> charts_of(const std::vector<Document>& documents) {
    return mapped(documents, [](const Document& document) { return document.reading.chart; });
}

/// The built-in domain of a chart, which for a spec follows from its grammar.
std::string domain_of(const Document& document) {
    return document.spec.is_null() ? infer_domain({&document.reading.chart, 1}).name : "general";
}

KnowledgeBase knowledge_base_for(const JudgeArguments& arguments, const std::vector<Document>& documents,
                                 const Observer& observer) {
    if (arguments.kb) return load_knowledge_base(*arguments.kb, observer);
    for (const Document& document : documents) {
        if (domain_of(document) == "general") continue;
        throw InputError{{document.name},
                         "this is neither a Vega-Lite spec nor a chart in Draco's vocabulary",
                         "give it a mark and an encoding, or name a knowledge base for its kind with --kb"};
    }
    return built_in_knowledge_base("general");
}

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
    return mapped(arguments.paths, [&](const fs::path& path) { return reader.open(path); });
}

std::optional<std::string> url_for(const Table& table, const fs::path& path, const fs::path& folder) {
    if (table.rows <= most_inline_rows || !table.is_plain) return std::nullopt;
    return (folder.empty() ? path : fs::proximate(path, folder)).generic_string();
}

void check_task(const std::optional<std::string>& task, const KnowledgeBase& kb) {
    if (!task || *task == "value" || *task == "summary") return;
    if (soft_text(kb).find(fmt::format("attribute(task,root,{})", Term::text(*task).asp())) !=
        std::string::npos)
        return;
    throw InputError{"no rule knows the task " + excerpt(*task),
                     suggestion(*task, std::vector<std::string>{"value", "summary"})};
}

Hearing::Hearing(const JudgeArguments& arguments, const Observer& observer)
    : documents{read_documents(arguments.charts,
                               arguments.charts.data
                                   ? read_store(*arguments.charts.data, arguments.charts.table, observer)
                                   : nullptr,
                               observer)},
      kb{knowledge_base_for(arguments, documents, observer)},
      judge{kb, load_conventions(arguments.domain.value_or(domain_of(documents.front())))} {
    check_task(arguments.charts.task, kb);
    for (const Document& document : documents)
        at_place({document.name},
                 [&] { check_references(document.reading.chart, judge.conventions().domain); });
}

std::vector<Judgement> Hearing::judgements() const {
    for (const Document& document : documents)
        at_place({document.name}, [&] { check_fields(document.reading); });
    return judge.judge(charts_of(documents));
}

} // namespace chartlore::cli

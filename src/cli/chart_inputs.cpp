#include "cli/chart_inputs.hpp"

#include "advise/demand.hpp"
#include "grammar/chart_reader.hpp"
#include "kb/load.hpp"
#include "support/embedded.hpp"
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

KnowledgeBase knowledge_base_for(const JudgeArguments& arguments, const std::vector<Document>& documents,
                                 const Observer& observer) {
    const std::string domain = domain_of(documents.front());
    for (const Document& document : documents) {
        const std::string own = domain_of(document);
        if (!arguments.kb && document.grammar == Grammar::layout)
            throw InputError{{document.name},
                             "no built-in rules judge layouts",
                             "use `layout check`, or name a knowledge base with --kb"};
        if (!arguments.kb && !contains(embedded_folders("knowledge"), own)) {
            throw InputError{
                {document.name},
                "this is neither a Vega-Lite or Gosling spec nor a chart in Draco's vocabulary",
                "give it a mark and an encoding, or name a knowledge base for its kind with --kb"};
        }
        if (own == domain || own == "none" || domain == "none") continue;
        throw InputError{
            {document.name},
            fmt::format("this is a {} chart, but {} is a {} one", own, documents.front().name, domain),
            "judge each kind apart"};
    }
    if (!arguments.kb) return built_in_knowledge_base(domain);
    KnowledgeBase kb = load_knowledge_base(*arguments.kb, observer);
    // Its rules would never apply, and every chart would seem as good as any other.
    const Json learned_in = kb.domain.empty() ? Json{} : member(parse_json(kb.domain), "name");
    for (const std::string& other : embedded_folders("domains")) {
        if (learned_in != other || other == domain || other == "none" || domain == "none") continue;
        throw InputError{{documents.front().name},
                         fmt::format("this is a {} chart, but {} has rules for {} ones", domain,
                                     arguments.kb->string(), other),
                         "name another knowledge base"};
    }
    return kb;
}

} // namespace

std::string domain_of(const Document& document) {
    if (document.grammar == Grammar::vega_lite) return "general";
    return document.grammar == Grammar::gosling ? "genomics"
                                                : infer_domain({&document.reading.chart, 1}).name;
}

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

void check_task(const std::optional<std::string>& task, const KnowledgeBase& kb, const Domain& domain) {
    if (!task || contains(domain.tasks, *task)) return;
    if (soft_text(kb).find(fmt::format("attribute(task,root,{})", Term::text(*task).asp())) !=
        std::string::npos)
        return;
    throw InputError{"no rule knows the task " + excerpt(*task),
                     domain.tasks.empty() ? "leave it out" : suggestion(*task, domain.tasks)};
}

Hearing::Hearing(const JudgeArguments& arguments, const Observer& observer)
    : documents{read_documents(arguments.charts,
                               arguments.charts.data
                                   ? read_store(*arguments.charts.data, arguments.charts.table, observer)
                                   : nullptr,
                               observer)},
      kb{knowledge_base_for(arguments, documents, observer)},
      judge{kb, load_conventions(arguments.domain.value_or(domain_of(documents.front())))} {
    check_task(arguments.charts.task, kb, judge.conventions().domain);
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

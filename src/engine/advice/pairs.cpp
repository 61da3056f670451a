#include "advise/edit/pairs.hpp"
#include "advise/score/suitability.hpp"
#include "engine/advice/charts.hpp"
#include "engine/call/definitions.hpp"
#include "support/files.hpp"
#include "support/option.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

void check_output(const std::filesystem::path& output, bool force) {
    if (extension_of(output) != ".jsonl")
        throw InputError{{output.string()}, "pairs are written as JSON Lines", "end the name in .jsonl"};
    if (std::filesystem::exists(output) && !force)
        throw InputError{{output.string()},
                         "this exists, and may hold labels",
                         "name a new file, or give " + option("force")};
}

void check_seed(const Document& document, const PreparedDomain& domain) {
    if (document.spec.is_null())
        throw InputError{"facts and layouts have no spec to edit",
                         "give a Vega-Lite or Gosling spec, or another JSON tree"};
    if (!domain.has_edits())
        throw InputError{fmt::format("the domain {} declares no edits", domain.domain().name),
                         "give " + option("domain") + " a folder with edits.json"};
    check_fields(document.reading);
}

/// Lets a spec of a table find its data from the corpus's folder.
void point_at_data(Json& spec, const Document& seed, const TablePtr& data,
                   const std::filesystem::path& folder) {
    const Writer* writer = seed.format().writer();
    if (writer == nullptr) return;
    seed.format().move_paths(spec, folder_of(seed), folder);
    if (!data) return;
    writer->attach_table(
        spec, *data,
        {data->path ? std::optional{std::filesystem::proximate(*data->path, folder).generic_string()}
                    : std::nullopt});
}

/// The pairs of one seed chart, as the lines of a corpus in `folder`.
std::vector<Json> pairs_from(const Document& seed, const TablePtr& data, const std::filesystem::path& folder,
                             const Call& call) {
    const Arguments& arguments = call.arguments;
    const Scorer scorer{std::make_shared<SharedKnowledgeBase>(KnowledgeBase{}), call.domain(domain_of(seed))};
    at_place({seed.name}, [&] { check_seed(seed, *scorer.domain); });
    std::vector<Json> lines;
    for (MadePair& pair : make_pairs(
             seed, scorer,
             {arguments["count"], arguments["depth"], arguments["labelled_only"], arguments["seed"]})) {
        for (Json* spec : {&pair.before, &pair.after}) point_at_data(*spec, seed, data, folder);
        lines.push_back(
            pair_json(pair, std::filesystem::proximate(seed.name, folder).generic_string(), seed.statistics));
        if (arguments.has("task")) lines.back()["task"] = arguments["task"];
    }
    if (lines.empty()) call.observer.notice(seed.name + ": no edit of its domain makes a pair");
    return lines;
}

Result run_pairs(const Call& call) {
    const std::optional<std::filesystem::path> output = call.arguments.path("output");
    if (output) check_output(*output, call.arguments["force"]);
    const std::filesystem::path folder =
        output ? std::filesystem::absolute(*output).parent_path() : std::filesystem::current_path();
    const TablePtr data = call.table("data");

    Json pairs = Json::array();
    std::map<std::string, std::size_t> by_source;
    for (const Document& seed : ChartInputs{call, "charts", data}.read_all()) {
        for (Json& pair : pairs_from(seed, data, folder, call)) {
            ++by_source[pair["source"]];
            pairs.push_back(std::move(pair));
        }
        call.observer.progress("Making pairs", pairs.size(), 0);
    }
    if (output && !pairs.empty()) {
        std::string lines;
        for (const Json& pair : pairs) lines += pair.dump() + '\n';
        replace_file(*output, lines);
    }
    Result result{{{"pairs", pairs.size()}, {"sources", by_source}},
                  pairs.empty() ? Result::Status::refused : Result::Status::done};
    result.details["pairs"] = std::move(pairs);
    return result;
}

} // namespace

Definition define::pairs() {
    using namespace options;
    return {
        {"pairs", "Make pairs of charts that are one edit apart",
         "chartlore pairs examples/peaks.gos.json -o pairs.jsonl",
         joined({charts(),
                 {used(Use::required_by_command, output("CORPUS", "The .jsonl file to write")),
                  flag("force", "Replace that file if it exists"), domain(),
                  number("count", PairOptions{}.count, 1, 10'000, "At most this many pairs for each chart"),
                  number("depth", PairOptions{}.depth, 1, 10, "At most this many edits from the chart"),
                  flag("labelled_only", "Leave out pairs that no guidance ranks"),
                  seed("Seeds the choice among edits")}})},
        run_pairs};
}

} // namespace chartlore

#include "engine/learning/examples.hpp"

#include "advise/examples/alternatives.hpp"
#include "advise/score/suitability.hpp"
#include "engine/learning/archive.hpp"
#include "support/embedded.hpp"
#include "support/option.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cmath>

namespace chartlore {
namespace {

/// One knowledge base is about one kind of chart, so only examples of the commonest stay. Returns that kind.
std::string keep_one_kind(std::vector<Example>& examples, const Observer& observer) {
    const std::vector<std::string> kinds =
        mapped(examples, [](const Example& example) { return domain_of(example.document); });
    std::map<std::string, std::size_t> counts;
    for (const std::string& kind : kinds) ++counts[kind];
    const std::string commonest =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    const std::size_t others = std::erase_if(
        examples, [&](const Example& example) { return domain_of(example.document) != commonest; });
    if (others > 0)
        observer.notice(fmt::format("left out {} of another domain than {}; learn from those apart",
                                    counted(others, "example"), commonest));
    return commonest;
}

/// Whether its data is remote or missing, so that its fields have no statistics.
bool has_unknown_data(const Document& example) {
    return contains(example.drawing.tables, nullptr) && table_of(example).empty();
}

/// Two examples are copies if they are one design of fields with the same names and statistics. Data without
/// statistics is known by its address.
std::uint64_t identity_of(const Document& example, const Profile& profile) {
    static const Term name = key_of(Term::text("field"), "name");
    std::uint64_t sum = profile.fingerprint;
    for (const Entity& entity : example.reading.chart.entities)
        sum += value_of(entity, name).value_or(Term{}).hash();
    if (!has_unknown_data(example)) return sum;
    const Json leaves = example.spec.flatten();
    for (const auto& [place, value] : leaves.items())
        sum += place.ends_with("/data/url") ? hash_text(value.dump()) : 0;
    return sum;
}

void note_unknown_data(std::span<const Example> examples, const Observer& observer) {
    const auto is_unknown = [](const Example& example) { return has_unknown_data(example.document); };
    const auto first = std::ranges::find_if(examples, is_unknown);
    if (first == examples.end()) return;
    observer.notice(
        fmt::format("no table was read for {}, such as {}, so rules about data learn less; "
                    "`chartlore lint` says if one is missing",
                    counted(static_cast<std::size_t>(std::ranges::count_if(examples, is_unknown)), "example"),
                    first->document.name));
}

/// Returns a seed for each one that is left, which depends on its design alone.
std::vector<std::uint64_t> drop_copies(std::vector<Example>& examples, const PreparedDomain& domain) {
    const auto charts =
        mapped(examples, [](const Example& example) { return example.document.reading.chart; });
    const std::vector<Profile> profiles = profile_charts(charts, ignoring_names(domain.domain(), charts));
    std::set<std::uint64_t> seen;
    std::vector<Example> distinct;
    std::vector<std::uint64_t> seeds;
    for (std::size_t e = 0; e < examples.size(); ++e) {
        if (!seen.insert(identity_of(examples[e].document, profiles[e])).second) continue;
        distinct.push_back(std::move(examples[e]));
        seeds.push_back(profiles[e].fingerprint);
    }
    examples = std::move(distinct);
    return seeds;
}

/// An author of n examples counts as √n. The weights of those with an author average 1, as do the others.
std::vector<double> example_weights(std::span<const Example> examples, std::span<const Choice> choices) {
    std::map<std::string_view, double> counts;
    for (std::size_t e = 0; e < examples.size(); ++e)
        counts[examples[e].author] += choices[e].passed_over.empty() ? 0 : 1;
    double before = 0;
    double after = 0;
    for (const auto& [author, count] : counts) {
        before += count;
        after += std::sqrt(count);
    }
    return mapped(examples, [&](const Example& example) {
        return before / after / std::sqrt(std::max(counts[example.author], 1.0));
    });
}

} // namespace

KnowledgeBasePtr add_examples(Corpus& corpus, const Call& call) {
    auto [examples, unreadable] = read_archive(call);
    const std::string kind = keep_one_kind(examples, call.observer);
    if (const std::string other = infer_domain(corpus.charts); !corpus.charts.empty() && other != kind)
        throw InputError{fmt::format("the pairs are of the domain {}, and the examples of {}", other, kind),
                         "learn from them apart"};
    note_unknown_data(examples, call.observer);
    // The built-in rules only widen the space to all the marks that they know. They have no say in the
    // labels.
    const bool has_built_in = contains(embedded_folders("knowledge"), kind);
    const Scorer scorer{has_built_in ? call.resources.built_in(kind)
                                     : std::make_shared<SharedKnowledgeBase>(KnowledgeBase{}),
                        call.domain(kind)};
    const auto space = scorer.domain->files().own_or_inherited("search.lp")
                           ? call.resources.search_space(scorer.domain)
                           : nullptr;
    ExampleCounts counts{.read = examples.size(), .unreadable = unreadable};
    const std::vector<std::uint64_t> seeds = drop_copies(examples, *scorer.domain);
    counts.copies = counts.read - examples.size();

    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> in_space = 0;
    std::vector<Choice> choices = parallel_map(examples.size(), [&, &all = examples](std::size_t e) {
        call.observer.progress("Listing alternatives", done++, all.size());
        const std::uint64_t seed = mix(
            call.arguments.is_declared("seed") ? call.arguments["seed"].get<std::uint64_t>() : 0, seeds[e]);
        std::optional<Choice> choice =
            space ? choice_in_space(all[e].document, *space, scorer, seed) : std::nullopt;
        if (!choice || choice->passed_over.empty()) return choice_among_edits(all[e].document, scorer, seed);
        ++in_space;
        return std::move(*choice);
    });
    counts.in_space = in_space;

    const std::vector<double> weights = example_weights(examples, choices);
    std::set<std::string> authors;
    CorpusBuilder builder{std::move(corpus)};
    for (std::size_t e = 0; e < examples.size(); ++e) {
        const auto& [document, author] = examples[e];
        auto& [chosen, passed_over] = choices[e];
        if (passed_over.empty()) continue;
        ++counts.used;
        if (!author.empty()) authors.insert(author);
        const std::string name =
            fmt::format("{} ({})", std::filesystem::path{document.name}.filename().string(), counts.used);
        RankedPair pair{.better = builder.add_chart(std::move(chosen.chart), std::move(chosen.drawing)),
                        .weight = weights[e] / static_cast<double>(passed_over.size()),
                        .source = "inferred from examples",
                        .place = {document.name},
                        .seed = name,
                        .table = table_of(document),
                        .author = author,
                        .is_inferred = true};
        for (std::size_t other = 0; other < passed_over.size(); ++other) {
            pair.worse =
                builder.add_chart(std::move(passed_over[other].chart), std::move(passed_over[other].drawing));
            pair.id = fmt::format("{}#{}", name, other);
            builder.add_pair(pair);
        }
    }
    if (counts.used == 0)
        throw InputError{{.part = option("examples")},
                         fmt::format("the domain {} has no alternative to any of these charts",
                                     scorer.domain->domain().name),
                         fmt::format("give {} a folder whose edits.json has edits that undo each other",
                                     option("domain"))};
    counts.authors = authors.size();
    corpus = std::move(builder).finish();
    corpus.examples = counts;
    return scorer.rules;
}

} // namespace chartlore

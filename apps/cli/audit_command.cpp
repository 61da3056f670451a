#include "cli/learning_commands.hpp"
#include "evaluate/results.hpp"
#include "rules/load.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::cli {
namespace {

using Lines = std::vector<std::string>;

/// The first few items, and how many more there are.
Lines abridged(Lines items, std::size_t shown) {
    const std::size_t count = items.size();
    if (count <= shown + 1) return items;
    items.resize(shown);
    items.push_back(fmt::format("and {} more", fmt::group_digits(count - shown)));
    return items;
}

std::string inline_list(const Lines& items) { return fmt::to_string(fmt::join(abridged(items, 3), ", ")); }

void print_findings(const Findings& found, Console& console) {
    const auto section = [&](std::string_view heading, const Lines& items) {
        console.line(fmt::format("{}: {}", heading,
                                 items.empty() ? "none" : fmt::to_string(fmt::group_digits(items.size()))));
        for (const std::string& item : abridged(items, 5)) console.line("    " + item);
    };
    const std::size_t pairs = found.dataset.corpus->pairs.size();
    const auto sources = found.sources();
    const auto largest =
        std::ranges::max_element(sources, {}, [](const auto& source) { return source.second; });
    console.line(fmt::format("{} of {} from {} (domain: {})", counted(pairs, "pair"),
                             counted(found.dataset.designs.size(), "distinct design"),
                             counted(sources.size(), "source"), found.dataset.domain.name));
    if (sources.size() > 1) {
        console.line(fmt::format("The largest source is {}, with {} of the pairs.", largest->first,
                                 percent(static_cast<double>(largest->second) / static_cast<double>(pairs))));
    }
    console.line(
        fmt::format("No knowledge base can score above {} on them.", percent(found.pairs.accuracy_limit)));
    console.line();
    section("Sets of duplicate pairs", mapped(found.pairs.duplicates, [&](const PairList& list) {
                return inline_list(found.ids(list));
            }));
    section("Contradictions", mapped(found.pairs.contradictions, [&](const Contradiction& both) {
                return fmt::format("{} against {}", inline_list(found.ids(both.one_way)),
                                   inline_list(found.ids(both.other_way)));
            }));
    section("Pairs with the same design on both sides", found.ids(found.pairs.identical_sides));
    console.line();
    section("Properties that no chart has", found.coverage.absent);
    section("Properties that never vary", found.coverage.constant);
    section("Properties that never differ within a pair", found.coverage.never_contrasted);
    section("Sets of properties that always vary together", mapped(found.coverage.confounded, inline_list));
    section("Likely misspellings", mapped(found.coverage.misspellings, [](const Misspelling& slip) {
                return fmt::format("{}, {} {}", slip.found, slip.is_corrected ? "read as" : "perhaps for",
                                   slip.meant);
            }));
    if (found.rules) {
        console.line();
        console.line(fmt::format("The knowledge base scores {}.", percent(found.rules->accuracy)));
        section("Pairs that its rules cannot tell apart", found.ids(found.rules->indistinguishable));
        section("Pairs that its weights tie", found.ids(found.rules->tied));
        section("Pairs that it gets wrong", found.ids(found.rules->wrong));
        section("Rules that no pair tests", found.rules->untested);
    }
    console.line();
    console.line("A pair is named by its file and its index from 0. --json gives the whole lists.");
}

} // namespace

void run(const AuditCommand& command, Console& console) {
    const auto kb =
        command.kb ? std::optional{load_knowledge_base(*command.kb, console.observer())} : std::nullopt;
    const Inputs inputs{command.corpus, console.observer()};
    Findings found{inputs.dataset};
    if (kb) found.rules = audit_rules(*kb, inputs.corpus, console.observer());
    command.json ? console.json(findings_json(found)) : print_findings(found, console);
}

} // namespace chartlore::cli

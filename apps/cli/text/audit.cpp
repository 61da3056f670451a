#include "cli/text/text.hpp"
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

void print_section(std::string_view heading, const Lines& items, Console& console) {
    console.line(fmt::format("{}: {}", heading,
                             items.empty() ? "none" : fmt::to_string(fmt::group_digits(items.size()))));
    for (const std::string& item : abridged(items, 5)) console.line("    " + item);
}

void print_size(const Json& found, Console& console) {
    const std::map<std::string, double> sources = found["sources"];
    console.line(fmt::format("{} of {} from {} (domain: {})", counted(found["pairs"], "pair"),
                             counted(found["designs"], "distinct design"), counted(sources.size(), "source"),
                             text_of(found["domain"])));
    const auto largest =
        std::ranges::max_element(sources, {}, [](const auto& source) { return source.second; });
    if (sources.size() > 1)
        console.line(fmt::format("The largest source is {}, with {} of the pairs.", largest->first,
                                 percent(largest->second / found["pairs"].get<double>())));
    console.line(
        fmt::format("No knowledge base can score above {} on them.", percent(found["accuracy_limit"])));
}

} // namespace

void print_audit(const Json& /*options*/, const Result& result, Console& console) {
    const Json& found = result.json;
    const auto section = [&](std::string_view heading, const Lines& items) {
        print_section(heading, items, console);
    };
    print_size(found, console);
    console.line();
    section("Sets of duplicate pairs", mapped(found["duplicates"], inline_list));
    section("Contradictions", mapped(found["contradictions"], [](const Json& both) {
                return fmt::format("{} against {}", inline_list(both["one_way"]),
                                   inline_list(both["other_way"]));
            }));
    section("Pairs with the same design on both sides", found["identical_sides"]);
    console.line();
    section("Properties that no chart has", found["absent"]);
    section("Properties that never vary", found["constant"]);
    section("Properties that never differ within a pair", found["never_contrasted"]);
    section("Sets of properties that always vary together", mapped(found["confounded"], inline_list));
    section("Likely misspellings", mapped(found["misspellings"], [](const Json& slip) {
                return fmt::format("{}, {} {}", text_of(slip["found"]),
                                   slip["corrected"] == true ? "read as" : "perhaps for",
                                   text_of(slip["meant"]));
            }));
    if (found.contains("kb")) {
        const Json& rules = found["kb"];
        console.line();
        console.line(fmt::format("The knowledge base scores {}.", percent(rules["accuracy"])));
        section("Pairs that its rules cannot tell apart", rules["indistinguishable"]);
        section("Pairs that its weights tie", rules["tied"]);
        section("Pairs that it gets wrong", rules["wrong"]);
        section("Rules that no pair tests", rules["untested"]);
    }
    console.line();
    console.line("A pair is named by its file and its index from 0. --json gives the whole lists.");
}

} // namespace chartlore::cli

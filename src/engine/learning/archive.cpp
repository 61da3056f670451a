#include "engine/learning/archive.hpp"

#include "engine/advice/charts.hpp"
#include "engine/lint/inputs.hpp"
#include "support/files.hpp"
#include "support/glob.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

using Authors = std::map<fs::path, std::string>;

/// Only the first few charts that cannot be read are named.
constexpr std::size_t most_named = 5;

fs::path whole_path(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

/// Adds the authors in an index, and returns the paths of its charts.
Paths read_index(const fs::path& file, Authors& authors) {
    return mapped(read_json_lines(file), [&](const auto& numbered) {
        return at_place({file.string(), numbered.second}, [&] {
            const JsonView line{numbered.first};
            if (line.has("positive"))
                throw InputError{"this is a pair, and no example",
                                 fmt::format("name a file of pairs before {}", option("examples"))};
            const fs::path chart = file.parent_path() / line[line.has("spec") ? "spec" : "chart"].text();
            if (const char* key = line.has("author") ? "author" : "repo"; line.has(key))
                authors[whole_path(chart)] = line[key].text();
            return chart;
        });
    });
}

/// The deepest folder that holds all the files.
fs::path common_folder(const std::vector<InputChart>& charts) {
    std::optional<fs::path> common;
    for (const InputChart& chart : charts) {
        const fs::path folder = whole_path(chart.file).parent_path();
        fs::path shared;
        const fs::path so_far = common.value_or(folder);
        for (const fs::path& name :
             std::ranges::subrange{folder.begin(), std::ranges::mismatch(folder, so_far).in1})
            shared /= name;
        common = shared;
    }
    return common.value_or("");
}

/// Empty for a file that lies in the common folder itself, unless it is a notebook.
std::string author_of(const InputChart& chart, const Authors& authors, const fs::path& common) {
    const fs::path file = whole_path(chart.file);
    if (authors.contains(file)) return authors.at(file);
    if (const Json& own = member(member(chart.document.spec, "usermeta"), "author"); own.is_string())
        return own;
    const fs::path below = file.lexically_relative(common);
    return below.has_parent_path() || chart.notebook ? below.begin()->string() : "";
}

std::vector<InputChart> charts_in(const LintInputs& found, const Call& call, bool takes_any_json,
                                  Archive& archive) {
    // People's charts are full of small slips, and `lint` is there to tell of them.
    const Observer quiet;
    ChartReader reader = reader_for({call.request, call.arguments, call.resources, quiet, call.spell},
                                    found.named, found.allowed, nullptr, false);
    std::vector<InputChart> charts;
    for (LintInput input : found.inputs) {
        const bool was_found = std::exchange(input.was_found, input.was_found && !takes_any_json);
        for (InputChart& chart : charts_of(input, reader)) {
            try {
                if (chart.error) throw InputError{*chart.error};
                std::erase_if(chart.document.reading.missing,
                              [](const MissingField& field) { return !field.loses_rows; });
                at_place({chart.document.name}, [&] { check_fields(chart.document.reading); });
                charts.push_back(std::move(chart));
            } catch (const InputError& error) {
                if (!was_found && !chart.notebook && found.inputs.size() == 1) throw;
                if (++archive.unreadable <= most_named)
                    call.observer.notice(fmt::format("left out an example: {}", error.what()));
            }
            call.observer.progress("Reading examples", charts.size(), 0);
        }
    }
    if (archive.unreadable > most_named)
        call.observer.notice(fmt::format("left out {} more that cannot be read; `chartlore lint` says why",
                                         archive.unreadable - most_named));
    return charts;
}

} // namespace

Archive read_archive(const Call& call) {
    Authors authors;
    Paths indexes;
    Json given = Json::array();
    for (const Json& item : call.arguments["examples"]) {
        const fs::path path = is_path(item) ? item.get<std::string>() : "";
        std::error_code unreachable;
        if (is_json_lines(path)) {
            for (const fs::path& chart : read_index(path, authors)) given.push_back(chart.string());
            indexes.push_back(path);
            continue;
        }
        if (!path.empty() && !has_wildcard(path) && path != "-" && !fs::exists(path, unreachable))
            throw InputError{{path.string()}, "no such file or folder", "check the path"};
        if (contains(std::array{".csv", ".tsv"}, extension_of(path)))
            throw InputError{
                {path.string()}, "this is a table, and no chart", "name the charts that show it"};
        if (!path.empty() && fs::exists(path / "index.jsonl", unreachable))
            (void)read_index(path / "index.jsonl", authors);
        given.push_back(item);
    }
    Projects projects{std::nullopt};
    LintInputs found = lint_inputs(given, projects, call.observer);
    // An index may name any file, so only its own folder counts as named.
    std::erase_if(found.named, [&](const fs::path& path) {
        return !contains(call.arguments["examples"], Json(path.string())) && fs::is_regular_file(path);
    });
    append(found.named, indexes);

    Archive archive;
    std::vector<InputChart> charts = charts_in(found, call, false, archive);
    if (charts.empty() && archive.unreadable == 0 && call.arguments.has("domain"))
        charts = charts_in(found, call, true, archive);
    if (charts.empty())
        throw InputError{
            {.part = option("examples")},
            "no chart can be read there",
            fmt::format("name Vega-Lite or Gosling specs, or notebooks, or give {} for other JSON",
                        option("domain"))};
    const fs::path common = common_folder(charts);
    for (InputChart& chart : charts) {
        // Stray spaces in a typed name must not make two authors of one.
        const std::string author = replaced(author_of(chart, authors, common), "\u00A0", " ");
        archive.examples.push_back({std::move(chart.document), std::string{trimmed(author)}});
    }
    std::ranges::stable_sort(archive.examples, {},
                             [](const Example& example) { return example.document.name; });
    return archive;
}

} // namespace chartlore

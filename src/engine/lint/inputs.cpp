#include "engine/lint/inputs.hpp"

#include "engine/advice/charts.hpp"
#include "engine/lint/notebook.hpp"
#include "support/files.hpp"
#include "support/glob.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

Paths candidates_under(const fs::path& folder) {
    Paths files;
    if (!fs::is_directory(folder.empty() ? "." : folder)) return files;
    for (fs::recursive_directory_iterator
             entry{folder.empty() ? "." : folder, fs::directory_options::skip_permission_denied},
         end;
         entry != end; ++entry) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.') || name == "node_modules" || name == "site-packages") {
            entry.disable_recursion_pending();
        } else if (std::error_code broken;
                   entry->is_regular_file(broken) && is_among(extension_of(name), ".json .ipynb")) {
            files.push_back(entry->path().lexically_normal());
        }
    }
    std::ranges::sort(files);
    return files;
}

/// The folder before a pattern's first wildcard.
fs::path base_of(const fs::path& pattern) {
    fs::path base;
    for (const fs::path& name : pattern) {
        if (has_wildcard(name)) break;
        base /= name;
    }
    return base;
}

/// Most JSON in a folder is data or settings. A broken file counts if its name or its schema says what it is.
bool is_chart_file(const fs::path& file, const ChartReader& reader) {
    const std::string start = start_of_file(file, 4096);
    if (is_among(extension_of(file.stem()), ".vl .gos .gosling")) return true;
    if (!trimmed(without_byte_order_mark(start)).starts_with('{') && !trimmed(start).starts_with('/'))
        return false;
    try {
        const Json json = read_json(file);
        const Format* format = reader.format_of(json);
        return format != nullptr && (format->name() == "vega-lite" || format->name() == "gosling");
    } catch (const InputError&) {
        return start.find("/schema/vega-lite/") != std::string::npos;
    }
}

InputChart chart_or_error(const LintInput& input, const std::function<Document()>& read) {
    InputChart chart{input.name, input.project};
    try {
        chart.document = read();
    } catch (const InputError& error) {
        chart.error = error;
    }
    return chart;
}

std::vector<InputChart> notebook_charts(const LintInput& input, ChartReader& reader) {
    const fs::path file = input.name;
    const auto text = std::make_shared<const std::string>(read_file(file));
    const auto found = reader.context().allowed.read_discreetly(
        file, [&] { return at_place({input.name}, [&] { return charts_in_notebook(parse_json(*text)); }); });
    return mapped(found, [&](const NotebookChart& one) {
        InputChart chart = chart_or_error(input, [&] {
            const std::string name = fmt::format("{}, cell {}", input.name, one.cell);
            return at_place({name}, [&] { return reader.open(one.spec, file.parent_path(), name); });
        });
        chart.cell = one.cell;
        chart.place = one.place;
        chart.notebook = text;
        return chart;
    });
}

} // namespace

LintInputs lint_inputs(const Json& charts, Projects& projects, const Observer& observer) {
    LintInputs all;
    std::set<fs::path> seen;
    const auto add = [&](LintInput input, const fs::path& folder) {
        input.project = &projects.around(folder);
        if (input.value == nullptr && input.name != "-" && input.project->excludes(input.name)) {
            if (!input.was_found)
                observer.notice(
                    fmt::format("{} is excluded by {}", input.name, input.project->file.string()));
            return;
        }
        if (input.value == nullptr && !seen.insert(fs::absolute(input.name).lexically_normal()).second &&
            input.was_found)
            return;
        append(all.allowed, input.project->allowed);
        all.inputs.push_back(std::move(input));
    };
    for (std::size_t position = 0; const Json& chart : charts) {
        ++position;
        if (!is_path(chart)) {
            all.named.emplace_back(".");
            add({fmt::format("chart {}", position), &chart}, ".");
            continue;
        }
        const fs::path path = chart.get<std::string>();
        std::error_code unreachable;
        const bool is_pattern = has_wildcard(path) && !fs::exists(path, unreachable);
        const fs::path base = is_pattern ? base_of(path) : path;
        all.named.push_back(base.empty() ? "." : base);
        if (!is_pattern && !fs::is_directory(path, unreachable)) {
            add({path.string()}, path.parent_path());
            continue;
        }
        std::size_t matches = 0;
        for (const fs::path& file : candidates_under(base)) {
            // A link in a folder may lead to any file.
            if ((is_pattern && !matches_glob(file, path / "**")) || !is_inside(file, all.named.back()))
                continue;
            add({.name = file.string(), .was_found = true}, file.parent_path());
            ++matches;
        }
        if (is_pattern && matches == 0)
            throw InputError{
                {path.string()}, "no .json or .ipynb file fits this pattern", "check its spelling"};
    }
    sort_unique(all.allowed);
    return all;
}

std::vector<InputChart> charts_of(const LintInput& input, ChartReader& reader) {
    if (input.value != nullptr)
        return {chart_or_error(input, [&] { return document_of(*input.value, input.name, reader); })};
    if (extension_of(input.name) == ".ipynb") {
        try {
            return notebook_charts(input, reader);
        } catch (const InputError& error) {
            return {{.file = input.name, .project = input.project, .error = error}};
        }
    }
    if (input.was_found && !is_chart_file(input.name, reader)) return {};
    return {chart_or_error(input, [&] { return reader.open(input.name); })};
}

} // namespace chartlore

#include "formats/reader/layout_reader.hpp"

#include "support/files.hpp"

#include <fmt/format.h>

namespace chartlore {

LayoutDocument LayoutReader::read(Json spec) const {
    for (const Format* format : formats) {
        if (std::optional<layout::Layout> boxes = format->layout_of(spec, cell, observer))
            return {layout::checked(std::move(*boxes), observer), format, std::move(spec)};
    }
    throw InputError{
        "this is no layout that Chartlore knows",
        R"(give "views" with type, x, y, w and h, a Grafana dashboard with "panels", a Vega-Lite concatenation or a Gosling spec)"};
}

std::vector<LayoutDocument> LayoutReader::open(const std::filesystem::path& path) const {
    std::set<std::string> said;
    LayoutReader once = *this;
    once.observer.notice = [&](const std::string& text) {
        if (said.insert(text).second) observer.notice(fmt::format("{}: {}", path.string(), text));
    };
    std::vector<LayoutDocument> documents;
    const auto add = [&](const Json& spec, const Place& place) {
        documents.push_back(at_place(place, [&] { return once.read(spec); }));
        documents.back().layout.file = place.file;
        documents.back().layout.line = place.line;
    };
    for (const std::filesystem::path& file : std::filesystem::is_directory(path)
                                                 ? files_in(path, {".json", ".jsonl", ".ndjson"})
                                                 : std::vector{path}) {
        if (is_json_lines(file)) {
            for (const auto& [json, line] : read_json_lines(file)) add(json, {file.string(), line});
        } else if (const Json json = read_json(file); json.is_array()) {
            for (std::size_t i = 0; i < json.size(); ++i)
                add(json[i], {.file = file.string(), .part = fmt::format("layout {}", i + 1)});
        } else {
            add(json, {file.string()});
        }
    }
    if (documents.empty()) throw InputError{{path.string()}, "there is no layout here", "check the path"};
    return documents;
}

} // namespace chartlore

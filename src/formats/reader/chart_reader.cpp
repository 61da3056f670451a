#include "formats/reader/chart_reader.hpp"

#include "formats/gosling/statistics.hpp"
#include "support/files.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/bytes.hpp"
#include "table/read.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

bool holds_facts(std::string_view text) {
    return text.find("entity(") != std::string_view::npos ||
           text.find("attribute(") != std::string_view::npos;
}

std::string read_standard_input() {
    const std::string text = read_bytes("-").data;
    require_utf8(text);
    return std::string{without_byte_order_mark(text)};
}

/// Any other value would be taken for a text of facts, or for nothing.
const Json& structured(const Json& spec) {
    if (spec.is_structured()) return spec;
    throw InputError{fmt::format("a JSON {} is not a chart", spec.type_name()),
                     "give a spec, a list of facts or a path"};
}

} // namespace

void ChartReader::use_statistics(const Json& statistics) {
    context_.statistics = gosling::Statistics{statistics}.given();
}

const Format* ChartReader::format_of(const Json& spec) const {
    const auto found =
        std::ranges::find_if(formats_, [&](const Format* format) { return format->recognises(spec); });
    return found == formats_.end() ? nullptr : *found;
}

Document ChartReader::read_document(const Json& chart, const fs::path& folder) {
    if (chart.is_string() && holds_facts(chart.get_ref<const std::string&>()))
        return read_spec(chart, {folder});
    const auto checked = [](Document document) {
        document.see();
        document.renderer = nullptr;
        for (MissingField& missing : document.reading.missing) {
            if (!document.drawing.withheld_files().empty()) missing.known.clear();
        }
        at_place({document.name}, [&] { check_fields(document.reading); });
        return document;
    };
    if (!chart.is_string()) return checked(open(chart, folder, ""));
    const fs::path file =
        (chart == "-" ? folder / "." : folder) / chart.get<std::string>(); // not standard input
    return context_.allowed.read_discreetly(file, [&] { return checked(open(file)); });
}

Document ChartReader::open(const fs::path& path) {
    std::string text = path == "-" ? at_place({table_name(path)}, read_standard_input) : read_file(path);
    context_.files.insert(fs::weakly_canonical(path));
    const bool is_allowed = context_.allowed.has(path);
    const SpecOrigin origin{path.parent_path(), path.string(), is_allowed ? observer_ : Observer{}};
    Document document = at_place({path.string()}, [&] {
        if (contains(std::array{".csv", ".tsv"}, extension_of(path)))
            throw InputError{"this is a table, and no chart",
                             "name a chart, and give the table with " + option("data")};
        // No fact starts with a bracket, whatever the file is called.
        const bool is_json =
            extension_of(path) == ".json" || trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
        return is_json ? read_spec(structured(parse_json(text)), origin) : read_spec(text, origin);
    });
    document.text = std::move(text);
    document.drawing.origin = table_name(context_.allowed.name_of(path));
    if (!is_allowed) document.drawing.outside_file = path;
    return document;
}

Document ChartReader::open(const Json& spec, const fs::path& folder, const std::string& name) {
    return read_spec(structured(spec), {folder, name, observer_});
}

Document ChartReader::read_spec(const Json& spec, const SpecOrigin& origin) {
    const Observer named{[&](const std::string& text) {
        origin.observer.notice(origin.name.empty() ? text : origin.name + ": " + text);
    }};
    const Format* format = format_of(spec);
    Document document = format->read(spec, {origin.folder, origin.name, named}, context_);
    document.name = origin.name;
    document.drawing.format = format;
    return document;
}

} // namespace chartlore

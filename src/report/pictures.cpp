#include "report/pictures.hpp"

#include "chart/nested.hpp"
#include "formats/format.hpp"
#include "formats/vegalite/export.hpp"
#include "support/access.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::report {
namespace {

/// More single marks than this only hide one another.
constexpr std::size_t sample_size = 5000;

/// Each million rows make a page some 40 MB larger and 20 seconds slower to draw.
constexpr std::size_t most_rows = 2'000'000;

/// The chart without what it has from files that are not allowed: statistics that are values from a table,
/// such as its extremes, and the names in a chart's own file.
Chart redacted(Chart chart, const Drawing& drawing) {
    std::map<Term, Term> aliases;
    for (Entity& entity : chart.entities) {
        std::erase_if(entity.attributes,
                      [&](const Attribute& attribute) { return drawing.withholds(attribute.key); });
        for (Attribute& attribute : entity.attributes) {
            if (!drawing.outside_file || !is_among(property_of(attribute.key), "name field end_field"))
                continue;
            attribute.value =
                aliases.emplace(attribute.value, Term::text(fmt::format("name {}", aliases.size() + 1)))
                    .first->second;
        }
    }
    return chart;
}

/// A chart drawn from its statistics, or its tree if Vega-Lite cannot draw it.
Json stand_in_picture(const Chart& chart) {
    try {
        return {{"kind", "vega"}, {"stand_in", true}, {"spec", vegalite::export_spec(chart)}};
    } catch (const InputError&) {
        return {{"kind", "tree"}};
    }
}

bool has_inline_values(const Json& spec) {
    return spec.is_structured() &&
           (member(spec, "data").contains("values") || std::ranges::any_of(spec, has_inline_values));
}

/// Whether a lookup joins in a table that only a file or a name stands for.
bool looks_up_elsewhere(const Json& spec) {
    if (!spec.is_structured()) return false;
    const Json& data = member(member(spec, "from"), "data");
    return (spec.contains("lookup") && data.is_object() && !data.contains("values")) ||
           std::ranges::any_of(spec, looks_up_elsewhere);
}

std::string origin_of(const Drawing& drawing) {
    return drawing.origin.empty() ? "the charts as given" : drawing.origin;
}

} // namespace

std::size_t Pictures::add(const Chart& chart, const Drawing& drawing) {
    const bool is_withheld = !drawing.withheld_files().empty();
    const Chart shown = is_withheld ? redacted(chart, drawing) : chart;
    Json picture = is_withheld || drawing.format == nullptr ? Json{} : drawing.format->picture(drawing);
    if (picture.is_null()) {
        picture = stand_in_picture(shown);
        if (is_withheld) picture["reason"] = fmt::format("The real data {}", lies_outside);
        // A list of rows passes for a tree too.
        if (!is_withheld && drawing.format != nullptr && drawing.format->takes_any_json())
            files_.insert(origin_of(drawing));
    } else if (picture["kind"] == "vega") {
        picture = vega_picture(picture["spec"], chart, drawing);
    } else if (has_inline_values(member(picture, "spec"))) {
        files_.insert(origin_of(drawing));
    }
    if (picture.contains("spec")) picture["spec"].erase("usermeta"); // vega-embed takes options from it
    picture["tree"] = nested_json(shown);
    pictures_.push_back(std::move(picture));
    return pictures_.size() - 1;
}

std::size_t Pictures::add_drawn(const std::string& svg, const std::string& reason, const Drawing& drawing) {
    for (const TablePtr& table : drawing.tables) {
        if (!svg.empty()) files_.insert(table && !table->origin.empty() ? table->origin : origin_of(drawing));
    }
    pictures_.push_back({{"kind", "drawn"}, {"svg", svg}, {"reason", reason}});
    return pictures_.size() - 1;
}

Json Pictures::vega_picture(const Json& whole, const Chart& chart, const Drawing& drawing) {
    if (drawing.tables.empty() || contains(drawing.tables, nullptr)) return stand_in_picture(chart);
    const auto is_too_long = [](const auto& data) { return data->table.rows > most_rows; };
    if (std::ranges::any_of(drawing.tables, is_too_long) && !vegalite::draws_rows_singly(whole)) {
        Json picture = stand_in_picture(chart);
        picture["reason"] =
            fmt::format("It needs every row, and a page holds at most {}", fmt::group_digits(most_rows));
        return picture;
    }
    if (looks_up_elsewhere(whole)) {
        Json picture = stand_in_picture(chart);
        picture["reason"] = "The table that it looks up is not on this page";
        return picture;
    }
    if (has_inline_values(whole)) files_.insert(origin_of(drawing)); // those of a lookup
    Json spec = whole;
    name_tables(spec, whole, drawing);
    return {{"kind", "vega"}, {"spec", spec}};
}

void Pictures::name_tables(Json& view, const Json& whole, const Drawing& drawing) {
    if (member(view, "data").is_number()) {
        const TablePtr& data = drawing.tables.at(view["data"]);
        const bool is_sample = data->table.rows > sample_size && vegalite::draws_rows_singly(whole);
        auto use = std::ranges::find_if(
            tables_, [&](const Use& other) { return other.table == data && other.is_sample == is_sample; });
        if (use == tables_.end()) use = tables_.insert(use, {data, is_sample});
        use->places.merge(vegalite::places_read_by(whole, data->table));
        files_.insert(data->origin.empty() ? origin_of(drawing) : data->origin);
        view["data"] = {{"name", "table " + std::to_string(use - tables_.begin())}};
    }
    if (view.contains("spec")) name_tables(view["spec"], whole, drawing);
    for (const char* key : {"layer", "concat", "hconcat", "vconcat"}) {
        if (!view.contains(key)) continue;
        for (Json& inner : view[key]) name_tables(inner, whole, drawing);
    }
}

Json Pictures::json() const {
    Json json{{"pictures", pictures_}, {"files", files_}, {"tables", Json::object()}};
    for (std::size_t t = 0; t < tables_.size(); ++t) {
        const auto& [data, is_sample, places] = tables_[t];
        const std::vector<std::size_t> sample =
            is_sample ? sample_of(data->table.rows, sample_size) : std::vector<std::size_t>{};
        Json& table = json["tables"]["table " + std::to_string(t)];
        table["of"] = data->table.rows;
        table["rows"] = vegalite::rows_with(places, data->table, is_sample ? &sample : nullptr);
    }
    return json;
}

bool Pictures::has(std::string_view kind) const {
    return std::ranges::any_of(pictures_, [&](const Json& picture) { return picture["kind"] == kind; });
}

void note_withheld(std::span<const Drawing> drawings, const Observer& observer) {
    std::map<std::string, std::set<std::filesystem::path>> by_option;
    std::set<std::filesystem::path> files;
    for (const Drawing& drawing : drawings) {
        for (const std::filesystem::path& file : drawing.withheld_files()) {
            if (files.insert(file).second) by_option[allow_option(file)].insert(file);
        }
    }
    for (const auto& [option, some] : by_option) {
        const std::string more =
            some.size() == 1 ? "" : fmt::format(" (and {} more beside it)", some.size() - 1);
        observer.notice(fmt::format("{}{} {}, so the page shows stand-in data; give {} to show its rows",
                                    some.begin()->string(), more, lies_outside, option));
    }
}

} // namespace chartlore::report

#include "advise/nearby.hpp"

#include "formats/vegalite/vocabulary.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore {
namespace {

/// Beyond those that add a field, a small step has at most this many edits.
constexpr std::size_t max_edits = 3;

/// How many of the most promising variants are edited further.
constexpr std::size_t beam_width = 6;

bool shows(const Reading& reading, const Column& column) {
    return std::ranges::any_of(reading.chart.entities, [&](const Entity& entity) {
        return reading.field_of(entity.id) == column.name;
    });
}

std::vector<Json> definitions_of(const Column& column) {
    const std::string field = column.is_nested() ? column.name : vegalite::escaped_field(column.name);
    const auto as = [&](const char* type) { return Json{{"field", field}, {"type", type}}; };
    if (column.type == FieldType::datetime) return {as("temporal")};
    if (column.guess == Guess::year) return {as("ordinal")};
    if (meaning_of(column) != FieldType::number) return {as("nominal")};
    return {as("quantitative"), as("ordinal"),
            Json{{"field", field}, {"type", "quantitative"}, {"aggregate", "mean"}}};
}

/// Each way to show `column` on a channel that some mark has free.
std::vector<PlacedEdit> additions_of(const Column& column, const Variant& variant) {
    std::map<std::string, bool> has_points; // by the place of a mark's encoding
    for (const Entity& entity : variant.reading.chart.entities) {
        if (entity.kind.label() != "mark") continue;
        const std::string& place = variant.reading.places.at(entity.id);
        has_points[place.substr(0, place.rfind("/mark")) + "/encoding"] =
            value_of(entity, key_of(entity.kind, "type")) == Term::text("point");
    }
    std::vector<PlacedEdit> edits;
    for (const auto& [place, is_point] : has_points) {
        const Json taken = variant.outline.value(Json::json_pointer{place}, Json::object());
        for (const std::string channel : {"x", "y", "color", "size", "shape", "column", "row", "detail"}) {
            if (channel == "size" && !is_point) continue;
            const bool is_panel = channel == "column" || channel == "row";
            if (taken.contains(channel) ||
                (is_panel && (place.find("/layer") != std::string::npos || taken.contains("facet"))))
                continue;
            for (const Json& definition : definitions_of(column)) {
                const bool is_continuous =
                    definition["type"] == "quantitative" || definition["type"] == "temporal";
                if (is_continuous && (is_panel || channel == "shape" || channel == "detail")) continue;
                const std::string says =
                    fmt::format("show {}{} as {}", definition.contains("aggregate") ? "the mean of " : "",
                                excerpt(column.name), channel);
                edits.push_back({{.says = says, .steps = {{"merge", {{channel, definition}}}}}, place});
            }
        }
    }
    return edits;
}

/// The same for charts that show the same fields on the same channels after the same edits.
std::string signature_of(const Variant& variant) {
    std::set<std::string> edits;
    for (const Amendment& change : variant.changes)
        edits.insert(replaced(change.says, "column", "row") + change.place);
    std::string signature;
    for (const std::string& edit : edits) signature += edit + '\n';
    return signature;
}

} // namespace

std::vector<Variant> nearby_charts(const Document& document, const FieldSet& fields,
                                   std::span<const Demand> demands, const KnowledgeBase& kb,
                                   std::size_t count) {
    Conventions conventions = load_conventions("general");
    conventions.program += demand_rules(demands);
    const Judge judge{kb, std::move(conventions)};
    const auto unshown = [&](const Variant& variant) {
        return std::ranges::find_if(fields,
                                    [&](const Column* column) { return !shows(variant.reading, *column); });
    };

    std::vector<Variant> results;
    std::vector<Variant> beam{unchanged(document, judge)};
    std::set<std::uint64_t> charts{hash_of(document.reading.chart)};
    std::set<std::string> signatures;
    for (std::size_t edits = 0; edits < max_edits + fields.size() && results.size() < count && !beam.empty();
         ++edits) {
        std::vector<Variant> next;
        for (const Variant& variant : beam) {
            const auto column = unshown(variant);
            std::vector<PlacedEdit> steps =
                column == fields.end() ? open_edits(variant, judge) : additions_of(**column, variant);
            if (variant.fault_count() == 0)
                std::erase_if(steps, [](const PlacedEdit& step) { return step.edit.is_last_resort; });
            append(next, variants_of(variant, steps, document, judge));
        }
        std::ranges::stable_sort(next, {}, [](const Variant& variant) {
            return std::pair{variant.fault_count(), variant.judgement.cost};
        });
        beam.clear();
        for (Variant& variant : next) {
            if (!charts.insert(hash_of(variant.reading.chart)).second ||
                !signatures.insert(signature_of(variant)).second)
                continue;
            if (variant.fault_count() == 0 && unshown(variant) == fields.end() && results.size() < count)
                results.push_back(variant);
            if (beam.size() < beam_width) beam.push_back(std::move(variant));
        }
    }
    return results;
}

} // namespace chartlore

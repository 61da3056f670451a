#include "advise/variant.hpp"

#include "support/error.hpp"
#include "support/sequence.hpp"

#include <set>

namespace chartlore {
namespace {

/// `now` with the data that the outline `before` left out of `whole`. Unlike a patch, this keeps a
/// moved channel in its position among the others.
Json restored(const Json& now, const Json& before, const Json& whole) {
    if (now == before) return whole;
    if (now.is_array() && before.is_array() && now.size() == before.size())
        return mapped(indices(now.size()),
                      [&](std::size_t i) { return restored(now[i], before[i], whole[i]); });
    if (!now.is_object() || !before.is_object()) return now;
    Json result = Json::object();
    for (const auto& [key, value] : now.items()) {
        if (!before.contains(key)) result[key] = value;
        if (before.contains(key) && whole.contains(key))
            result[key] = restored(value, before[key], whole[key]);
    }
    for (const auto& [key, value] : whole.items()) {
        if (!before.contains(key)) result[key] = value;
    }
    return result;
}

} // namespace

Json Variant::spec_from(const Document& document) const {
    return restored(outline, document.outline, document.spec);
}

Variant unchanged(const Document& document, const Judge& judge) {
    return {document.outline, {}, document.reading, judge.judge(document.reading.chart)};
}

std::vector<PlacedEdit> all_edits(const Variant& variant, const Judge& judge) {
    std::set<std::pair<std::size_t, std::string>> seen; // repeated views share their places
    std::vector<PlacedEdit> edits;
    for (const auto& [edit, subject] : variant.judgement.openings) {
        const auto place = variant.reading.places.find(subject);
        if (place != variant.reading.places.end() && seen.emplace(edit, place->second).second)
            edits.push_back({judge.conventions().edits[edit], place->second});
    }
    return edits;
}

std::vector<PlacedEdit> open_edits(const Variant& variant, const Judge& judge) {
    std::vector<PlacedEdit> edits = all_edits(variant, judge);
    std::erase_if(edits, [](const PlacedEdit& placed) { return !placed.edit.degrades.empty(); });
    return edits;
}

std::optional<Variant> variant_of(const Variant& from, const PlacedEdit& placed, const Document& document) {
    const auto& [edit, place] = placed;
    const std::optional<Json> outline = edited(from.outline, edit, place);
    if (!outline) return std::nullopt;
    Variant variant{*outline, from.changes};
    try {
        variant.reading = document.read_variant(*outline);
    } catch (const InputError&) {
        return std::nullopt;
    }
    if (variant.reading.chart == from.reading.chart &&
        variant.reading.missing.size() == from.reading.missing.size())
        return std::nullopt;
    variant.changes.push_back(
        {edit.says, place, Json::diff(from.outline, *outline), edit.size, edit.is_last_resort});
    return variant;
}

void pass_judgement(std::vector<Variant>& variants, const Judge& judge) {
    std::vector<Judgement> judgements =
        judge.judge(mapped(variants, [](const Variant& v) { return v.reading.chart; }));
    for (std::size_t v = 0; v < variants.size(); ++v) variants[v].judgement = std::move(judgements[v]);
}

std::vector<Variant> variants_of(const Variant& from, std::span<const PlacedEdit> edits,
                                 const Document& document, const Judge& judge) {
    std::vector<Variant> variants;
    for (const PlacedEdit& edit : edits) {
        if (auto variant = variant_of(from, edit, document)) variants.push_back(std::move(*variant));
    }
    pass_judgement(variants, judge);
    return variants;
}

} // namespace chartlore

#include "advise/edit/variant.hpp"

#include "chartlore/error.hpp"
#include "support/parallel.hpp"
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

bool Variant::has_no_new_kind_of_fault(const Variant& other) const {
    return std::ranges::all_of(score.faults, [&](const Fault& fault) {
        return std::ranges::binary_search(other.score.faults, fault.rule, {}, &Fault::rule);
    });
}

Variant Editor::original() const {
    return {document_->outline, {}, document_->reading, scorer_->score(document_->reading.chart)};
}

std::optional<Reading> Editor::reading_of(const Json& outline) const {
    try {
        return document_->read_variant(outline);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<Variant> Editor::read(Json outline) const {
    std::optional<Reading> reading = reading_of(outline);
    if (!reading) return std::nullopt;
    Score score = scorer_->score(reading->chart);
    return Variant{std::move(outline), {}, std::move(*reading), std::move(score)};
}

std::optional<Variant> Editor::see(Json outline) const {
    if (!document_->renderer) return read(std::move(outline));
    try {
        Reading reading = document_->renderer->see(outline);
        Score score = scorer_->score(reading.chart);
        return Variant{std::move(outline), {}, std::move(reading), std::move(score)};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::vector<PlacedEdit> Editor::all_edits(const Variant& variant) const {
    return scorer_->domain->edits_for(variant.reading.chart, variant.reading.places);
}

std::vector<PlacedEdit> Editor::helpful_edits(const Variant& variant) const {
    std::vector<PlacedEdit> edits = all_edits(variant);
    std::erase_if(edits, [](const PlacedEdit& placed) { return !placed.edit.degrades.empty(); });
    return edits;
}

std::optional<Variant> Editor::unscored(const Variant& from, const PlacedEdit& placed) const {
    std::optional<Json> outline = edited(from.outline, placed.edit, placed.place);
    std::optional<Reading> reading = outline ? reading_of(*outline) : std::nullopt;
    if (!reading ||
        (reading->chart == from.reading.chart && reading->missing.size() == from.reading.missing.size()))
        return std::nullopt;
    Variant variant{std::move(*outline), from.changes, std::move(*reading)};
    variant.changes.push_back({placed, Json::diff(from.outline, variant.outline)});
    return variant;
}

void Editor::score(std::span<Variant> variants) const {
    std::vector<Score> scores =
        scorer_->score(mapped(variants, [](const Variant& v) { return v.reading.chart; }));
    for (std::size_t v = 0; v < variants.size(); ++v) variants[v].score = std::move(scores[v]);
}

std::vector<Variant> Editor::after(const Variant& from, std::span<const PlacedEdit> edits) const {
    std::vector<Variant> variants;
    for (auto& variant :
         parallel_map(edits.size(), [&](std::size_t e) { return unscored(from, edits[e]); })) {
        if (variant) variants.push_back(std::move(*variant));
    }
    score(variants);
    return variants;
}

} // namespace chartlore

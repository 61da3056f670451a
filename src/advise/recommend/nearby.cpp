#include "advise/recommend/nearby.hpp"

#include "support/random.hpp"
#include "support/sequence.hpp"

// A beam search over edits.
namespace chartlore {
namespace {

/// Beyond those that add a field, a small step has at most this many edits.
constexpr std::size_t max_edits = 3;

/// How many of the most promising variants are edited further. The time is in proportion to it.
constexpr std::size_t beam_width = 6;

struct Neighbour {
    Variant variant;
    std::size_t problems = 0; ///< Faults, and constraints that it does not meet.
};

/// The first of `fields` that a chart does not show, or null.
const Column* first_unshown(const FieldSet& fields, const Reading& reading) {
    const auto unshown = std::ranges::find_if(fields, [&](const Column* column) {
        return std::ranges::none_of(reading.chart.entities, [&](const Entity& entity) {
            return value_of(entity, key_of(entity.kind, "field")) == Term::text(column->name);
        });
    });
    return unshown == fields.end() ? nullptr : *unshown;
}

/// The same for charts that differ only in ids, or in whether their panels stand in rows or in columns.
std::uint64_t design_hash(const Chart& chart) {
    static const Term direction = key_of(Term::text("facet"), "channel");
    std::vector<std::uint64_t> hashes(chart.entities.size());
    for (std::size_t e = hashes.size(); e-- > 0;) {
        for (const auto& [key, value] : chart.entities[e].attributes) {
            if (key != direction) hashes[e] += mix(key.hash(), value.hash());
        }
        if (e != root_index)
            hashes[chart.entities[e].parent] += mix(chart.entities[e].kind.hash(), hashes[e]);
    }
    return hashes.front();
}

/// The same for the same edits in any order. An edit may come in several forms, such as one for each type
/// that a field could have, which a reader of the list could not tell apart.
std::set<std::pair<std::string, std::string>> edits_in(const Variant& variant) {
    std::set<std::pair<std::string, std::string>> edits;
    for (const AppliedEdit& change : variant.changes) edits.emplace(change.edit.says, change.place);
    return edits;
}

/// Fields are added before anything else is changed.
std::vector<PlacedEdit> steps_from(const Neighbour& from, const FieldSet& fields, const Editor& editor) {
    const Variant& variant = from.variant;
    const Column* column = first_unshown(fields, variant.reading);
    std::vector<PlacedEdit> steps =
        column == nullptr
            ? editor.helpful_edits(variant)
            : editor.document().format().writer()->additions_of(*column, variant.outline, variant.reading);
    if (from.problems == 0)
        std::erase_if(steps, [](const PlacedEdit& step) { return step.edit.is_last_resort; });
    return steps;
}

} // namespace

std::vector<Variant> nearby_charts(const Editor& editor, const FieldSet& fields,
                                   std::span<const Constraint> constraints, const SearchSpace& space,
                                   std::size_t count) {
    const auto neighbour_of = [&](const Variant& variant) {
        return Neighbour{variant,
                         variant.fault_count() + space.count_unmet(variant.reading.chart, constraints)};
    };
    std::vector<Variant> results;
    std::vector<Neighbour> beam{neighbour_of(editor.original())};
    std::set<std::uint64_t> designs{design_hash(editor.document().reading.chart)};
    std::set<std::set<std::pair<std::string, std::string>>> edit_sets;
    for (std::size_t edits = 0; edits < max_edits + fields.size() && results.size() < count && !beam.empty();
         ++edits) {
        std::vector<Neighbour> next;
        for (const Neighbour& from : beam)
            append(next, mapped(editor.after(from.variant, steps_from(from, fields, editor)), neighbour_of));
        std::ranges::stable_sort(
            next, {}, [](const Neighbour& one) { return std::pair{one.problems, one.variant.score.cost}; });

        beam.clear();
        for (Neighbour& one : next) {
            if (!designs.insert(design_hash(one.variant.reading.chart)).second ||
                !edit_sets.insert(edits_in(one.variant)).second)
                continue;
            const bool is_done = one.problems == 0 && first_unshown(fields, one.variant.reading) == nullptr;
            if (is_done && results.size() < count) results.push_back(one.variant);
            if (beam.size() < beam_width) beam.push_back(std::move(one));
        }
    }
    return results;
}

} // namespace chartlore

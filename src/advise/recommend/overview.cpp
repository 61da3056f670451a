#include "advise/recommend/overview.hpp"

#include "advise/recommend/association.hpp"
#include "support/sequence.hpp"
#include "table/keys.hpp"

#include <array>
#include <map>

namespace chartlore {
namespace {

// None of these numbers was fitted to data.
constexpr std::size_t most_of_a_role = 40;  // since every two columns are compared
constexpr std::size_t most_categories = 30; // that an axis can name on one screen
constexpr std::size_t most_hues = 8;        // that can be told apart
constexpr std::size_t time_intervals = 24;  // enough to see a trend or a season in

// A number with few values that all repeat, such as a rating, is better shown as categories.
constexpr std::size_t most_grades = 10;
constexpr std::size_t least_rows_for_each_grade = 5;

/// Above this, two columns say the same thing, which is no news.
constexpr double most_r_squared = 0.98;

/// What a chart is worth with no association at all, so that full columns still beat sparse ones.
constexpr double base_interest = 0.2;

// Variety counts for more than strength. A set's interest is divided by 1 + `reuse_penalty` × n for each of
// its columns that n charts show already, and by `repeat_penalty` if one chart shows two of them.
constexpr double reuse_penalty = 2;
constexpr double repeat_penalty = 10;

struct Roles {
    std::vector<ColumnSample> measures;
    std::vector<ColumnSample> categories;
    std::vector<ColumnSample> times;
};

Roles roles_of(const FieldSet& columns) {
    Roles roles;
    for (const Column* column : columns) {
        ColumnSample sample = sample_column(*column);
        const std::size_t levels = sample.levels.size();
        const FieldType type = meaning_of(*column);
        const bool is_graded = type == FieldType::number && levels <= most_grades &&
                               sample.values.size() >= least_rows_for_each_grade * levels;
        std::vector<ColumnSample>& role = type == FieldType::datetime               ? roles.times
                                          : type == FieldType::number && !is_graded ? roles.measures
                                                                                    : roles.categories;
        const bool is_too_varied = &role == &roles.categories && levels > most_categories;
        if (levels > 1 && !is_too_varied && role.size() < most_of_a_role) role.push_back(std::move(sample));
    }
    return roles;
}

struct RatedSet {
    FieldSet fields;
    double interest = 0;
};

enum Theme : std::uint8_t {
    trend,
    comparison,
    relation,
    distribution,
    grouped_relation,
    counts,
    cross_counts,
    themes
};

using RatedSets = std::array<std::vector<RatedSet>, themes>;

void propose(std::vector<RatedSet>& candidates, std::initializer_list<const ColumnSample*> samples,
             double association) {
    RatedSet candidate{mapped(samples, &ColumnSample::column), base_interest + association};
    for (const ColumnSample* sample : samples) candidate.interest *= sample->presence;
    candidates.push_back(candidate);
}

void propose_trends(const Roles& roles, RatedSets& candidates) {
    for (const ColumnSample& time : roles.times) {
        // If the table is one series for each category, those series are what it is about.
        const auto makes_series = [&](const ColumnSample& category) {
            return category.levels.size() <= most_hues && is_key(std::array{time.column, category.column});
        };
        const auto series = is_key(std::array{time.column})
                                ? roles.categories.end()
                                : std::ranges::find_if(roles.categories, makes_series);
        for (const ColumnSample& measure : roles.measures) {
            const double share = epsilon_squared(time, measure, time_intervals);
            if (series == roles.categories.end()) {
                propose(candidates[trend], {&time, &measure}, share);
            } else {
                propose(candidates[trend], {&time, &measure, &*series}, share);
            }
        }
        if (roles.measures.empty()) propose(candidates[trend], {&time}, 0);
    }
}

RatedSets candidates_of(const Roles& roles) {
    RatedSets candidates;
    propose_trends(roles, candidates);
    std::map<const ColumnSample*, std::pair<double, const ColumnSample*>> best_hue;
    for (const ColumnSample& category : roles.categories) {
        const bool has_repeats = category.levels.size() < category.values.size();
        if (has_repeats) propose(candidates[counts], {&category}, 0);
        for (const ColumnSample& measure : roles.measures) {
            const double share = epsilon_squared(category, measure, most_categories);
            propose(candidates[comparison], {&category, &measure}, share);
            if (has_repeats && category.levels.size() <= most_hues && share > best_hue[&measure].first)
                best_hue[&measure] = {share, &category};
        }
        for (const ColumnSample& other : roles.categories) {
            if (&category < &other && has_repeats) propose(candidates[cross_counts], {&category, &other}, 0);
        }
    }
    for (const ColumnSample& measure : roles.measures) {
        propose(candidates[distribution], {&measure}, 0);
        for (const ColumnSample& other : roles.measures) {
            if (&measure >= &other) continue;
            const double square = r_squared(measure, other);
            const double share = square < most_r_squared ? square : 0;
            const double bulk = measure.bulk * other.bulk;
            propose(candidates[relation], {&measure, &other}, share * bulk);
            const auto [split, hue] = best_hue[&other];
            if (hue != nullptr)
                propose(candidates[grouped_relation], {&measure, &other, hue}, bulk * (share + split) / 2);
        }
    }
    return candidates;
}

} // namespace

std::vector<FieldSet> overview_of(const FieldSet& columns, const FieldSet& required, std::size_t count) {
    FieldSet ordered = required; // first, so that no limit on a role cuts them off
    std::ranges::copy_if(columns, std::back_inserter(ordered), [&](const Column* column) {
        return !contains(required, column) && (column->guess != Guess::row_index || columns.size() == 1);
    });
    RatedSets candidates = candidates_of(roles_of(ordered));
    const auto lacks_required = [&](const RatedSet& candidate) {
        return std::ranges::any_of(required,
                                   [&](const Column* column) { return !contains(candidate.fields, column); });
    };
    for (std::vector<RatedSet>& of_a_kind : candidates) std::erase_if(of_a_kind, lacks_required);

    std::vector<FieldSet> sets;
    std::map<const Column*, int> uses;
    const auto priority = [&](const RatedSet& candidate) {
        double interest = candidate.interest;
        for (const Column* column : candidate.fields) interest /= 1 + (reuse_penalty * uses[column]);
        const auto repeats = [&](const FieldSet& set) {
            return std::ranges::count_if(
                       set, [&](const Column* column) { return contains(candidate.fields, column); }) > 1;
        };
        return std::ranges::any_of(sets, repeats) ? interest / repeat_penalty : interest;
    };
    while (sets.size() < count && !std::ranges::all_of(candidates, &std::vector<RatedSet>::empty)) {
        for (std::vector<RatedSet>& of_a_kind : candidates) {
            if (of_a_kind.empty() || sets.size() == count) continue;
            const auto best = std::ranges::max_element(of_a_kind, {}, priority);
            if (has_full_row(best->fields)) {
                sets.push_back(best->fields);
                for (const Column* column : best->fields) ++uses[column];
            }
            of_a_kind.erase(best);
        }
    }
    if (!sets.empty()) return sets;
    if (!required.empty()) return {required};
    return mapped(ordered | std::views::take(count), [](const Column* column) { return FieldSet{column}; });
}

} // namespace chartlore

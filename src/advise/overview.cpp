#include "advise/overview.hpp"

#include "support/random.hpp"
#include "support/sequence.hpp"
#include "table/keys.hpp"

#include <array>
#include <cmath>
#include <map>

namespace chartlore {
namespace {

/// Associations only choose what to look at, so a sample of the rows and columns will do.
constexpr std::size_t sample_rows = 2000;
constexpr std::size_t most_of_a_role = 40;

constexpr std::size_t most_categories = 30;
constexpr std::size_t most_hues = 8;
constexpr std::size_t stretches_of_time = 24;

struct Glimpse {
    const Column* column = nullptr;
    std::vector<double> values;
    std::vector<double> levels; ///< Its distinct values, ascending.
    double evenness = 1;        ///< Near 0 if a few outliers would squeeze the rest into a corner.
    double presence = 0;        ///< The share of rows that have a value.
};

Glimpse glimpse_of(const Column& column) {
    const std::size_t rows = column.values.size();
    Glimpse sample{&column};
    // A fixed stride could fall in step with the order of the rows.
    for (Random random{0}; sample.values.size() < std::min(rows, sample_rows);)
        sample.values.push_back(
            column.values[rows <= sample_rows ? sample.values.size() : random.below(rows)]);
    std::ranges::copy_if(sample.values, std::back_inserter(sample.levels),
                         [](double value) { return !std::isnan(value); });
    sample.presence = static_cast<double>(sample.levels.size()) / static_cast<double>(sample.values.size());
    std::ranges::sort(sample.levels);
    if (const std::vector<double>& all = sample.levels; !all.empty() && all.back() > all.front())
        sample.evenness =
            std::min(1.0, 2 * (all[all.size() * 9 / 10] - all[all.size() / 10]) / (all.back() - all.front()));
    sort_unique(sample.levels);
    return sample;
}

struct Moments {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) {
        count += 1;
        sum += value;
        squares += value * value;
    }

    [[nodiscard]] double spread() const { return count == 0 ? 0 : squares - (sum * sum / count); }
};

/// The share of a measure's variance that lies between groups, less what chance would give (ε²).
double explained_by(const Glimpse& groups, const Glimpse& measure, std::size_t most_groups) {
    const std::size_t count = std::min(groups.levels.size(), most_groups);
    std::vector<Moments> within(count);
    Moments all;
    for (std::size_t row = 0; row < groups.values.size(); ++row) {
        if (std::isnan(groups.values[row]) || std::isnan(measure.values[row])) continue;
        const auto rank = static_cast<std::size_t>(
            std::ranges::lower_bound(groups.levels, groups.values[row]) - groups.levels.begin());
        const double value = measure.values[row] - measure.levels.front();
        within[rank * count / groups.levels.size()].add(value);
        all.add(value);
    }
    const double freedom = all.count - static_cast<double>(count);
    if (freedom <= 0) return 0.5;
    double residual = 0;
    for (const Moments& group : within) residual += group.spread();
    const double share = 1 - ((residual / freedom) / (all.spread() / (all.count - 1)));
    return std::isfinite(share) ? std::max(0.0, share) : 0;
}

/// r², except that two columns which say the same are no news.
double related(const Glimpse& a, const Glimpse& b) {
    Moments x;
    Moments y;
    double products = 0;
    for (std::size_t row = 0; row < a.values.size(); ++row) {
        if (std::isnan(a.values[row]) || std::isnan(b.values[row])) continue;
        x.add(a.values[row] - a.levels.front());
        y.add(b.values[row] - b.levels.front());
        products += (a.values[row] - a.levels.front()) * (b.values[row] - b.levels.front());
    }
    const double r_squared = std::pow(products - (x.sum * y.sum / x.count), 2) / (x.spread() * y.spread());
    return std::isfinite(r_squared) && r_squared < 0.98 ? r_squared : 0;
}

struct Roles {
    std::vector<Glimpse> measures;
    std::vector<Glimpse> categories;
    std::vector<Glimpse> times;
};

Roles roles_of(const FieldSet& columns) {
    Roles roles;
    for (const Column* column : columns) {
        Glimpse sample = glimpse_of(*column);
        const std::size_t levels = sample.levels.size();
        const FieldType type = meaning_of(*column);
        const bool is_graded =
            type == FieldType::number && levels <= 10 && sample.values.size() >= 5 * levels;
        std::vector<Glimpse>& role = type == FieldType::datetime               ? roles.times
                                     : type == FieldType::number && !is_graded ? roles.measures
                                                                               : roles.categories;
        const bool is_too_varied = &role == &roles.categories && levels > most_categories;
        if (levels > 1 && !is_too_varied && role.size() < most_of_a_role) role.push_back(std::move(sample));
    }
    return roles;
}

struct Prospect {
    FieldSet fields;
    double interest = 0;
};

enum Theme : std::uint8_t {
    course,
    comparison,
    relation,
    distribution,
    grouped_relation,
    tally,
    cross_tally,
    themes
};

using Prospects = std::array<std::vector<Prospect>, themes>;

void propose(std::vector<Prospect>& candidates, std::initializer_list<const Glimpse*> samples,
             double association) {
    Prospect candidate{mapped(samples, &Glimpse::column), 0.2 + association};
    for (const Glimpse* sample : samples) candidate.interest *= sample->presence;
    candidates.push_back(candidate);
}

void propose_courses(const Roles& roles, Prospects& candidates) {
    for (const Glimpse& time : roles.times) {
        // If the table is one series for each category, those series are what it is about.
        const auto makes_series = [&](const Glimpse& category) {
            return category.levels.size() <= most_hues && is_key(std::array{time.column, category.column});
        };
        const auto series = is_key(std::array{time.column})
                                ? roles.categories.end()
                                : std::ranges::find_if(roles.categories, makes_series);
        for (const Glimpse& measure : roles.measures) {
            const double trend = explained_by(time, measure, stretches_of_time);
            series == roles.categories.end()
                ? propose(candidates[course], {&time, &measure}, trend)
                : propose(candidates[course], {&time, &measure, &*series}, trend);
        }
        if (roles.measures.empty()) propose(candidates[course], {&time}, 0);
    }
}

Prospects candidates_of(const Roles& roles) {
    Prospects candidates;
    propose_courses(roles, candidates);
    std::map<const Glimpse*, std::pair<double, const Glimpse*>> best_hue;
    for (const Glimpse& category : roles.categories) {
        const bool has_repeats = category.levels.size() < category.values.size();
        if (has_repeats) propose(candidates[tally], {&category}, 0);
        for (const Glimpse& measure : roles.measures) {
            const double share = explained_by(category, measure, most_categories);
            propose(candidates[comparison], {&category, &measure}, share);
            if (has_repeats && category.levels.size() <= most_hues && share > best_hue[&measure].first)
                best_hue[&measure] = {share, &category};
        }
        for (const Glimpse& other : roles.categories) {
            if (&category < &other && has_repeats) propose(candidates[cross_tally], {&category, &other}, 0);
        }
    }
    for (const Glimpse& measure : roles.measures) {
        propose(candidates[distribution], {&measure}, 0);
        for (const Glimpse& other : roles.measures) {
            if (&measure >= &other) continue;
            const double share = related(measure, other);
            const double evenness = measure.evenness * other.evenness;
            propose(candidates[relation], {&measure, &other}, share * evenness);
            const auto [split, hue] = best_hue[&other];
            if (hue != nullptr)
                propose(candidates[grouped_relation], {&measure, &other, hue},
                        evenness * (share + split) / 2);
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
    Prospects candidates = candidates_of(roles_of(ordered));
    const auto lacks_required = [&](const Prospect& candidate) {
        return std::ranges::any_of(required,
                                   [&](const Column* column) { return !contains(candidate.fields, column); });
    };
    for (std::vector<Prospect>& of_a_kind : candidates) std::erase_if(of_a_kind, lacks_required);

    std::vector<FieldSet> sets;
    std::map<const Column*, int> uses;
    const auto appeal = [&](const Prospect& candidate) {
        double interest = candidate.interest;
        for (const Column* column : candidate.fields) interest /= 1 + (2 * uses[column]);
        const auto repeats = [&](const FieldSet& set) {
            return std::ranges::count_if(
                       set, [&](const Column* column) { return contains(candidate.fields, column); }) > 1;
        };
        return std::ranges::any_of(sets, repeats) ? interest / 10 : interest;
    };
    while (sets.size() < count && !std::ranges::all_of(candidates, &std::vector<Prospect>::empty)) {
        for (std::vector<Prospect>& of_a_kind : candidates) {
            if (of_a_kind.empty() || sets.size() == count) continue;
            const auto best = std::ranges::max_element(of_a_kind, {}, appeal);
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

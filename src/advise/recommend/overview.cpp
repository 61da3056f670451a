#include "advise/recommend/overview.hpp"

#include "advise/recommend/column_uses.hpp"
#include "advise/recommend/reasons.hpp"
#include "advise/recommend/sums.hpp"
#include "formats/presentation.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/keys.hpp"
#include "table/roles.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

// None of these numbers was fitted to data.
constexpr std::size_t most_hues = 8; // that can be told apart

/// Means that account for less of the variance differ by little more than chance.
constexpr double least_comparison_share = 0.02;

/// Fewer rows, scattered over some dates, make no course over time.
constexpr std::size_t least_events = 40;

// A chart is worth this much with no association at all, and an association adds at most so much, since the
// strongest ones are seldom news.
constexpr double base_interest = 0.3;
constexpr double most_association = 0.45;

// A topic's interest is divided by 1 + penalty × n for each of its columns that n charts show already, and by
// `repeat_penalty` if one chart shows two of them. A report comes back to its main measure, but not to a
// category.
constexpr double measure_reuse_penalty = 0.45;
constexpr double reuse_penalty = 1.5;
constexpr double repeat_penalty = 10;

struct Theme {
    const char* task = nullptr;
    double weight = 1;
    double reuse_penalty = 1; ///< As for a column.
};

constexpr Theme location{nullptr, 10};
constexpr Theme trend{"trend", 1.8, 1};
constexpr Theme frequency{nullptr, 0.9, 3};
constexpr Theme comparison{nullptr, 1.2, 0.35};
constexpr Theme relation{"relation", 1.2, 3};
constexpr Theme counts{nullptr, 0.6, 0.6};
constexpr Theme distribution{"distribution", 0.9, 2};

struct Candidate {
    const Theme* theme = nullptr;
    FieldSet subject;
    double interest = 0;
    std::function<Reason()> reason; ///< It may read every row, so it waits until the topic is wanted.
    FieldSet extras;                ///< These only colour, size or name the marks.

    [[nodiscard]] FieldSet fields() const {
        FieldSet all = subject;
        append(all, extras);
        return all;
    }
};

using Samples = std::vector<const ColumnSample*>;

/// Whether many values are spread evenly, which gives no skew and a deviation of the range over √12.
bool is_flat(const SharedTable& data, const Column& measure) {
    const Json field = data.field_of(measure);
    const double range = field.value("max", 0.0) - field.value("min", 0.0);
    return data.table.rows >= 200 && std::abs(field.value("skew", 0.0)) < 0.1 &&
           std::abs((field.value("std", 0.0) * std::sqrt(12)) - range) < 0.04 * range;
}

class Candidates {
  public:
    Candidates(const SharedTable& data, const ColumnsByUse& uses, bool has_one_hue)
        : data_{&data}, uses_{&uses}, key_{grid_key(data)} {
        for (const ColumnSample& category : uses.categories) {
            if (category.levels.size() <= most_hues && category.levels.size() < category.values.size())
                hues_.push_back(&category);
        }
        if (has_one_hue && !hues_.empty())
            hues_ = {
                *std::ranges::max_element(hues_, {}, [&](const ColumnSample* hue) { return pull_of(*hue); })};
        add_location();
        for (const ColumnSample& sequence : uses.sequences) add_trends(sequence);
        for (const ColumnSample& category : uses.categories) add_comparisons(category, false);
        for (const ColumnSample& names : uses.names) add_comparisons(names, true);
        for (const ColumnSample& measure : uses.measures) add_relations(measure);
    }

    std::vector<Candidate> all;

  private:
    /// Any of `extras` may be null.
    void add(const Theme& theme, const Samples& samples, const Samples& extras, double association,
             std::function<Reason()> reason) {
        Candidate candidate{&theme, mapped(samples, &ColumnSample::column),
                            theme.weight * (base_interest + std::min(association, most_association)),
                            std::move(reason)};
        for (const ColumnSample* sample : samples)
            candidate.interest *= sample->presence * sample->prominence;
        for (const ColumnSample* extra : extras) {
            if (extra != nullptr) candidate.extras.push_back(extra->column);
        }
        all.push_back(std::move(candidate));
    }

    [[nodiscard]] bool adds_up(const ColumnSample& measure) const {
        return data_->role_of(*measure.column) == Role::amount &&
               owner_of(*measure.column, *data_) == nullptr;
    }

    /// How much a category says about the table: most if it helps to identify rows.
    [[nodiscard]] double pull_of(const ColumnSample& category) const {
        double pull = contains(key_, category.column) ? static_cast<double>(uses_->measures.size()) : 0;
        for (const ColumnSample& measure : uses_->measures)
            pull += measure.prominence * epsilon_squared(category, measure, most_categories);
        return (0.05 + pull) * category.presence * category.prominence *
               (category.column->type == FieldType::string && !category.column->is_ordered ? 1 : 0.4);
    }

    void add_location() {
        const FieldSet& both = uses_->coordinates;
        if (both.size() != 2 || data_->role_of(*both[0]) == data_->role_of(*both[1])) return;
        Candidate map{&location, both, location.weight, [rows = data_->table.rows] {
                          return fmt::format("The {} have coordinates.", counted(rows, "row"));
                      }};
        constexpr std::size_t most_bubbles = 1500;
        const auto& measures = uses_->measures;
        // In a grid, the number of rows at a location only says how the table is laid out.
        if (!measures.empty() &&
            (key_.size() >= 2 || (data_->table.rows <= most_bubbles && adds_up(measures.front()))))
            map.extras.push_back(measures.front().column);
        all.push_back(std::move(map));
    }

    /// If the table is one series for each category, those series are what it is about.
    [[nodiscard]] const ColumnSample* series_over(const ColumnSample& sequence) const {
        if (key_.size() < 2 || !contains(key_, sequence.column)) return nullptr;
        for (const auto* samples : {&uses_->categories, &uses_->names}) {
            for (const ColumnSample& category : *samples) {
                if (contains(key_, category.column) &&
                    (contains(hues_, &category) || (key_.size() == 2 && category.levels.size() > most_hues)))
                    return &category;
            }
        }
        return nullptr;
    }

    void add_trends(const ColumnSample& sequence) {
        const ColumnSample* any_series = series_over(sequence);
        const bool is_time = data_->role_of(*sequence.column) == Role::time;
        const bool is_in_key = contains(key_, sequence.column);
        if (!is_in_key && data_->table.rows < least_events && !is_key(FieldSet{sequence.column})) return;
        for (const ColumnSample& measure : uses_->measures) {
            // The people of countries that last voted in one year are no total for that year.
            const bool is_summed = is_time && adds_up(measure) && !is_in_key;
            if (is_summed && is_stock(*measure.column)) continue;
            // The day's temperature is the same for every shop.
            const bool is_shared =
                any_series != nullptr && epsilon_squared(sequence, measure, sequence.levels.size()) > 0.999;
            const ColumnSample* series = is_shared ? nullptr : any_series;
            const double association = (is_time ? 0.15 : 0) + (adds_up(measure) ? 0.2 : 0) +
                                       epsilon_squared(sequence, measure, time_intervals);
            add(trend, {&sequence, &measure}, {series}, is_shared ? -0.1 : association,
                [&, series, is_summed]() -> Reason {
                    if (Reason reason = trend_reason(sequence, measure, series); reason || !is_summed)
                        return reason;
                    return fmt::format("Values of {} add up to a total for each period.",
                                       readable(measure.column->name));
                });
        }
        if (is_time)
            add(frequency, {&sequence}, {}, 0.2,
                [&, data = data_] { return frequency_reason(*data, *sequence.column); });
    }

    void add_comparisons(const ColumnSample& category, bool is_ranking) {
        const bool has_repeats = data_->unique_in(*category.column) * 10 < data_->table.rows * 9;
        const auto reason = [&, data = data_](const Column* measure) {
            return [&, data, measure] { return comparison_reason(*data, *category.column, measure); };
        };
        // In a grid, the number of rows only says how the table is laid out.
        if (key_.size() < 2 && data_->table.rows >= 3 * data_->unique_in(*category.column))
            add(counts, {&category}, {}, is_ranking ? 0.1 : 0.2, reason(nullptr));
        const bool is_in_key = contains(key_, category.column);
        for (const ColumnSample& measure : uses_->measures) {
            const bool adds = data_->role_of(*measure.column) == Role::amount;
            const double share = epsilon_squared(category, measure, category.levels.size());
            // The highest means of many small groups are those of chance.
            if (!adds && has_repeats && (share < least_comparison_share || (is_ranking && !is_in_key)))
                continue;
            if (has_repeats && !is_in_key && share > most_r_squared) continue;
            add(comparison, {&category, &measure}, {},
                (is_ranking && !is_in_key ? 0.5 : 1) * (std::sqrt(share) + (adds_up(measure) ? 0.2 : 0)),
                reason(measure.column));
        }
    }

    void add_relations(const ColumnSample& measure) {
        // The values of a series that only climbs are spread by time alone.
        const auto explains_it = [&](const ColumnSample& sequence) {
            return r_squared(sequence, measure) > 0.6;
        };
        if (std::ranges::none_of(uses_->sequences, explains_it) && !is_flat(*data_, *measure.column))
            add(distribution, {&measure}, {}, 0.1,
                [&, data = data_] { return distribution_reason(*data, *measure.column); });
        const ColumnSample* hue = nullptr;
        double split = 0.1; // a colour must account for at least this much
        for (const ColumnSample* category : hues_) {
            const double share = epsilon_squared(*category, measure, most_hues);
            if (share > split && data_->table.rows <= 20'000)
                std::tie(hue, split) = std::pair{category, share};
        }
        const auto names_rows = [&](const ColumnSample& names) {
            return key_ == FieldSet{names.column} && data_->table.rows > most_hues + 2;
        };
        const ColumnSample* label = nullptr;
        for (const auto* samples : {&uses_->categories, &uses_->names}) {
            if (const auto found = std::ranges::find_if(*samples, names_rows);
                found != samples->end() && data_->table.rows <= 1000)
                label = &*found;
        }
        for (const ColumnSample* other = uses_->measures.data(); other != &measure; ++other) {
            const double square = r_squared(*other, measure);
            // Any two series that drift over the same years are correlated.
            const auto moves_both = [&](const ColumnSample& sequence) {
                return key_ == FieldSet{sequence.column} &&
                       std::min(epsilon_squared(sequence, measure, time_intervals),
                                epsilon_squared(sequence, *other, time_intervals)) > 0.6;
            };
            if (square >= most_r_squared || measure.values.size() < 8 ||
                std::ranges::any_of(uses_->sequences, moves_both))
                continue;
            // Points on a few values lie in stripes, and hide one another.
            const bool is_striped = 25 * std::min(measure.levels.size(), other->levels.size()) <
                                    std::min<std::size_t>(measure.values.size(), 500);
            // The more prominent one goes up the side.
            add(relation, {&measure, other}, {hue, label},
                is_striped ? -0.1 : other->bulk * measure.bulk * std::sqrt(square),
                [&, other] { return relation_reason(measure, *other); });
        }
    }

    const SharedTable* data_;
    const ColumnsByUse* uses_;
    FieldSet key_;
    Samples hues_;
};

double priority_of(const Candidate& candidate, std::span<const Candidate> chosen, const SharedTable& data) {
    double interest =
        candidate.interest /
        (1 + (candidate.theme->reuse_penalty *
              static_cast<double>(std::ranges::count(chosen, candidate.theme, &Candidate::theme))));
    for (const Column* column : candidate.subject) {
        const auto uses = std::ranges::count_if(
            chosen, [&](const Candidate& other) { return contains(other.subject, column); });
        const Role role = data.role_of(*column);
        const bool bears_reuse = is_quantity(role) || (role == Role::time && candidate.theme == &trend);
        interest /= 1 + ((bears_reuse ? measure_reuse_penalty : reuse_penalty) * static_cast<double>(uses));
    }
    const auto repeats = [&](const Candidate& other) {
        return std::ranges::count_if(other.subject, [&](const Column* column) {
                   return contains(candidate.subject, column);
               }) > 1;
    };
    return std::ranges::any_of(chosen, repeats) ? interest / repeat_penalty : interest;
}

/// Totals for each period or category rise and fall with the number of rows, which then adds nothing.
bool counts_what_is_summed(const Candidate& count, const Candidate& sum, const SharedTable& data) {
    return (count.theme == &frequency || count.theme == &counts) &&
           (sum.theme == &trend || sum.theme == &comparison) &&
           sum.subject.front() == count.subject.front() && data.role_of(*sum.subject.back()) == Role::amount;
}

/// Takes one after another the best of those that show something.
std::vector<Topic> best_topics(std::vector<Candidate> candidates, std::size_t count,
                               const SharedTable& data) {
    std::vector<Candidate> chosen;
    std::vector<Topic> topics;
    while (topics.size() < count && !candidates.empty()) {
        const std::vector<double> priorities =
            mapped(candidates, [&](const Candidate& one) { return priority_of(one, chosen, data); });
        std::vector<std::size_t> order = indices(candidates.size());
        std::ranges::stable_sort(order, std::greater{}, [&](std::size_t c) { return priorities[c]; });
        for (const std::size_t c : order) {
            Candidate candidate = std::exchange(candidates[c], {});
            const Reason reason = has_full_row(candidate.fields()) ? candidate.reason() : std::nullopt;
            if (!reason) continue;
            const char* task = candidate.theme->task;
            topics.push_back({candidate.fields(),
                              task == nullptr ? std::nullopt : std::optional<std::string>{task}, *reason});
            chosen.push_back(std::move(candidate));
            break;
        }
        std::erase_if(candidates, [&](const Candidate& one) {
            return one.theme == nullptr ||
                   (!chosen.empty() && counts_what_is_summed(one, chosen.back(), data));
        });
    }
    return topics;
}

} // namespace

std::vector<Topic> overview_of(const SharedTable& data, const OverviewOptions& options) {
    FieldSet ordered = options.required;
    std::ranges::copy_if(options.columns, std::back_inserter(ordered), [&](const Column* column) {
        return !contains(options.required, column) &&
               (column->guess != Guess::row_index || options.columns.size() == 1);
    });
    const ColumnsByUse uses = columns_by_use(data, ordered, options.are_chosen ? ordered : options.required);
    Candidates candidates{data, uses, options.has_one_hue};
    const auto lacks_required = [&](const Candidate& candidate) {
        return std::ranges::any_of(
            options.required, [&](const Column* column) { return !contains(candidate.fields(), column); });
    };
    std::erase_if(candidates.all, lacks_required);

    std::vector<Topic> topics = best_topics(std::move(candidates.all), options.count, data);
    if (!options.required.empty() && !contains(mapped(topics, &Topic::fields), options.required))
        topics.push_back({options.required, std::nullopt, "It shows the columns that you require."});
    if (!topics.empty()) return topics;
    const std::string reason = "Nothing in the table stands out.";
    // A small table is best seen whole.
    if (ordered.size() <= 3 && has_full_row(ordered)) return {{ordered, std::nullopt, reason}};
    return mapped(ordered | std::views::take(options.count),
                  [&](const Column* column) { return Topic{{column}, std::nullopt, reason}; });
}

} // namespace chartlore

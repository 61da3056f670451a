#include "advise/recommend/overview.hpp"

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
constexpr std::size_t most_of_a_role = 40;  // since every two columns are compared
constexpr std::size_t most_categories = 30; // that an axis names at a glance
constexpr std::size_t most_hues = 8;        // that can be told apart

/// In thousandths of a nat: that of a column with one value in 97% of the rows.
constexpr int least_entropy = 135;

/// Above this, two columns say the same thing, which is no news.
constexpr double most_r_squared = 0.94;

/// Means that account for less of the variance differ by little more than chance.
constexpr double least_comparison_share = 0.02;

/// What a chart is worth with no association at all, so that full columns still beat sparse ones.
constexpr double base_interest = 0.2;

// Variety counts for more than strength. A topic's interest is divided by 1 + `reuse_penalty` × n for each of
// its columns that n charts show already, and by `repeat_penalty` if one chart shows two of them.
constexpr double reuse_penalty = 1.5;
constexpr double repeat_penalty = 10;

struct ColumnsByUse {
    std::vector<ColumnSample> measures;
    std::vector<ColumnSample> categories;
    std::vector<ColumnSample> names; ///< Categories with too many values to show all.
    std::vector<ColumnSample> sequences;
    FieldSet coordinates;
};

/// Whether labels are words, such as titles, and no serial numbers or dates.
bool are_names(const Column& column) {
    const auto has_digit = [](const std::string& label) {
        return label.find_first_of("0123456789") != std::string::npos;
    };
    return 2 * std::ranges::count_if(column.labels, has_digit) < std::ssize(column.labels);
}

/// Of columns that go together so closely, the first stands for all.
void drop_repeats(std::vector<ColumnSample>& samples, double most_shared, const FieldSet& required) {
    std::vector<ColumnSample> distinct;
    for (ColumnSample& sample : samples) {
        const auto is_the_same = [&](const ColumnSample& other) {
            return sample.values.size() >= 8 && r_squared(sample, other) > most_shared;
        };
        if (contains(required, sample.column) || std::ranges::none_of(distinct, is_the_same))
            distinct.push_back(std::move(sample));
    }
    samples = std::move(distinct);
}

/// A year beside a full date, or a month, only says it again.
void drop_repeated_times(std::vector<ColumnSample>& times, const SharedTable& data,
                         const FieldSet& required) {
    const FieldSet key = grid_key(data);
    std::ranges::stable_sort(times, std::greater{}, [&](const ColumnSample& time) {
        return std::tuple{contains(key, time.column), data.role_of(*time.column) == Role::time,
                          time.levels.size()};
    });
    drop_repeats(times, 0.8, required);
}

ColumnsByUse columns_by_use(const SharedTable& data, const FieldSet& columns, const FieldSet& required) {
    ColumnsByUse uses;
    for (const Column* column : columns) {
        const Role role = data.role_of(*column);
        const std::size_t levels = data.unique_in(*column);
        if (role == Role::longitude || role == Role::latitude) {
            uses.coordinates.push_back(column);
            continue;
        }
        const bool is_course = (role == Role::time || role == Role::step) && levels > 3;
        std::vector<ColumnSample>& use = is_quantity(role)           ? uses.measures
                                         : is_course                 ? uses.sequences
                                         : levels <= most_categories ? uses.categories
                                                                     : uses.names;
        // A column that has nearly always one value splits nothing.
        const bool is_varied = data.field_of(*column)["entropy"] >= least_entropy;
        if (is_varied && use.size() < most_of_a_role && (&use != &uses.names || are_names(*column)))
            use.push_back(sample_column(*column));
    }
    drop_repeated_times(uses.sequences, data, required);
    drop_repeats(uses.measures, most_r_squared, required);
    // A code and its label are one category.
    for (std::size_t c = uses.categories.size(); c-- > 0;) {
        const ColumnSample& category = uses.categories[c];
        const auto says_it_better = [&](const ColumnSample& other) {
            return std::pair{other.column->type == FieldType::string, &category} >
                       std::pair{category.column->type == FieldType::string, &other} &&
                   other.levels.size() == category.levels.size() &&
                   category.levels.size() < category.values.size() &&
                   epsilon_squared(other, category, other.levels.size()) > 0.999;
        };
        if (!contains(required, category.column) && std::ranges::any_of(uses.categories, says_it_better))
            uses.categories.erase(uses.categories.begin() + static_cast<std::ptrdiff_t>(c));
    }
    // Months beside dates come round unequally often, so their totals would mislead.
    const FieldSet key = grid_key(data);
    std::erase_if(uses.categories, [&](const ColumnSample& category) {
        return !uses.sequences.empty() && data.role_of(*category.column) == Role::calendar &&
               !contains(key, category.column) && !contains(required, category.column) &&
               std::ranges::any_of(key,
                                   [&](const Column* column) { return data.role_of(*column) == Role::time; });
    });
    return uses;
}

struct Candidate {
    FieldSet fields;
    double interest = 0;
    std::function<Reason()> reason; ///< It may read every row, so it waits until the topic is wanted.
};

/// In the order in which they take turns.
enum Theme : std::uint8_t { location, trend, frequency, comparison, relation, counts, distribution, themes };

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

    std::array<std::vector<Candidate>, themes> by_theme;

  private:
    void add(Theme theme, std::vector<const ColumnSample*> samples, double association,
             std::function<Reason()> reason) {
        std::erase(samples, nullptr);
        Candidate candidate{mapped(samples, &ColumnSample::column), base_interest + association,
                            std::move(reason)};
        for (const ColumnSample* sample : samples) candidate.interest *= sample->presence;
        by_theme.at(theme).push_back(std::move(candidate));
    }

    /// A table's amounts are what it was most often made to record.
    [[nodiscard]] double bonus_of(const ColumnSample& measure) const {
        return data_->role_of(*measure.column) == Role::amount && owner_of(*measure.column, *data_) == nullptr
                   ? 0.2
                   : 0;
    }

    /// How much a category says about the table: most if it helps to identify rows.
    [[nodiscard]] double pull_of(const ColumnSample& category) const {
        double pull = contains(key_, category.column) ? static_cast<double>(uses_->measures.size()) : 0;
        for (const ColumnSample& measure : uses_->measures)
            pull += epsilon_squared(category, measure, most_categories);
        return pull * category.presence *
               (category.column->type == FieldType::string && !category.column->is_ordered ? 1 : 0.4);
    }

    void add_location() {
        const FieldSet& both = uses_->coordinates;
        if (both.size() != 2 || data_->role_of(*both[0]) == data_->role_of(*both[1])) return;
        by_theme[location].push_back({both, 1, [rows = data_->table.rows] {
                                          return fmt::format("The {} have coordinates.",
                                                             counted(rows, "row"));
                                      }});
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
        for (const ColumnSample& measure : uses_->measures) {
            // The day's temperature is the same for every shop.
            const bool is_shared =
                any_series != nullptr && epsilon_squared(sequence, measure, sequence.levels.size()) > 0.999;
            const ColumnSample* series = is_shared ? nullptr : any_series;
            const bool is_summed = is_time && bonus_of(measure) > 0 && !contains(key_, sequence.column);
            const double interest =
                (is_time ? 0.2 : 0) + bonus_of(measure) + epsilon_squared(sequence, measure, time_intervals);
            add(trend, {&sequence, &measure, series}, is_shared ? 0 : interest,
                [&, series, is_summed]() -> Reason {
                    if (Reason reason = trend_reason(sequence, measure, series); reason || !is_summed)
                        return reason;
                    return fmt::format("Values of {} add up to a total for each period.",
                                       readable(measure.column->name));
                });
        }
        if (is_time)
            add(frequency, {&sequence}, 0,
                [&, data = data_] { return frequency_reason(*data, *sequence.column); });
    }

    void add_comparisons(const ColumnSample& category, bool is_ranking) {
        const bool has_repeats = data_->unique_in(*category.column) * 10 < data_->table.rows * 9;
        const auto reason = [&, data = data_](const Column* measure) {
            return [&, data, measure] { return comparison_reason(*data, *category.column, measure); };
        };
        // In a grid, the number of rows only says how the table is laid out.
        if (key_.size() < 2 && data_->table.rows >= 3 * data_->unique_in(*category.column))
            add(counts, {&category}, is_ranking ? -0.1 : 0, reason(nullptr));
        const bool is_in_key = contains(key_, category.column);
        for (const ColumnSample& measure : uses_->measures) {
            const bool adds = data_->role_of(*measure.column) == Role::amount;
            const double share = epsilon_squared(category, measure, category.levels.size());
            // The highest means of many small groups are those of chance.
            if (!adds && has_repeats && (share < least_comparison_share || (is_ranking && !is_in_key)))
                continue;
            if (has_repeats && !is_in_key && share > most_r_squared) continue;
            add(comparison, {&category, &measure},
                (is_ranking && !is_in_key ? 0.5 : 1) * (share + bonus_of(measure)), reason(measure.column));
        }
    }

    void add_relations(const ColumnSample& measure) {
        // The values of a series that only climbs are spread by time alone.
        const auto explains_it = [&](const ColumnSample& sequence) {
            return r_squared(sequence, measure) > 0.6;
        };
        if (std::ranges::none_of(uses_->sequences, explains_it))
            add(distribution, {&measure}, 0,
                [&, data = data_] { return distribution_reason(*data, *measure.column); });
        const ColumnSample* hue = nullptr;
        double split = 0.1; // a colour must account for at least this much
        for (const ColumnSample* category : hues_) {
            const double share = epsilon_squared(*category, measure, most_hues);
            if (share > split && data_->table.rows <= 20'000)
                std::tie(hue, split) = std::pair{category, share};
        }
        const auto is_key = [&](const ColumnSample& names) {
            return key_ == FieldSet{names.column} && data_->table.rows > most_hues + 2;
        };
        const ColumnSample* label = nullptr;
        for (const auto* samples : {&uses_->categories, &uses_->names}) {
            if (const auto found = std::ranges::find_if(*samples, is_key);
                found != samples->end() && data_->table.rows <= 1000)
                label = &*found;
        }
        for (const ColumnSample* other = uses_->measures.data(); other != &measure; ++other) {
            const double square = r_squared(*other, measure);
            if (square < most_r_squared && measure.values.size() >= 8)
                add(relation, {other, &measure, hue, label},
                    other->bulk * measure.bulk * std::min(square, 0.7),
                    [&, other] { return relation_reason(*other, measure); });
        }
    }

    const SharedTable* data_;
    const ColumnsByUse* uses_;
    FieldSet key_;
    std::vector<const ColumnSample*> hues_;
};

std::optional<std::string> task_of(std::size_t theme) {
    if (theme == trend) return "trend";
    if (theme == relation) return "relation";
    return theme == distribution ? std::optional<std::string>{"distribution"} : std::nullopt;
}

double priority_of(const Candidate& candidate, std::span<const Topic> chosen) {
    double interest = candidate.interest;
    for (const Column* column : candidate.fields) {
        const auto uses =
            std::ranges::count_if(chosen, [&](const Topic& topic) { return contains(topic.fields, column); });
        interest /= 1 + (reuse_penalty * static_cast<double>(uses));
    }
    const auto repeats = [&](const Topic& topic) {
        return std::ranges::count_if(topic.fields, [&](const Column* column) {
                   return contains(candidate.fields, column);
               }) > 1;
    };
    return std::ranges::any_of(chosen, repeats) ? interest / repeat_penalty : interest;
}

/// Takes the best of a theme that shows something.
void take_best(std::vector<Candidate>& candidates, std::size_t theme, std::vector<Topic>& chosen) {
    while (!candidates.empty()) {
        const auto best = std::ranges::max_element(
            candidates, {}, [&](const Candidate& one) { return priority_of(one, chosen); });
        const Candidate candidate = std::move(*best);
        candidates.erase(best);
        if (const Reason reason = has_full_row(candidate.fields) ? candidate.reason() : std::nullopt) {
            chosen.push_back({candidate.fields, task_of(theme), *reason});
            return;
        }
    }
}

} // namespace

std::vector<Topic> overview_of(const SharedTable& data, const OverviewOptions& options) {
    FieldSet ordered = options.required; // first, so that no limit on a role cuts them off
    std::ranges::copy_if(options.columns, std::back_inserter(ordered), [&](const Column* column) {
        return !contains(options.required, column) &&
               (column->guess != Guess::row_index || options.columns.size() == 1);
    });
    const ColumnsByUse uses = columns_by_use(data, ordered, options.are_chosen ? ordered : options.required);
    Candidates candidates{data, uses, options.has_one_hue};
    const auto lacks_required = [&](const Candidate& candidate) {
        return std::ranges::any_of(options.required,
                                   [&](const Column* column) { return !contains(candidate.fields, column); });
    };
    for (std::vector<Candidate>& of_a_theme : candidates.by_theme) std::erase_if(of_a_theme, lacks_required);

    std::vector<Topic> topics;
    while (topics.size() < options.count &&
           !std::ranges::all_of(candidates.by_theme, &std::vector<Candidate>::empty)) {
        for (std::size_t theme = 0; theme < themes && topics.size() < options.count; ++theme)
            take_best(candidates.by_theme.at(theme), theme, topics);
    }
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

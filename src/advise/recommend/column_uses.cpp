#include "advise/recommend/column_uses.hpp"

#include "advise/recommend/prominence.hpp"
#include "advise/recommend/sums.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/roles.hpp"

namespace chartlore {
namespace {

constexpr std::size_t most_of_a_use = 40; // since every two columns are compared

/// In thousandths of a nat: that of a column with one value in 97% of the rows.
constexpr int least_entropy = 135;

/// Whether labels are words, such as titles, and no serial numbers, dates, lists or sentences.
bool are_names(const Column& column) {
    constexpr std::size_t longest_name = 40;
    const auto is_no_name = [](const std::string& label) {
        return label.size() > longest_name || label.find_first_of("0123456789[{") != std::string::npos;
    };
    return 2 * std::ranges::count_if(column.labels, is_no_name) < std::ssize(column.labels);
}

/// A first column of whole numbers that all differ, and whose name says nothing else, numbers the rows.
bool numbers_the_rows(const SharedTable& data, const Column& column) {
    constexpr std::size_t least_rows = 50;
    const Role role = data.role_of(column);
    const auto says_number = [](const std::string& word) {
        return is_among(word, "no num number serial case");
    };
    const auto is_whole_number = [](double value) { return value == std::floor(value); };
    const bool may_be_a_name =
        role == Role::step ? std::ranges::any_of(words_of(column.name), says_number) : role == Role::measure;
    return may_be_a_name && !column.stated_role && &column == data.table.columns.data() &&
           data.table.columns.size() > 3 && data.table.rows >= least_rows &&
           data.unique_in(column) == data.table.rows &&
           std::ranges::all_of(column.values.stored(), is_whole_number);
}

/// Of columns that go together so closely, the first stands for all.
void drop_repeats(std::vector<ColumnSample>& samples, double most_shared, const FieldSet& kept) {
    std::vector<ColumnSample> distinct;
    for (ColumnSample& sample : samples) {
        const auto is_the_same = [&](const ColumnSample& other) {
            return sample.values.size() >= 8 && r_squared(sample, other) > most_shared;
        };
        if (contains(kept, sample.column) || std::ranges::none_of(distinct, is_the_same))
            distinct.push_back(std::move(sample));
    }
    samples = std::move(distinct);
}

/// Among many measures, those that go with others are what the table is about, and the rest are noise to it.
void favour_central(std::vector<ColumnSample>& measures, const FieldSet& kept) {
    if (measures.size() < 6) return;
    std::vector<double> shared(measures.size());
    for (std::size_t a = 0; a < measures.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const double share =
                r_squared(measures[a], measures[b]) / static_cast<double>(measures.size() - 1);
            shared[a] += share;
            shared[b] += share;
        }
    }
    const double most = std::max(std::ranges::max(shared), 0.1);
    for (std::size_t m = 0; m < measures.size(); ++m)
        measures[m].prominence *= 0.6 + (0.5 * std::sqrt(shared[m] / most));
    std::ranges::stable_sort(measures, std::greater{}, [&](const ColumnSample& measure) {
        return std::pair{contains(kept, measure.column), measure.prominence};
    });
}

/// A table has one main time. A year beside a date only says it again, and other dates are side facts.
void drop_repeated_times(std::vector<ColumnSample>& times, const SharedTable& data, const FieldSet& kept) {
    const FieldSet key = grid_key(data);
    std::ranges::stable_sort(times, std::greater{}, [&](const ColumnSample& time) {
        return std::tuple{contains(key, time.column), data.role_of(*time.column) == Role::time,
                          time.levels.size()};
    });
    drop_repeats(times, 0.8, kept);
    const Column* main_time = times.empty() ? nullptr : times.front().column;
    std::erase_if(times, [&](const ColumnSample& time) {
        return time.column != main_time && data.role_of(*time.column) == Role::time &&
               !contains(kept, time.column);
    });
}

/// Where stray times or one long gap would squeeze the rest into a corner, no course can be seen.
void drop_lopsided_times(std::vector<ColumnSample>& times, const SharedTable& data, const FieldSet& kept) {
    constexpr double least_bulk = 0.25;
    constexpr double longest_gap = 0.8;
    const FieldSet key = grid_key(data);
    std::erase_if(times, [&](const ColumnSample& time) {
        const std::vector<double>& levels = time.levels;
        const auto are_far_apart = [&](double a, double b) {
            return b - a > longest_gap * (levels.back() - levels.front());
        };
        return !contains(kept, time.column) &&
               ((time.bulk < least_bulk && !contains(key, time.column)) ||
                std::ranges::adjacent_find(levels, are_far_apart) != levels.end());
    });
}

/// A code and its label are one category, and so are a name and its short form. The one in words stays.
void drop_other_names(std::vector<ColumnSample>& samples, const SharedTable& data, const FieldSet& kept) {
    const auto wordiness = [&](const ColumnSample& sample) {
        constexpr int most_code_length = 4;
        return std::pair{sample.column->type == FieldType::string,
                         data.field_of(*sample.column).value("max_length", 0) > most_code_length};
    };
    for (std::size_t s = samples.size(); s-- > 0;) {
        const ColumnSample& sample = samples[s];
        const auto own = static_cast<double>(data.unique_in(*sample.column));
        const auto says_it_better = [&](const ColumnSample& other) {
            const auto others = static_cast<double>(data.unique_in(*other.column));
            const bool both_name_rows = std::min(own, others) >= 0.85 * static_cast<double>(data.table.rows);
            return std::pair{wordiness(other), &sample} > std::pair{wordiness(sample), &other} &&
                   (both_name_rows || (std::abs(others - own) <= 0.05 * own &&
                                       epsilon_squared(other, sample, other.levels.size()) > 0.98));
        };
        if (!contains(kept, sample.column) && std::ranges::any_of(samples, says_it_better))
            samples.erase(samples.begin() + static_cast<std::ptrdiff_t>(s));
    }
}

void drop_misleading_categories(ColumnsByUse& uses, const SharedTable& data, const FieldSet& kept) {
    const FieldSet key = grid_key(data);
    const bool is_dated = !uses.sequences.empty() && std::ranges::any_of(key, [&](const Column* column) {
        return data.role_of(*column) == Role::time;
    });
    const auto misleads = [&](const ColumnSample& category) {
        // Months beside dates come round unequally often, and values in different units cannot be compared.
        const bool is_month =
            is_dated && data.role_of(*category.column) == Role::calendar && !contains(key, category.column);
        const auto has_its_units = [&](const ColumnSample& measure) {
            return units_of(*measure.column, data) == category.column;
        };
        return !contains(kept, category.column) &&
               (is_month || std::ranges::any_of(uses.measures, has_its_units));
    };
    std::erase_if(uses.categories, misleads);
    std::erase_if(uses.names, misleads);
}

} // namespace

ColumnsByUse columns_by_use(const SharedTable& data, FieldSet columns, const FieldSet& kept) {
    std::map<const Column*, double> prominences;
    for (const Column* column : columns) prominences[column] = prominence_of(data, *column);
    std::ranges::stable_sort(columns, std::greater{}, [&](const Column* column) {
        return std::pair{contains(kept, column), prominences[column]};
    });
    ColumnsByUse uses;
    for (const Column* column : columns) {
        const Role role = data.role_of(*column);
        const std::size_t levels = data.unique_in(*column);
        if (role == Role::longitude || role == Role::latitude) {
            uses.coordinates.push_back(column);
            continue;
        }
        if (!contains(kept, column) && numbers_the_rows(data, *column)) continue;
        const bool is_course = (role == Role::time || role == Role::step) && levels > 3;
        std::vector<ColumnSample>& use = is_quantity(role)           ? uses.measures
                                         : is_course                 ? uses.sequences
                                         : levels <= most_categories ? uses.categories
                                                                     : uses.names;
        // A column that has nearly always one value splits nothing.
        const bool is_varied = data.field_of(*column)["entropy"] >= least_entropy;
        if (is_varied && use.size() < most_of_a_use && (&use != &uses.names || are_names(*column)))
            use.emplace_back(sample_column(*column)).prominence = prominences[column];
    }
    drop_lopsided_times(uses.sequences, data, kept);
    drop_repeated_times(uses.sequences, data, kept);
    drop_repeats(uses.measures, most_r_squared, kept);
    favour_central(uses.measures, kept);
    drop_other_names(uses.categories, data, kept);
    drop_other_names(uses.names, data, kept);
    drop_misleading_categories(uses, data, kept);
    return uses;
}

} // namespace chartlore

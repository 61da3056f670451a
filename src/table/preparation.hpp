#pragma once

#include "table/shared_table.hpp"

#include <span>

namespace chartlore {

/// What is done to a table's rows before a chart shows them, in this order. A spec says it as transforms.
struct Preparation {
    /// The rows that have one value of a category.
    struct Labelled {
        const Column* category = nullptr;
        std::string label;
    };

    /// Only the rows of the last time stay.
    struct Latest {
        const Column* time = nullptr;
        double value = 0;
    };

    /// Only the first of the rows that agree in these columns stays, since the others repeat its amounts.
    struct Once {
        const Column* owner = nullptr;      ///< What the amounts belong to, such as an order.
        std::vector<const Column*> columns; ///< The owner, and what else the chart shows.
    };

    /// Only the rows of the categories with the highest summary stay. Ties go by name.
    struct Top {
        const Column* category = nullptr;
        const Column* measure = nullptr; ///< Null for a count of rows.
        std::string aggregate;
        std::size_t count = 0;
    };

    /// Several columns become two: one for their names and one for their values.
    struct Fold {
        std::vector<const Column*> columns;
        std::string names;
        std::string values;
        bool shares_units = false;
    };

    std::vector<Labelled> totals; ///< These hold the total of the others, and are left out.
    std::optional<Labelled>
        unit; ///< Only these stay: the others are in other units, or are some parts of these.
    std::optional<Latest> latest;
    std::optional<Once> once;
    const Column* clock = nullptr; ///< Its times of day become their hours.
    std::vector<Top> tops;
    std::optional<Fold> fold;

    std::vector<const Column*> averaged; ///< Amounts that are repeated in the rows, and so taken for levels.
    const Column* units = nullptr;       ///< A category that is shown, and that says what each value is in.

    /// Whether the values need a panel for each unit, with a scale of its own.
    [[nodiscard]] bool has_mixed_units() const { return units != nullptr || (fold && !fold->shares_units); }

    [[nodiscard]] bool is_empty() const {
        return totals.empty() && !unit && clock == nullptr && !latest && !once && tops.empty() && !fold &&
               averaged.empty();
    }
};

/// None unless the label is a time of day, as "14:05" and "2:05 pm" are.
[[nodiscard]] std::optional<double> hour_of_day(const std::string& label);

/// The columns `fields` of `data` once it is prepared, in the same order and with the same roles. A fold's
/// two columns come last.
[[nodiscard]] TablePtr prepared_table(const SharedTable& data, std::span<const Column* const> fields,
                                      const Preparation& preparation);

} // namespace chartlore

#include "advise/recommend/survey.hpp"

#include "advise/recommend/association.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/groups.hpp"
#include "table/keys.hpp"
#include "table/places.hpp"
#include "table/roles.hpp"
#include "table/time_unit.hpp"

namespace chartlore {
namespace {

/// With less, a line would suggest more than the points show.
constexpr double least_trend_r_squared = 0.3;
constexpr std::size_t least_trend_rows = 20;

constexpr std::size_t least_piled_rows = 3;

/// Words that many columns have, whatever they measure.
constexpr std::string_view filler_words =
    "of in per the by to a and total avg average mean max min num number value";

/// Each is a set of names for one thing.
constexpr std::array<std::string_view, 4> kindred_words{
    "open high low close", "min max minimum maximum mean median lower upper start end",
    "sales revenue profit cost costs gross budget actual forecast target plan spend income expenses exports imports",
    "male female men women"};

bool are_named_alike(const SharedTable& data, const FieldSet& columns) {
    const auto all_have = [&](const auto& is_shared) {
        return std::ranges::all_of(columns, [&](const Column* column) {
            return std::ranges::any_of(words_of(column->name), is_shared);
        });
    };
    for (const std::string& word : words_of(columns.front()->name)) {
        const auto has_it = [&](const std::string& other) {
            return word.size() > 3 ? other.ends_with(word) : other == word;
        };
        if (!is_among(word, filler_words) && all_have(has_it)) return true;
    }
    for (const std::string_view kindred : kindred_words) {
        const auto is_kindred = [&](const Column* column) {
            const std::vector<std::string> words = words_of(column->name);
            return !words.empty() && is_among(words.back(), kindred) &&
                   (words.size() == 1 || kindred != kindred_words[1]);
        };
        if (std::ranges::all_of(columns, is_kindred)) return true;
    }
    // A wide table has a column for each place, year or party.
    const auto all_are = [&](Role role) {
        return std::ranges::all_of(columns,
                                   [&](const Column* column) { return data.role_of(*column) == role; });
    };
    const auto is_digit = [](const std::string& word) { return word.front() <= '9'; };
    return all_are(Role::share) || all_have(is_digit) ||
           are_places(mapped(columns, [](const Column* column) { return replaced(column->name, "_", " "); }));
}

bool is_one_or_a_hundred(double total) { return std::abs(total - 1) < 0.015 || std::abs(total - 100) < 1.5; }

bool add_up_within(const FieldSet& by, const Column& shares) {
    return std::ranges::all_of(summarised(by, &shares, "sum"), is_one_or_a_hundred, &RowGroup::value);
}

bool is_never_above(const Column& low, const Column& high) {
    return std::ranges::none_of(std::views::iota(std::size_t{0}, low.values.size()),
                                [&](std::size_t row) { return low.values[row] > high.values[row]; });
}

/// Whether their names say that they are the two ends of something.
bool are_ends(const Column& low, const Column& high) {
    const auto says = [](const Column& column, std::string_view list) {
        return std::ranges::any_of(words_of(column.name),
                                   [&](const std::string& word) { return is_among(word, list); });
    };
    return says(low, "min minimum low lower lo start begin from") &&
           says(high, "max maximum high upper hi end to");
}

Json survey_alone(const SharedTable& data, const Column& column) {
    const Role role = data.role_of(column);
    Json survey{{"ascending", column.type == FieldType::number && !column.values.has_gaps() &&
                                  std::ranges::is_sorted(column.values.stored())}};
    if (const auto periods = column.type == FieldType::datetime ? natural_periods(column) : std::nullopt)
        survey.update({{"period_unit", periods->unit}, {"periods", periods->count}});
    if (!is_quantity(role)) return survey;
    if (const auto scale = spreading_scale(column)) survey["crowded"] = *scale;
    survey["stock"] = role == Role::amount && is_stock(column);
    survey["whole"] = is_whole(data, column);
    return survey;
}

/// If the means of ten stretches fit much better than a line does, the points lie along a curve.
bool lie_along_a_line(const ColumnSample& a, const ColumnSample& b) {
    constexpr double most_curvature = 0.15;
    const double square = r_squared(a, b);
    return square >= least_trend_r_squared &&
           std::max(epsilon_squared(a, b, 10), epsilon_squared(b, a, 10)) < square + most_curvature;
}

void add_relations(Json& survey, const SharedTable& data, const Column& column, const FieldSet& fields) {
    for (std::size_t f = 0; f < fields.size(); ++f) {
        const Column& other = *fields[f];
        if (&other == &column) continue;
        if (!is_quantity(data.role_of(other))) {
            const bool may_be_share = data.role_of(column) != Role::amount && fields.size() > 2;
            if (may_be_share && add_up_within({&other}, column)) survey["whole_within"].push_back(f);
            continue;
        }
        if (are_ends(column, other) && is_never_above(column, other)) survey["below"].push_back(f);
        // On a symlog scale, a line would run between the zeros and the rest, and fit neither.
        if (data.table.rows >= least_trend_rows && spreading_scale(column) != "symlog" &&
            spreading_scale(other) != "symlog" &&
            lie_along_a_line(sample_column(column), sample_column(other)))
            survey["correlated"].push_back(f);
    }
}

Json survey_together(const SharedTable& data, const FieldSet& fields) {
    Json surveys = mapped(fields, [&](const Column* field) {
        Json survey =
            *data.statistics.get("survey " + field->name, [&] { return survey_alone(data, *field); });
        if (is_quantity(data.role_of(*field))) add_relations(survey, data, *field, fields);
        return survey;
    });
    const auto position_of = [&](Role role) {
        const auto role_of = [&](const Column* field) { return data.role_of(*field); };
        return static_cast<std::size_t>(std::ranges::find(fields, role, role_of) - fields.begin());
    };
    if (const std::size_t x = position_of(Role::longitude), y = position_of(Role::latitude);
        std::max(x, y) < fields.size()) {
        const std::size_t locations = summarised(std::array{fields[x], fields[y]}, nullptr, "count").size();
        surveys[x]["piled"] = data.table.rows >= least_piled_rows * locations;
    }
    const std::vector<std::vector<std::size_t>> keys = minimal_keys(fields);
    for (std::size_t k = 0; k < keys.size(); ++k) {
        for (const std::size_t f : keys[k]) surveys[f]["key"].push_back(k);
    }
    return surveys;
}

} // namespace

bool is_whole(const SharedTable& data, const Column& column) {
    return data.role_of(column) == Role::share && add_up_within({}, column);
}

FieldSet grid_key(const SharedTable& data) {
    constexpr double least_filled = 0.15;
    const FieldSet key = data.row_key();
    double room = 1;
    for (const Column* column : key) room *= static_cast<double>(data.unique_in(*column));
    return static_cast<double>(data.table.rows) >= least_filled * room ? key : FieldSet{};
}

const Column* time_in_grid_key(const SharedTable& data) {
    for (const Column* column : grid_key(data)) {
        if (data.role_of(*column) == Role::time) return column;
    }
    return nullptr;
}

bool share_units(const SharedTable& data, const FieldSet& columns) {
    const std::vector<double> sizes = mapped(columns, [&](const Column* column) {
        const Json field = data.field_of(*column);
        return std::max(std::abs(field["min"].get<double>()), std::abs(field["max"].get<double>()));
    });
    return std::ranges::max(sizes) <= most_shared_ratio * std::ranges::min(sizes) &&
           are_named_alike(data, columns);
}

std::vector<Json> survey_of(const SharedTable& data, const FieldSet& fields, const Preparation& preparation) {
    std::vector<Json> surveys = *data.statistics.get("surveys " + json_text(mapped(fields, &Column::name)),
                                                     [&] { return survey_together(data, fields); });
    for (std::size_t f = 0; f < fields.size(); ++f)
        surveys[f]["cut"] = std::ranges::any_of(preparation.tops, [&](const Preparation::Top& top) {
            return top.category->name == fields[f]->name;
        });
    // The top few no longer add up to the whole.
    for (const Preparation::Top& top : preparation.tops) {
        for (std::size_t f = 0; f < fields.size() && top.aggregate == "sum"; ++f) {
            if (fields[f]->name == top.measure->name && data.role_of(*fields[f]) == Role::share)
                surveys[f]["whole"] = true;
        }
    }
    for (std::size_t f = 0; f < fields.size() && preparation.units != nullptr; ++f) {
        if (fields[f]->name == preparation.units->name) surveys[f]["names_columns"] = "mixed";
        if (is_quantity(data.role_of(*fields[f]))) {
            surveys[f]["holds_columns"] = true;
            surveys[f].erase("crowded");
        }
    }
    if (const auto& fold = preparation.fold) {
        surveys[fields.size() - 2]["names_columns"] = fold->shares_units ? "same" : "mixed";
        Json& values = surveys.back();
        values["holds_columns"] = true;
        values["stock"] =
            std::ranges::any_of(fold->columns, [](const Column* column) { return is_stock(*column); });
        if (!fold->shares_units) values.erase("crowded");
    }
    return surveys;
}

} // namespace chartlore

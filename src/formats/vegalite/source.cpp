#include "formats/vegalite/source.hpp"

#include "formats/vegalite/fields.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/statistics.hpp"
#include "table/time_unit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

namespace chartlore::vegalite {
namespace {

/// Vega reads text as numbers where a quantity is wanted. None if most of it is no number.
std::optional<Column> as_numbers(const Column& column) {
    const std::vector<double> numbers = mapped(column.labels, [](const std::string& label) {
        double number = 0;
        const auto [end, error] = std::from_chars(label.data() + (label.starts_with('+') ? 1 : 0),
                                                  label.data() + label.size(), number);
        return error == std::errc{} && end == label.data() + label.size() && std::isfinite(number) ? number
                                                                                                   : NAN;
    });
    const auto is_missing = [](double value) { return std::isnan(value); };
    const auto number_in = [&](std::size_t row) {
        const double code = column.values[row];
        return is_missing(code) ? code : numbers[static_cast<std::size_t>(code)];
    };
    Column parsed{.name = column.name, .values = Values{mapped(indices(column.values.size()), number_in)}};
    const auto present = [&](const Column& c) {
        return std::ranges::count_if(c.values.stored(), std::not_fn(is_missing));
    };
    return 2 * present(parsed) >= present(column) ? std::optional{parsed} : std::nullopt;
}

/// JavaScript reads more spellings of a date than a table's reader dares to, but all have a digit.
bool may_be_times(const Column& column) {
    const auto has_digit = [](const std::string& label) {
        return label.find_first_of("0123456789") != std::string::npos;
    };
    return column.type == FieldType::number || std::ranges::any_of(column.labels, has_digit);
}

/// What a spec says about a column overrules what the column looked like.
Json description_of(Column column, Usage usage) {
    const Guess guess = column.guess;
    if (usage == Usage::time && meaning_of(column) != FieldType::datetime && may_be_times(column))
        return {{"type", "datetime"}, {"role", "time"}, {"unique", statistics_of(column).unique}};
    if (usage == Usage::quantity && guess != Guess::year) column.guess = Guess::none;
    if (usage == Usage::quantity && column.type == FieldType::string)
        column = as_numbers(column).value_or(column);
    Json field = field_json(column);
    if (guess != Guess::none) field["guess"] = name_of(guess);
    return field;
}

std::string joined_path(const Words& path) { return fmt::to_string(fmt::join(path, ".")); }

} // namespace

std::string field_name(const std::string& field) { return joined_path(field_path(field)); }

const Column* Source::column_named(const std::string& name) const {
    if (data_ == nullptr) return nullptr;
    const Column* column = column_for(data_->table, name);
    // A table's reader trims the names in a header, and Vega does not.
    return column != nullptr ? column : data_->table.find(trimmed(name));
}

std::optional<std::size_t> Source::row_count() const {
    if (is_sample_) return std::nullopt;
    if (data_ != nullptr) return data_->table.rows;
    if (described_ == nullptr || !described_->contains("number_rows")) return std::nullopt;
    return static_cast<std::size_t>(std::clamp(JsonView{*described_}["number_rows"].number(), 0.0, 1e18));
}

bool Source::lacks(const std::string& field) const {
    // The compiler makes a field of this name for each list under `sort`.
    if (!is_whole_ || field.ends_with("_sort_index")) return false;
    const Words path = field_path(field);
    const std::string name = joined_path(path);
    // A dot in a column's own name must be escaped, or Vega looks for a nested key.
    if (const Column* column = column_named(name))
        return column->name == name && column->is_nested() != (path.size() > 1);
    const auto holds_it = [&](const std::string& outer) {
        return name == outer || name.starts_with(outer + ".");
    };
    const auto is_inside = [&](const Column& column) {
        return column.is_nested() && column.name.starts_with(name + ".");
    };
    return std::ranges::none_of(data_->table.skipped, holds_it) &&
           std::ranges::none_of(data_->table.columns, is_inside);
}

Words Source::fields() const {
    if (data_ == nullptr) return {};
    return mapped(data_->table.columns, [](const Column& column) {
        return column.is_nested() ? column.name : escaped_field(column.name);
    });
}

Json Source::describe(const std::string& field, Usage usage) const {
    const std::string name = field_name(field);
    const char* type_in_use = usage == Usage::time       ? "datetime"
                              : usage == Usage::quantity ? "number"
                                                         : "string";
    Json description{{"name", name}, {"type", type_in_use}};
    if (const Column* column = column_named(name)) {
        description.update(*data_->statistics.get(fmt::format("{}\n{}", type_in_use, name),
                                                  [&] { return description_of(*column, usage); }));
    } else if (described_ != nullptr) {
        for (const JsonView& stated : JsonView{*described_, "/usermeta/chartlore"}.items("field")) {
            if (stated["name"].text() == name) description.update(stated.json());
        }
    }
    description["name"] = name;
    return description;
}

std::optional<std::size_t> Source::periods(const std::string& field, const std::string& unit,
                                           int step) const {
    const Column* column = column_named(field_name(field));
    if (column == nullptr || column->type != FieldType::datetime) return std::nullopt;
    const auto count = [&] { return Json(count_periods(*column, unit, step)); };
    return data_->statistics.get(fmt::format("{} {}\n{}", step, unit, column->name), count)
        ->get<std::size_t>();
}

} // namespace chartlore::vegalite

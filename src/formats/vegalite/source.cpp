#include "formats/vegalite/source.hpp"

#include "formats/vegalite/fields.hpp"
#include "formats/vegalite/filter.hpp"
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
        return {{"type", "datetime"}, {"unique", statistics_of(column).unique}};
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

bool Source::apply(const JsonView& transform) {
    const bool was_known = data_ != nullptr && knowledge_ != Knowledge::none;
    const auto is = [&](std::string_view kinds) {
        return std::ranges::any_of(transform.json().items(),
                                   [&](const auto& item) { return is_among(item.key(), kinds); });
    };
    if (transform.has("filter")) {
        if (!filter(transform["filter"].json())) knowledge_ = Knowledge::none;
    } else if (transform.has("aggregate")) {
        std::set<std::string> groups;
        for (const JsonView& field : transform.items("groupby")) groups.insert(field_name(field.text()));
        std::erase_if(made_, [&](const std::string& name) { return !groups.contains(name); });
        kept_ = groups;
        knowledge_ = std::max(knowledge_, Knowledge::values);
    } else if (is("fold flatten")) {
        if (transform.has("fold") && !transform.has("as")) made_.insert({"key", "value"});
        is_open_ = is_open_ || transform.has("flatten");
        knowledge_ = std::max(knowledge_, Knowledge::values);
    } else if (transform.has("density") || transform.has("regression") ||
               !is("calculate bin timeUnit window joinaggregate stack extent")) {
        is_open_ = is_open_ || !transform.has("sample");
        if (!transform.has("lookup")) knowledge_ = Knowledge::none;
    }
    add_made(transform);
    for (const char* list : {"aggregate", "joinaggregate", "window"}) {
        for (const JsonView& operation : transform.items(list)) add_made(operation);
    }
    return !was_known || knowledge_ != Knowledge::none;
}

void Source::add_made(const JsonView& owner) {
    for (const JsonView& name : owner.items("as")) {
        made_.insert({name.text(), field_name(name.text())});
        if (owner.has("bin") || owner.has("stack") || owner.has("timeUnit"))
            made_.insert(name.text() + "_end");
    }
}

bool Source::filter(const Json& predicate) {
    if (data_ == nullptr || knowledge_ == Knowledge::none) return false;
    const std::optional<RowTest> test =
        row_test(predicate, [&](const std::string& name) { return column_named(name); });
    if (!test) return false;
    filters_ += predicate.dump();
    selection_ = data_->selections.get(filters_, [&] {
        std::vector<std::size_t> rows = selection_ ? *selection_ : indices(data_->table.rows);
        std::erase_if(rows, std::not_fn(*test));
        return rows;
    });
    return !selection_->empty();
}

Column Source::selected(const Column& column) const {
    return selection_ ? rows_of(column, *selection_) : column;
}

const Column* Source::column_named(const std::string& name) const {
    if (data_ == nullptr || made_.contains(name) || (kept_ && !kept_->contains(name))) return nullptr;
    return column_for(data_->table, name);
}

std::optional<std::size_t> Source::row_count() const {
    if (knowledge_ != Knowledge::rows) return std::nullopt;
    if (data_ != nullptr) return selection_ ? selection_->size() : data_->table.rows;
    if (described_ == nullptr || !described_->contains("number_rows")) return std::nullopt;
    return static_cast<std::size_t>(std::clamp(JsonView{*described_}["number_rows"].number(), 0.0, 1e18));
}

bool Source::lacks(const std::string& field) const {
    if (is_open_) return false;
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
    return std::ranges::none_of(made_, holds_it) && std::ranges::none_of(data_->table.skipped, holds_it) &&
           std::ranges::none_of(data_->table.columns, is_inside);
}

Words Source::fields() const {
    Words fields = mapped(made_, escaped_field);
    if (data_ == nullptr) return fields;
    for (const Column& column : data_->table.columns) {
        if (column_named(column.name) != nullptr)
            fields.push_back(column.is_nested() ? column.name : escaped_field(column.name));
    }
    return fields;
}

Words Source::fields_to_suggest(const std::string& missing) const {
    Words known = fields();
    if (data_ == nullptr || !data_->outside_file) return known;
    const std::optional<std::string> meant = likely_meant(missing, known);
    std::erase_if(known,
                  [&](const std::string& field) { return field != meant && field_name(field) != missing; });
    return known;
}

Json Source::describe(const std::string& field, Usage usage) const {
    const std::string name = field_name(field);
    const char* type_in_use = usage == Usage::time       ? "datetime"
                              : usage == Usage::quantity ? "number"
                                                         : "string";
    Json description{{"type", type_in_use}};
    if (const Column* column = column_named(name)) {
        description = *data_->statistics.get(fmt::format("{}\n{}\n{}", filters_, type_in_use, name),
                                             [&] { return description_of(selected(*column), usage); });
    } else if (described_ != nullptr && !made_.contains(name)) {
        for (const JsonView& stated : JsonView{*described_, "/usermeta/chartlore"}.items("field")) {
            if (stated["name"].text() == name) description.update(stated.json());
        }
    }
    Json kept{{"name", name}};
    for (const auto& [key, value] : description.items()) {
        const bool holds = knowledge_ == Knowledge::rows || is_among(key, "type guess") ||
                           (knowledge_ == Knowledge::values && is_among(key, "unique min max span_seconds"));
        if (holds && key != "name") kept[key] = value;
    }
    return kept;
}

std::optional<std::size_t> Source::periods(const std::string& field, const std::string& unit,
                                           int step) const {
    const Column* column = column_named(field_name(field));
    if (column == nullptr || column->type != FieldType::datetime || knowledge_ == Knowledge::none)
        return std::nullopt;
    const auto count = [&] { return Json(count_periods(selected(*column), unit, step)); };
    return data_->statistics.get(fmt::format("{}\n{} {}\n{}", filters_, step, unit, column->name), count)
        ->get<std::size_t>();
}

} // namespace chartlore::vegalite

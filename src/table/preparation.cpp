#include "table/preparation.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/groups.hpp"

#include <set>

namespace chartlore {
namespace {

void keep_top(std::vector<std::size_t>& rows, const Preparation::Top& top) {
    std::erase_if(rows, [&](std::size_t row) { return std::isnan(top.category->values[row]); });
    const Column category = rows_of(*top.category, rows);
    const Column measure = top.measure == nullptr ? Column{} : rows_of(*top.measure, rows);
    std::vector<RowGroup> groups =
        summarised(std::array{&category}, top.measure == nullptr ? nullptr : &measure, top.aggregate);
    const auto rank = [&](const RowGroup& group) {
        const double code = category.values[group.row];
        const std::string_view label =
            category.labels.empty() ? std::string_view{} : category.labels[static_cast<std::size_t>(code)];
        return std::tuple{std::isnan(group.value) ? HUGE_VAL : -group.value, label, code};
    };
    std::ranges::sort(groups, {}, rank);
    std::set<double> kept;
    for (const RowGroup& group : groups | std::views::take(top.count))
        kept.insert(top.category->values[rows[group.row]]);
    std::erase_if(rows, [&](std::size_t row) { return !kept.contains(top.category->values[row]); });
}

auto is_among_rows(const Preparation::Labelled& labelled) {
    const std::vector<std::string>& labels = labelled.category->labels;
    const auto code = static_cast<double>(std::ranges::find(labels, labelled.label) - labels.begin());
    return [&labelled, code](std::size_t row) { return labelled.category->values[row] == code; };
}

Column hours_of(const Column& clock) {
    const std::vector<double> hours =
        mapped(clock.labels, [](const std::string& label) { return *hour_of_day(label); });
    const auto hour_of = [&](double code) {
        return std::isnan(code) ? code : hours[static_cast<std::size_t>(code)];
    };
    std::vector<double> values =
        mapped(indices(clock.values.size()), [&](std::size_t row) { return hour_of(clock.values[row]); });
    return {.name = clock.name,
            .values = Values{std::move(values)},
            .path = clock.path,
            .stated_role = Role::calendar};
}

std::vector<std::size_t> rows_left_by(const Preparation& preparation, const Table& table) {
    std::vector<std::size_t> rows = indices(table.rows);
    for (const Preparation::Labelled& total : preparation.totals) std::erase_if(rows, is_among_rows(total));
    if (preparation.unit) std::erase_if(rows, std::not_fn(is_among_rows(*preparation.unit)));
    if (const auto& latest = preparation.latest)
        std::erase_if(rows, [&](std::size_t row) { return latest->time->values[row] != latest->value; });
    if (preparation.once) {
        const std::vector<Column> columns =
            mapped(preparation.once->columns, [&](const Column* column) { return rows_of(*column, rows); });
        rows = mapped(summarised(addresses_of(columns), nullptr, "count"),
                      [&](const RowGroup& group) { return rows[group.row]; });
    }
    for (const Preparation::Top& top : preparation.tops) keep_top(rows, top);
    return rows;
}

void add_folded(Table& table, const Preparation::Fold& fold, const std::vector<std::size_t>& rows,
                const std::function<Role(const Column&)>& role_of) {
    std::vector<double> codes;
    std::vector<double> values;
    std::set<Role> roles;
    for (std::size_t c = 0; c < fold.columns.size(); ++c) {
        codes.insert(codes.end(), rows.size(), static_cast<double>(c));
        for (const std::size_t row : rows) values.push_back(fold.columns[c]->values[row]);
        roles.insert(role_of(*fold.columns[c]));
    }
    table.columns.push_back({.name = fold.names,
                             .type = FieldType::string,
                             .values = Values{std::move(codes)},
                             .labels = mapped(fold.columns, &Column::name),
                             .is_ordered = true,
                             .stated_role = Role::category});
    table.columns.push_back({.name = fold.values,
                             .values = Values{std::move(values)},
                             .stated_role = roles.size() == 1 ? *roles.begin() : Role::measure});
}

} // namespace

std::optional<double> hour_of_day(const std::string& label) {
    const std::optional<Date> time =
        contains(label, ':') ? read_time_of_day(lowercase(trimmed(label))) : std::nullopt;
    return time ? std::optional{std::floor(time->seconds / 3600)} : std::nullopt;
}

TablePtr prepared_table(const SharedTable& data, std::span<const Column* const> fields,
                        const Preparation& preparation) {
    const std::vector<std::size_t> rows = rows_left_by(preparation, data.table);
    const std::vector<const Column*> folded = preparation.fold.value_or(Preparation::Fold{}).columns;
    std::vector<std::size_t> repeated = rows;
    for (std::size_t copy = 1; copy < folded.size(); ++copy) append(repeated, rows);

    const auto role_of = [&](const Column& column) {
        return contains(preparation.averaged, &column) ? Role::level : data.role_of(column);
    };
    Table table{.rows = repeated.size()};
    for (const Column* field : fields) {
        if (field == preparation.clock) {
            table.columns.push_back(hours_of(rows_of(*field, repeated)));
        } else if (!contains(folded, field)) {
            table.columns.emplace_back(rows_of(*field, repeated)).stated_role = role_of(*field);
        }
    }
    if (preparation.fold) add_folded(table, *preparation.fold, rows, role_of);
    return std::make_shared<SharedTable>(std::move(table));
}

} // namespace chartlore

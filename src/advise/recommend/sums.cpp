#include "advise/recommend/sums.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/groups.hpp"
#include "table/keys.hpp"
#include "table/roles.hpp"
#include "table/time_unit.hpp"

#include <set>
#include <unordered_map>

namespace chartlore {
namespace {

/// A column with more labels is free text.
constexpr std::size_t most_labels_searched = 1000;

/// An order has a few lines. A product with a fixed price has many sales, and each of those counts.
constexpr std::size_t most_rows_of_an_owner = 10;
constexpr std::size_t least_owners = 5;

/// A published total differs from its parts by rounding, or by a territory that only one of them has.
constexpr double total_tolerance = 0.02;

bool says_total(const std::string& label) {
    const std::vector<std::string> words = words_of(label);
    return !words.empty() && (is_among(words.front(), "total subtotal all overall") ||
                              is_among(words.back(), "total subtotal") || lowercase(label) == "world");
}

/// The sum of an amount for each label of a category.
std::map<std::string, double> sums_by(const Column& category, const Column& amount) {
    std::map<std::string, double> sums;
    for (const RowGroup& group : summarised(std::array{&category}, &amount, "sum")) {
        const double code = category.values[group.row];
        if (!std::isnan(code + group.value))
            sums[category.labels[static_cast<std::size_t>(code)]] = std::abs(group.value);
    }
    return sums;
}

/// A label such as "USA" among states, which has as much as all the others together at every time.
std::optional<std::string> unnamed_total(const Column& category, const Column& amount,
                                         const SharedTable& data) {
    constexpr std::size_t least_values = 5;
    const Column* time = time_in_grid_key(data);
    if (time == nullptr || !contains(grid_key(data), &category) ||
        std::min(category.labels.size(), data.unique_in(*time)) < least_values)
        return std::nullopt;
    const std::map<std::string, double> sums = sums_by(category, amount);
    if (sums.empty()) return std::nullopt;
    const std::string largest =
        std::ranges::max_element(sums, {}, [](const auto& entry) { return entry.second; })->first;
    std::map<double, std::array<double, 2>> at; // each time: the others' sum, and its own
    for (const RowGroup& group : summarised(std::array{&category, time}, &amount, "sum")) {
        const double code = category.values[group.row];
        const double when = time->values[group.row];
        if (!std::isnan(code + when + group.value))
            at[when].at(category.labels[static_cast<std::size_t>(code)] == largest ? 1 : 0) += group.value;
    }
    const auto matches = [](const auto& entry) {
        return std::abs(entry.second[0] - entry.second[1]) <= total_tolerance * entry.second[1];
    };
    return std::ranges::all_of(at, matches) ? std::optional{largest} : std::nullopt;
}

/// "Total" may be a firm, and "All Saints" a school, so a lone such label must also outweigh the others.
void set_totals_apart(Preparation& preparation, const Column& category, const Column& amount,
                      bool needs_parts) {
    std::vector<std::string> labels;
    std::ranges::copy_if(category.labels, std::back_inserter(labels), says_total);
    if (labels.empty() || labels.size() == category.labels.size()) return;
    std::map<std::string, double> sums;
    double others = 0;
    for (const auto& [label, sum] : sums_by(category, amount))
        (contains(labels, label) ? sums[label] : others) += sum;
    const bool has_one_part = category.labels.size() == labels.size() + 1;
    if (has_one_part && !is_among(lowercase(labels.front()), "total all overall")) return;
    // Parts that fall short of their total are not all of it.
    if (!needs_parts && sums.size() == 1 && (1 - total_tolerance) * sums.begin()->second > others) {
        preparation.unit = {&category, sums.begin()->first};
        return;
    }
    const auto has_the_word = [](const std::string& label) {
        return lowercase(label).find("total") != std::string::npos;
    };
    for (const auto& [label, sum] : sums) {
        if (sum >= others / 2 || (has_the_word(label) && std::ranges::count_if(labels, has_the_word) > 1))
            preparation.totals.push_back({&category, label});
    }
}

/// Whether all the rows of each owner have the same amount, and enough owners have several.
bool is_copied_within(const Column& owner, const Column& amount, bool must_be_adjacent) {
    std::unordered_map<std::uint64_t, std::uint64_t> amounts;
    std::size_t copies = 0;
    for (std::size_t row = 0; row < owner.values.size(); ++row) {
        const std::uint64_t own = hash_of_cell(amount.values[row]);
        const auto [entry, is_new] = amounts.try_emplace(hash_of_cell(owner.values[row]), own);
        if (is_new) continue;
        if (entry->second != own || (must_be_adjacent && owner.values[row] != owner.values[row - 1]))
            return false;
        ++copies;
    }
    return amounts.size() >= least_owners && copies >= least_owners;
}

void count_copies_once(Preparation& preparation, const FieldSet& fields, const SharedTable& data) {
    FieldSet owners;
    FieldSet copied;
    FieldSet others;
    for (const Column* field : fields) {
        const Role role = data.role_of(*field);
        if (!is_quantity(role)) {
            others.push_back(field);
        } else if (owners.emplace_back(role == Role::amount ? owner_of(*field, data) : nullptr) != nullptr) {
            copied.push_back(field);
        }
    }
    if (copied.empty()) return;
    if (std::ranges::count(owners, owners.front()) < std::ssize(owners)) {
        preparation.averaged = copied; // the other numbers need all the rows
        return;
    }
    if (!contains(others, owners.front())) others.push_back(owners.front());
    preparation.once = {owners.front(), others};
}

/// Whether a category says what a measure's values are in, as "salary currency" does for "salary". One such
/// as "indicator" only does so for a "value" whose sizes differ widely.
bool gives_units_of(const Column& category, const Column& measure) {
    const std::vector<std::string> own = words_of(category.name);
    const std::vector<std::string> measured = words_of(measure.name);
    const auto says = [&](std::string_view list) {
        return std::ranges::any_of(own, [&](const std::string& word) { return is_among(word, list); });
    };
    const auto are_within = [](const std::vector<std::string>& words, const std::vector<std::string>& others,
                               std::string_view list) {
        return std::ranges::all_of(
            words, [&](const std::string& word) { return contains(others, word) || is_among(word, list); });
    };
    if (category.labels.size() < 2 || category.labels.size() > most_labels_searched) return false;
    if (!are_within(measured, own, "value values val obs amount price cost total")) return false;
    if (says("unit units currency") && are_within(own, measured, "unit units currency of measure code"))
        return true;
    if (!says("indicator measure metric variable statistic element parameter series")) return false;
    std::vector<double> sizes = mapped(summarised(std::array{&category}, &measure, "mean"),
                                       [](const RowGroup& group) { return std::abs(group.value); });
    std::erase_if(sizes, [](double size) { return std::isnan(size); });
    return !sizes.empty() && std::ranges::max(sizes) > most_shared_ratio * std::ranges::min(sizes);
}

/// The unit that most of a measure's values are in.
Preparation::Labelled commonest_unit(const Column& units, const Column& measure) {
    std::vector<std::size_t> rows_in(units.labels.size());
    for (std::size_t row = 0; row < units.values.size(); ++row) {
        if (!std::isnan(units.values[row] + measure.values[row]))
            ++rows_in[static_cast<std::size_t>(units.values[row])];
    }
    return {&units,
            units.labels[static_cast<std::size_t>(std::ranges::max_element(rows_in) - rows_in.begin())]};
}

void keep_units_apart(Preparation& preparation, const FieldSet& fields, const SharedTable& data) {
    const auto is_measure = [&](const Column* field) { return is_quantity(data.role_of(*field)); };
    for (const Column* measure : fields | std::views::filter(is_measure)) {
        const Column* units = units_of(*measure, data);
        if (units == nullptr) continue;
        // A name and a code for the same indicator are alike in keeping the units apart.
        const auto shown = std::ranges::find_if(
            fields, [&](const Column* field) { return gives_units_of(*field, *measure); });
        if (shown == fields.end()) {
            preparation.unit = commonest_unit(*units, *measure);
        } else if (fields.size() > 2 && std::ranges::count_if(fields, is_measure) == 1) {
            preparation.units = *shown;
        }
    }
}

/// Whether its labels are times of day that are too many, and too often shared, to be shown one by one.
bool needs_hours(const Column& column, const SharedTable& data) {
    constexpr std::size_t most_times = 50;
    constexpr std::size_t least_hours = 4;
    if (column.labels.size() <= most_times || data.row_key() == FieldSet{&column}) return false;
    std::set<double> hours;
    for (const std::string& label : column.labels) {
        const std::optional<double> hour = hour_of_day(label);
        if (!hour) return false;
        hours.insert(*hour);
    }
    return hours.size() >= least_hours;
}

/// Null unless a summary over all the times would mislead.
const Column* time_to_take_latest(const FieldSet& fields, const SharedTable& data) {
    const FieldSet key = grid_key(data);
    const auto has_role = [&](Role role) {
        return [&, role](const Column* column) { return data.role_of(*column) == role; };
    };
    const Column* time = time_in_grid_key(data);
    if (time == nullptr || key.size() < 2 || std::ranges::any_of(fields, has_role(Role::time)))
        return nullptr;
    if (std::ranges::none_of(fields, has_role(Role::amount))) {
        // Averages over different years cannot be compared.
        const bool compares =
            std::ranges::any_of(fields, [&](const Column* field) { return contains(key, field); });
        const bool has_measure = std::ranges::any_of(
            fields, [&](const Column* field) { return is_quantity(data.role_of(*field)); });
        const bool is_yearly =
            time->guess == Guess::year || grain_of(*time).value_or(Periods{}).unit == "year";
        return compares && has_measure && is_yearly && is_ragged(data) ? time : nullptr;
    }
    // Whatever is counted only every few years, as in a census, is counted anew.
    const double years = data.field_of(*time).value("span_seconds", 0.0) / (365 * seconds_per_day);
    const auto is_a_stock = [&](const Column* field) {
        return has_role(Role::amount)(field) && is_stock(*field);
    };
    return years >= 2 * static_cast<double>(data.unique_in(*time)) || std::ranges::any_of(fields, is_a_stock)
               ? time
               : nullptr;
}

} // namespace

std::optional<Preparation::Latest> latest_with(const Column& time, const FieldSet& fields) {
    std::map<double, std::size_t, std::greater<>> full_rows;
    std::size_t most = 0;
    for (std::size_t row = 0; row < time.values.size(); ++row) {
        const auto lacks_it = [&](const Column* field) { return std::isnan(field->values[row]); };
        if (!lacks_it(&time) && std::ranges::none_of(fields, lacks_it))
            most = std::max(most, ++full_rows[time.values[row]]);
    }
    for (const auto& [when, count] : full_rows) {
        if (5 * count >= 4 * most) return Preparation::Latest{&time, when};
    }
    return std::nullopt;
}

const Column* owner_of(const Column& amount, const SharedTable& data) {
    const auto name = data.statistics.get("owner " + amount.name, [&]() -> Json {
        if (amount.stated_role || data.unique_in(amount) < 2) return nullptr;
        const FieldSet key = grid_key(data);
        for (const Column& owner : data.table.columns) {
            const bool is_in_key = key.size() > 1 && contains(key, &owner);
            const bool may_name_orders = meaning_of(owner) == FieldType::string &&
                                         data.table.rows <= most_rows_of_an_owner * data.unique_in(owner);
            if ((is_in_key || may_name_orders) && is_copied_within(owner, amount, !is_in_key))
                return owner.name;
        }
        return nullptr;
    });
    return name->is_null() ? nullptr : data.table.find(name->get<std::string>());
}

const Column* units_of(const Column& measure, const SharedTable& data) {
    const auto name = data.statistics.get("units " + measure.name, [&]() -> Json {
        const auto found = std::ranges::find_if(
            data.table.columns, [&](const Column& category) { return gives_units_of(category, measure); });
        return measure.stated_role || found == data.table.columns.end() ? Json{} : Json(found->name);
    });
    return name->is_null() ? nullptr : data.table.find(name->get<std::string>());
}

bool is_ragged(const SharedTable& data) {
    double room = 1;
    for (const Column* column : grid_key(data)) room *= static_cast<double>(data.unique_in(*column));
    return static_cast<double>(data.table.rows) < 0.9 * room;
}

Preparation preparation_for_sums(const SharedTable& data, const FieldSet& fields) {
    Preparation preparation;
    const auto amount =
        std::ranges::find(fields, Role::amount, [&](const Column* field) { return data.role_of(*field); });
    keep_units_apart(preparation, fields, data);
    for (const Column& column : data.table.columns) {
        if (amount == fields.end() || column.labels.size() > most_labels_searched) continue;
        set_totals_apart(preparation, column, **amount, contains(fields, &column) || preparation.unit);
        if (std::ranges::any_of(column.labels, says_total)) continue;
        if (const auto label = unnamed_total(column, **amount, data))
            preparation.totals.push_back({&column, *label});
    }
    if (const Column* time = time_to_take_latest(fields, data))
        preparation.latest = latest_with(*time, fields);
    count_copies_once(preparation, fields, data);
    for (const Column* field : fields) {
        if (needs_hours(*field, data)) preparation.clock = field;
    }
    return preparation;
}

} // namespace chartlore

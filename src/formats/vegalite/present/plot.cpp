#include "formats/vegalite/present/plot.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/groups.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {

std::string Plot::channel_of(const Encoded& encoded) const {
    if (encoded.channel == "col") return "column";
    if (!encoded.is_axis()) return encoded.channel;
    if (encodings.is_map) return encoded.channel == "x" ? "longitude" : "latitude";
    if (encodings.mark() == "arc") return encoded.channel == "x" ? "radius" : "theta";
    return encoded.channel;
}

int Plot::count_of(const Encoded& encoded) const {
    const Column* column = column_of(encoded);
    if (encoded.bins > 0 || column == nullptr) return std::max(encoded.bins, 1);
    return static_cast<int>(presentation.shown->unique_in(*column)) + (column->values.has_gaps() ? 1 : 0);
}

const Encoded* Plot::value_axis() const {
    for (const Encoded* axis : {encodings.on("y"), encodings.on("x")}) {
        if (axis == nullptr || axis->is_discrete() || axis->bins > 0) continue;
        const Column* column = column_of(*axis);
        if (column == nullptr || !axis->aggregate.empty() || meaning_of(*column) == FieldType::number)
            return axis;
    }
    return nullptr;
}

const Encoded* Plot::base_axis() const {
    const Encoded* values = value_axis();
    return encodings.on(values != nullptr && values->channel == "x" ? "y" : "x");
}

bool Plot::names_columns(const Encoded& encoded) const {
    return presentation.preparation.fold && presentation.preparation.fold->names == encoded.field;
}

std::vector<double> Plot::values_of(const Encoded& encoded) const {
    std::vector<const Column*> groups;
    for (const Encoded& other : encodings.all) {
        if (other.aggregate.empty() && other.bins == 0) groups.push_back(column_of(other));
    }
    const Column* column = is_counting(encoded.aggregate) ? nullptr : column_of(encoded);
    std::vector<double> values{static_cast<double>(presentation.shown->table.rows)};
    if (encoded.aggregate.empty()) {
        values = column->values.stored();
    } else if (column != nullptr || !groups.empty()) {
        values = mapped(summarised(groups, column, encoded.aggregate), &RowGroup::value);
    }
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) values.push_back(0);
    return values;
}

std::string datum_of(const Column& column) {
    std::string expression = "datum";
    for (const std::string& key : field_path(field_for(column)))
        expression += fmt::format("[{}]", Json(key).dump());
    return expression;
}

std::string abbreviated(const std::string& number, int digits) {
    // Below 1, the same format would write an m, which reads as millions.
    return fmt::format("(abs({0}) < 1000 ? format({0}, '.{1}~r') : replace(format({0}, '.{1}~s'), 'G', 'B'))",
                       number, digits);
}

std::string working_name(std::string name, const Table& table) {
    while (table.find(name) != nullptr) name += '_';
    return name;
}

Json wrapped(const std::string& text, int characters) {
    Words lines{""};
    for (const std::string_view word : split(text, ' ')) {
        if (!lines.back().empty() && std::ssize(lines.back()) + std::ssize(word) >= characters)
            lines.emplace_back();
        lines.back() += (lines.back().empty() ? "" : " ") + std::string{word};
    }
    return lines.size() == 1 ? Json(lines.front()) : Json(lines);
}

bool is_fraction(const Column& column, const SharedTable& data) {
    const Json field = data.field_of(column);
    return field["role"] == "share" && member(field, "max") <= 1 && member(field, "min") >= -1 &&
           !contains(column.name, '%');
}

} // namespace chartlore::vegalite

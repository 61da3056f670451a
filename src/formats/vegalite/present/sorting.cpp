#include "formats/vegalite/present/plot.hpp"

#include "formats/vegalite/source.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/groups.hpp"
#include "table/write.hpp"

namespace chartlore::vegalite {
namespace {

/// A list under `sort` becomes one nested expression, which cannot be long or hold a keyword.
void keep_order(Plot& plot, const Encoded& encoded, const Words& labels) {
    constexpr std::size_t most_sorted = 200;
    const bool can_sort = labels.size() <= most_sorted && std::ranges::none_of(labels, is_reserved);
    // Only a domain makes the parts of a stack follow the legend.
    const bool is_stacked =
        encoded.channel == "color" &&
        std::ranges::any_of(plot.encodings.all, [](const Encoded& other) { return !other.stack.empty(); });
    if (can_sort) plot.definition_of(encoded)["sort"] = labels;
    for (const char* offset : {"xOffset", "yOffset"}) {
        if (can_sort && encoded.is_grouped && plot.encoding.contains(offset))
            plot.encoding[offset]["sort"] = labels;
    }
    if ((can_sort && !is_stacked) || encoded.is_panel() || is_among(encoded.channel, "detail text")) return;
    Json& domain = plot.definition_of(encoded)["scale"]["domain"] = labels;
    if (plot.column_of(encoded)->values.has_gaps()) domain.push_back(nullptr);
}

/// The encoding whose values rank the categories of `encoded`, if any does.
const Encoded* ranking_encoding(const Plot& plot, const Encoded& encoded) {
    if (plot.encodings.is_map) return nullptr;
    if (encoded.channel == "color") return plot.encodings.mark() == "arc" ? plot.value_axis() : nullptr;
    if (!encoded.is_axis() && !encoded.is_panel()) return nullptr;
    if (plot.value_axis() != nullptr) return plot.value_axis();
    for (const Encoded* other : {plot.encodings.on("color"), plot.encodings.on("size")}) {
        if (other != nullptr && !other->is_discrete() && other->bins == 0) return other;
    }
    return nullptr;
}

/// Categories with no order of their own are easier to compare in the order of their values.
void sort_by_value(Plot& plot, const Encoded& encoded, const Encoded& values) {
    const Column* measure = is_counting(values.aggregate) ? nullptr : plot.column_of(values);
    const std::string aggregate = !values.aggregate.empty()            ? values.aggregate
                                  : !values.stack.empty()              ? "sum"
                                  : plot.encodings.mark() == "boxplot" ? "median"
                                                                       : "mean";
    // Vega-Lite cannot sort the layers of a box plot by value, nor panels that summarise.
    if (!encoded.is_axis() || plot.encodings.mark() == "boxplot") {
        keep_order(plot, encoded, ranked_labels(*plot.column_of(encoded), measure, aggregate));
        return;
    }
    Json sort{{"op", aggregate}, {"order", "descending"}};
    if (measure != nullptr) sort["field"] = field_for(*measure);
    plot.definition_of(encoded)["sort"] = values.aggregate.empty() ? sort : Json("-" + values.channel);
}

} // namespace

Words ranked_labels(const Column& category, const Column* measure, std::string_view aggregate) {
    std::vector<RowGroup> groups = summarised(std::array{&category}, measure, aggregate);
    std::erase_if(groups, [&](const RowGroup& group) { return std::isnan(category.values[group.row]); });
    const auto label_of = [&](const RowGroup& group) {
        return category.labels[static_cast<std::size_t>(category.values[group.row])];
    };
    std::ranges::sort(groups, {}, [&](const RowGroup& group) {
        return std::pair{std::isnan(group.value) ? HUGE_VAL : -group.value, label_of(group)};
    });
    return mapped(groups, label_of);
}

Json values_in_order(const Column& column) {
    std::vector<Json> values = mapped(summarised(std::array{&column}, nullptr, "count"),
                                      [&](const RowGroup& group) { return cell_json(column, group.row); });
    if (column.is_ordered) values.assign(column.labels.begin(), column.labels.end());
    std::erase(values, nullptr);
    if (!column.is_ordered) std::ranges::sort(values);
    if (column.values.has_gaps()) values.emplace_back();
    return values;
}

void sort_categories(Plot& plot) {
    for (const Encoded& encoded : plot.encodings.all) {
        const Column* column = plot.column_of(encoded);
        if (column == nullptr || !encoded.is_discrete() || encoded.bins > 0) continue;
        const auto is_numbered = [](const std::string& label) {
            return label.find_first_of("0123456789") < 2;
        };
        const Role role = plot.presentation.shown->role_of(*column);
        if (plot.names_columns(encoded)) {
            keep_order(plot, encoded,
                       mapped(plot.presentation.preparation.fold->columns,
                              [](const Column* folded) { return field_name(field_for(*folded)); }));
        } else if (column->is_ordered) {
            keep_order(plot, encoded, column->labels);
        } else if (const Encoded* values = ranking_encoding(plot, encoded); values == nullptr) {
            // Numbers rise from the bottom, also where they stand as categories.
            if (encoded.channel == "y" && role == Role::step && plot.encodings.mark() == "rect")
                plot.definition_of(encoded)["sort"] = "descending";
        } else if (column->type == FieldType::string
                       ? role == Role::identifier || !std::ranges::all_of(column->labels, is_numbered)
                       : role == Role::identifier && encoded.is_axis() &&
                             plot.encodings.mark() != "boxplot") {
            sort_by_value(plot, encoded, *values);
        }
    }
}

} // namespace chartlore::vegalite

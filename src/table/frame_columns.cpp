#include "table/frame_columns.hpp"

#include "support/json.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/bytes.hpp"
#include "table/dates.hpp"
#include "table/decoders.hpp"
#include "table/guess.hpp"
#include "table/numbers.hpp"
#include "table/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace chartlore {
namespace {

constexpr const char* nameless_index = "__index_level_0__";

/// A field that is no struct, and the way to it.
struct Leaf {
    const columnar::Field* field = nullptr;
    std::vector<std::string> path;
    std::vector<std::size_t> steps; ///< Its position among the children at each level.
};

void find_leaves(const Leaf& parent, std::vector<Leaf>& leaves) {
    for (std::size_t c = 0; c < parent.field->children.size(); ++c) {
        Leaf leaf{&parent.field->children[c], parent.path, parent.steps};
        leaf.path.push_back(leaf.field->name);
        leaf.steps.push_back(c);
        if (leaf.field->format == "+s" && !is_interval(*leaf.field)) {
            find_leaves(leaf, leaves);
        } else {
            leaves.push_back(std::move(leaf));
        }
    }
}

/// Where a value is stored. There is no array if it is null.
struct Slot {
    const columnar::Array* array = nullptr;
    std::size_t row = 0;
};

Slot slot_of(const Leaf& leaf, Slot slot) {
    for (const std::size_t step : leaf.steps) {
        if (slot.array->is_null(slot.row)) return {};
        slot = {&slot.array->child(step), slot.array->offset + slot.row};
        if (slot.row >= slot.array->length) columnar::fail_as_damaged();
    }
    if (leaf.field->format == "n" || slot.array->is_null(slot.row)) return {};
    if (!leaf.field->dictionary) return slot;
    slot = {slot.array->dictionary.get(),
            static_cast<std::size_t>(integer_at(leaf.field->format[0], *slot.array, slot.row))};
    if (slot.array == nullptr || slot.row >= slot.array->length) columnar::fail_as_damaged();
    return slot.array->is_null(slot.row) ? Slot{} : slot;
}

template <class Take>
void for_each_slot(const columnar::Frame& frame, const Leaf& leaf, Take take) {
    for (const columnar::Array& batch : frame.batches) {
        for (std::size_t row = 0; row < batch.length; ++row) take(slot_of(leaf, {&batch, row}));
    }
}

std::vector<std::string> categories_of(const columnar::Frame& frame, const Leaf& leaf,
                                       const Decoder& decoder) {
    std::vector<std::string> categories = leaf.field->categories;
    std::set<const columnar::Array*> dictionaries;
    for_each_slot(frame, leaf, [&](Slot slot) {
        if (!leaf.field->dictionary || slot.array == nullptr || !dictionaries.insert(slot.array).second)
            return;
        for (std::size_t row = 0; row < slot.array->length; ++row)
            categories.push_back(label_at(decoder, *slot.array, row));
    });
    return categories;
}

/// Fills in the values, unless some are whole numbers with more digits than a value holds.
void decode_values(const columnar::Frame& frame, const Leaf& leaf, const Decoder& decoder,
                   RawColumn& column) {
    for_each_slot(frame, leaf, [&](Slot slot) {
        const double value = slot.array == nullptr ? missing_value : decoder.value(*slot.array, slot.row);
        // Databases write "never" as a time at the end of their range.
        const bool is_endless =
            decoder.stored == Stored::times && !std::isnan(value) && !is_in_calendar(value);
        column.values.push_back(is_endless ? INFINITY : value);
    });
    column.zone = decoder.zone;
    if (decoder.text &&
        std::ranges::any_of(column.values, [](double value) { return std::abs(value) >= exact_limit; }))
        column.values.clear();
}

RawColumn raw_column_of(const columnar::Frame& frame, const Leaf& leaf) {
    const columnar::Field& field = *leaf.field;
    const Decoder decoder = decoder_for(field.dictionary ? *field.dictionary : field);
    RawColumn column{.name = fmt::to_string(fmt::join(leaf.path, ".")), .stored = decoder.stored};
    if (!is_utf8(column.name)) columnar::fail_as_damaged();
    if (leaf.path.size() > 1) column.path = leaf.path;
    if (decoder.stored == Stored::unchartable) return column;
    if (field.is_ordered) column.order = categories_of(frame, leaf, decoder);
    if (!column.order.empty() || (field.is_categorical && !decoder.value)) column.stored = Stored::categories;
    if (decoder.value && column.stored != Stored::categories) decode_values(frame, leaf, decoder, column);
    if (!column.values.empty()) return column;
    for_each_slot(frame, leaf, [&](Slot slot) {
        const std::string label = slot.array == nullptr ? "" : label_at(decoder, *slot.array, slot.row);
        if (!is_utf8(label)) columnar::fail_as_damaged();
        column.cells.push_back(label);
    });
    return column;
}

/// pandas stores an index of evenly spaced whole numbers as a description alone.
void add_range_index(RawTable& table, const columnar::Field& schema) {
    const auto details = schema.metadata.find("pandas");
    if (details == schema.metadata.end()) return;
    const Json pandas = Json::parse(details->second, nullptr, /*allow_exceptions=*/false);
    for (const Json& index : member(pandas, "index_columns")) {
        const auto number = [&](const char* key) {
            return member(index, key).is_number() ? index[key].get<double>() : NAN;
        };
        const double start = number("start");
        const double step = number("step");
        // The description of one part does not fit a whole folder.
        if (std::ceil((number("stop") - start) / step) != static_cast<double>(table.rows)) continue;
        const bool is_named = member(index, "name").is_string();
        if (!is_named && !is_likely_year(start)) continue;
        const auto value_in = [&](std::size_t row) { return start + (step * static_cast<double>(row)); };
        table.columns.push_back({.name = is_named ? index["name"].get<std::string>() : nameless_index,
                                 .stored = Stored::numbers,
                                 .values = mapped(indices(table.rows), value_in)});
    }
}

/// pandas gives an index that has no name one for machines. A row number keeps that, and is known by it.
void name_index(RawTable& table) {
    const auto index = std::ranges::find(table.columns, nameless_index, &RawColumn::name);
    if (index == table.columns.end() || contains(mapped(table.columns, &RawColumn::name), "index")) return;
    if (index->stored != Stored::numbers || std::ranges::all_of(index->values, is_likely_year))
        index->name = "index";
}

} // namespace

RawTable split_frame(const columnar::Frame& frame, const Observer& observer) {
    std::vector<Leaf> leaves;
    find_leaves({&frame.schema}, leaves);
    RawTable table{.is_plain = false};
    for (const columnar::Array& batch : frame.batches) {
        check_size(1, batch.length);
        check_size(leaves.size(), table.rows += batch.length);
    }
    table.columns = parallel_map(leaves.size(), [&](std::size_t c) {
        return at_place({.part = "the column " + excerpt(leaves[c].path.back())},
                        [&] { return raw_column_of(frame, leaves[c]); });
    });
    for (std::size_t c = 0; c < leaves.size(); ++c) {
        const columnar::Field& field = *leaves[c].field;
        const std::string column = one_line("the column " + excerpt(table.columns[c].name));
        if (field.format.starts_with("tD"))
            observer.notice(column + " holds durations, which are read as seconds");
        if (field.is_ordered && table.columns[c].order.empty() && !table.columns[c].cells.all_empty())
            observer.notice(column +
                            " has an order that cannot be read; save the file with Snappy or Zstandard");
    }
    add_range_index(table, frame.schema);
    name_index(table);
    settle_names(table, observer);
    return table;
}

} // namespace chartlore

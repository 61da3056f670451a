#include "corpus/formats.hpp"

#include "formats/vegalite/import.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/bytes.hpp"
#include "table/delimited.hpp"
#include "table/read.hpp"
#include "table/write.hpp"

#include <cmath>

namespace chartlore {
namespace {

Json draco2_field(const JsonView& stated) {
    Json field = Json::object();
    field["name"] = stated["name"].text();
    for (const auto& [key, value] : stated.json().items())
        field[key == "cardinality" ? "unique" : key] = value;
    if (stated.has("entropy")) field["entropy"] = std::round(1000 * stated["entropy"].number());
    return field;
}

} // namespace

bool is_unlabelled(const Json& pair) {
    return pair.contains("charts") && !pair.contains("positive") && !pair.contains("negative");
}

Json ranked(Json pair, bool first_is_better) {
    pair = unranked(std::move(pair));
    const JsonView charts = JsonView{pair}["charts"];
    if (!charts.json().is_array() || charts.json().size() != 2)
        charts.fail("this is no pair", "list two charts");
    const Json sides{{"positive", charts.json()[first_is_better ? 0 : 1]},
                     {"negative", charts.json()[first_is_better ? 1 : 0]}};
    pair.erase("charts");
    pair.update(sides);
    return pair;
}

Json unranked(Json pair) {
    if (is_unlabelled(pair)) return pair;
    const Json charts = Json::array({member(pair, "positive"), member(pair, "negative")});
    pair.erase("positive");
    pair.erase("negative");
    pair["charts"] = charts;
    return pair;
}

void check_labels_format(const Json& pair) {
    if (pair.contains("labels_format"))
        JsonView{Json{{"format", pair["labels_format"]}}}.check_format(labels_format);
}

bool is_draco1_corpus(const Json& json) {
    return json.is_object() && !json.contains("positive") && json.contains("data") &&
           json["data"].is_structured() && !json["data"].empty() && json["data"].front().contains("positive");
}

std::vector<Json> draco1_pairs(const Json& corpus) {
    return mapped(corpus["data"], [&](Json pair) {
        if (pair.is_object() && !pair.contains("source") && corpus.contains("source"))
            pair["source"] = corpus["source"];
        return pair;
    });
}

Json with_described_data(Json pair) {
    const Json fields = mapped(JsonView{pair}.items("fields"), draco2_field);
    const Json rows = pair.value("num_rows", Json{});
    for (const char* side : {"positive", "negative"}) {
        if (!pair.contains(side) || !vegalite::is_spec(pair[side])) continue;
        vegalite::set_note(pair[side], "field", fields);
        if (!rows.is_null()) vegalite::set_note(pair[side], "number_rows", rows);
    }
    return pair;
}

std::optional<std::vector<std::pair<Json, std::size_t>>> csv_pairs(std::string_view text,
                                                                   const Observer& observer) {
    require_utf8(text);
    const RawTable table = split_delimited(text, {}, observer);
    const auto is_side = [](const RawColumn& column) {
        return lowercase(column.name) == "positive" || lowercase(column.name) == "negative";
    };
    if (std::ranges::none_of(table.columns, is_side)) return std::nullopt;
    std::vector<std::pair<Json, std::size_t>> pairs;
    for (std::size_t row = 0; row < table.rows; ++row) {
        Json& pair = pairs.emplace_back(Json::object(), table.place_of(row).line).first;
        for (const RawColumn& column : table.columns) {
            if (!column.cells[row].empty()) pair[lowercase(column.name)] = column.cells[row];
        }
    }
    // Weights are numbers as a spreadsheet writes them, which is for the table reader to make out.
    const auto weights = std::ranges::find(table.columns, "weight",
                                           [](const RawColumn& column) { return lowercase(column.name); });
    if (weights == table.columns.end() || weights->cells.all_empty()) return pairs;
    TableOptions options;
    for (const RawColumn& column : table.columns)
        options.types[column.name] = &column == &*weights ? FieldType::number : FieldType::string;
    const Table typed = table_of_text(text, options);
    const Column* numbers = typed.find(weights->name);
    for (std::size_t row = 0; row < table.rows; ++row) {
        if (weights->cells[row].empty()) continue;
        if (numbers == nullptr || std::isnan(numbers->values[row]))
            throw InputError{table.place_of(row), "this weight is not a number",
                             "correct it, or leave it empty for 1"};
        pairs[row].first["weight"] = cell_json(*numbers, row);
    }
    return pairs;
}

} // namespace chartlore

#include "table/typing.hpp"

#include "support/parallel.hpp"
#include "support/text.hpp"
#include "table/dates.hpp"
#include "table/draft.hpp"
#include "table/guess.hpp"
#include "table/numbers.hpp"
#include "table/remarks.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore {
namespace {

/// What the user says of a type's convention.
std::optional<bool> told_european(FieldType type, const TableOptions& options) {
    if (type == FieldType::datetime) return options.day_first;
    return options.decimal_mark ? std::optional{*options.decimal_mark == ','} : std::nullopt;
}

/// What the file's columns of that type show, if they agree.
std::optional<bool> shown_european(FieldType type, const std::vector<Draft>& drafts) {
    std::set<bool> shown;
    for (const Draft& draft : drafts) {
        if (draft.type == type && draft.is_european) shown.insert(*draft.is_european);
    }
    return shown.size() == 1 ? std::optional{*shown.begin()} : std::nullopt;
}

InputError ambiguity(const Draft& draft, const TextColumn& column, const TextTable& texts) {
    const std::size_t row = *draft.doubt;
    const bool is_date = draft.type == FieldType::datetime;
    const auto meaning = [&](const ColumnReading& reading) {
        return is_date ? iso_text(reading.values[row], false) : number_text(reading.values[row]);
    };
    return {texts.place_of(row),
            fmt::format("{} in the column {} may mean {} or {}", excerpt(column.cells[row]),
                        excerpt(column.name), meaning(draft.reading), meaning(draft.european)),
            fmt::format("give {} for the first, {} for the second, or {}",
                        is_date ? "--date-order mdy" : "--decimal-mark .",
                        is_date ? "--date-order dmy" : "--decimal-mark ,",
                        type_option(column.name, FieldType::string))};
}

/// Chooses one reading for each column that has two.
void settle_doubts(std::vector<Draft>& drafts, const TextTable& texts, const TableOptions& options) {
    // Between commas, and in formats that programs write, 1.234 is simply a decimal.
    const bool point_is_decimal = texts.delimiter == ',' || texts.delimiter == '\0';
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        Draft& draft = drafts[i];
        if (!draft.doubt || draft.type != FieldType::number || options.decimal_mark) continue;
        if (!point_is_decimal || texts.columns[i].cells[*draft.doubt].find('.') == std::string_view::npos)
            continue;
        draft.doubt.reset();
        draft.is_european = false;
    }
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        Draft& draft = drafts[i];
        if (!draft.doubt) continue;
        std::optional<bool> is_european = told_european(draft.type, options);
        if (!is_european) is_european = shown_european(draft.type, drafts);
        if (!is_european) throw ambiguity(draft, texts.columns[i], texts);
        if (*is_european) draft.reading = std::move(draft.european);
    }
}

Column column_of(Draft draft, const TextColumn& text, const TableOptions& options) {
    Column column{.name = text.name,
                  .type = draft.type,
                  .values = std::move(draft.reading.values),
                  .labels = std::move(draft.reading.labels),
                  .is_nested = text.is_nested};
    if (column.type != FieldType::number) return column;
    const auto demand = options.types.find(column.name);
    if (demand == options.types.end()) {
        column.guess = guess_for(column);
    } else if (demand->second == FieldType::datetime) {
        column.guess = Guess::year;
    }
    return column;
}

} // namespace

Table typed_table(const TextTable& texts, const TableOptions& options, const Observer& observer) {
    if (texts.rows == 0) throw InputError{"the table has no rows", "add at least one row of values"};
    std::vector<Draft> drafts = parallel_map(texts.columns.size(), [&](std::size_t i) {
        const TextColumn& column = texts.columns[i];
        if (column.stored == Stored::unchartable) return Draft{};
        const auto demand = options.types.find(column.name);
        return demand == options.types.end() ? inferred_draft(column)
                                             : demanded_draft(column, demand->second, texts);
    });
    settle_doubts(drafts, texts, options);

    Table table{.rows = texts.rows, .is_plain = texts.is_plain};
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        const TextColumn& text = texts.columns[i];
        for (const std::string& remark :
             remarks_on(drafts[i], text, texts, !options.types.contains(text.name)))
            observer.notice(remark);
        if (!has_value(drafts[i].reading)) {
            table.skipped.push_back(text.name);
            table.is_plain = false;
            continue;
        }
        table.is_plain &= drafts[i].reading.is_plain;
        table.columns.push_back(column_of(std::move(drafts[i]), text, options));
    }
    if (table.columns.empty()) {
        throw InputError{"no column has values that can be charted",
                         "give each row named numbers, strings, booleans or dates"};
    }
    return table;
}

} // namespace chartlore

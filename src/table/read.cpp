#include "table/read.hpp"

#include "support/files.hpp"
#include "support/sequence.hpp"
#include "table/delimited.hpp"
#include "table/json_rows.hpp"
#include "table/parquet.hpp"
#include "table/records.hpp"
#include "table/summary_rows.hpp"
#include "table/typing.hpp"

#include <array>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

TableFormat format_of(const fs::path& path) {
    const std::string extension = extension_of(path);
    if (extension == ".json") return TableFormat::json;
    if (extension == ".jsonl" || extension == ".ndjson") return TableFormat::json_lines;
    if (extension == ".parquet" || extension == ".pq") return TableFormat::parquet;
    if (contains(std::array{".xlsx", ".xls", ".ods", ".numbers"}, extension))
        throw InputError{{path.string()}, "workbooks are not read", "save the sheet as CSV in UTF-8"};
    return TableFormat::delimited;
}

TextTable split_text(std::string_view text, TableFormat format, const TableOptions& options,
                     const Observer& observer) {
    if (format != TableFormat::delimited) {
        require_utf8(text);
        return format == TableFormat::json ? split_json(text, observer) : split_json_lines(text, observer);
    }
    TextTable texts = split_delimited(text, options.delimiter, observer);
    drop_totals(texts, observer);
    check_header(texts, options, observer);
    return texts;
}

/// Vega goes by the extension alone.
bool vega_knows_format(const fs::path& path, TableFormat format, char delimiter) {
    const std::string extension = path.extension().string();
    return (extension == ".json" && format == TableFormat::json) ||
           (extension == ".csv" && delimiter == ',') || (extension == ".tsv" && delimiter == '\t');
}

TextTable split_file(const fs::path& path, const TableOptions& options, const Observer& observer) {
    const Place place{path.string()};
    const TableFormat format = options.format ? *options.format : format_of(path);
    if (format == TableFormat::parquet) {
        TextTable texts = at_place(place, [&] { return split_parquet(path, observer); });
        texts.is_plain = false;
        return texts;
    }
    const std::string text = read_file(path);
    TextTable texts = at_place(place, [&] { return split_text(text, format, options, observer); });
    const bool had_byte_order_mark = text.size() != fs::file_size(path);
    texts.is_plain &= !had_byte_order_mark && vega_knows_format(path, format, texts.delimiter);
    return texts;
}

Table table_without_file(TextTable texts, const TableOptions& options, const Observer& observer) {
    texts.is_plain = false;
    return typed_table(texts, options, observer);
}

} // namespace

Table read_table(const fs::path& path, const TableOptions& options, const Observer& observer) {
    const Observer about_file{[&](const std::string& text) { observer.notice(path.string() + ": " + text); },
                              observer.progress};
    const TextTable texts = split_file(path, options, about_file);
    return at_place({path.string()}, [&] { return typed_table(texts, options, about_file); });
}

Table table_of_text(std::string_view text, const TableOptions& options, const Observer& observer) {
    return table_without_file(split_text(text, TableFormat::delimited, options, observer), options, observer);
}

Table table_of_rows(const Json& rows, const TableOptions& options, const Observer& observer) {
    return table_without_file(split_rows(rows, observer), options, observer);
}

} // namespace chartlore

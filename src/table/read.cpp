#include "table/read.hpp"

#include "columnar/ipc.hpp"
#include "columnar/parquet.hpp"
#include "support/files.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/bytes.hpp"
#include "table/delimited.hpp"
#include "table/frame_columns.hpp"
#include "table/json_shapes.hpp"
#include "table/json_text.hpp"
#include "table/summary_rows.hpp"
#include "table/typing.hpp"
#include "table/workbook.hpp"

#include <array>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

/// Text goes by its extension, or with none that says anything, by whether it starts as JSON does.
TableFormat text_format_of(const std::string& extension, std::string_view text) {
    if (extension == ".json") return TableFormat::json;
    if (extension == ".jsonl" || extension == ".ndjson") return TableFormat::json_lines;
    if (extension == ".csv" || extension == ".tsv") return TableFormat::delimited;
    text = trimmed(text);
    const bool opens_json = (text.starts_with('{') || text.starts_with('[')) &&
                            trimmed(text.substr(1)).find_first_of("\"{[]0123456789") == 0;
    return opens_json ? TableFormat::json : TableFormat::delimited;
}

std::optional<TableFormat> binary_format_of(const std::string& extension, std::string_view start) {
    constexpr std::string_view zip_magic = "PK\x03\x04";
    if (contains(std::array{".xls", ".xlsb", ".ods", ".numbers"}, extension))
        throw InputError{"only workbooks in the .xlsx format are read", "save it as .xlsx or CSV"};
    if (start.starts_with(zip_magic) || extension == ".xlsx") return TableFormat::workbook;
    if (columnar::is_ipc(start) || extension == ".arrow" || extension == ".feather")
        return TableFormat::arrow;
    // A header may well start with the letters of Parquet's magic, but is not followed by a control
    // character.
    const bool is_parquet =
        start.starts_with(columnar::parquet_magic) && start.size() > 4 && start[4] == '\x15';
    if (is_parquet || extension == ".parquet" || extension == ".pq") return TableFormat::parquet;
    return std::nullopt;
}

RawTable split_sheet(std::string_view text, const Dialect& dialect, const TableOptions& options,
                     const Observer& observer) {
    RawTable raw = split_delimited(text, dialect, observer);
    drop_totals(raw, observer);
    check_header(raw, options, observer);
    return raw;
}

/// Vega goes by the extension alone.
bool vega_knows_format(const fs::path& path, TableFormat format, char delimiter) {
    const std::string extension = path.extension().string();
    return (extension == ".json" && format == TableFormat::json) ||
           (extension == ".csv" && delimiter == ',') || (extension == ".tsv" && delimiter == '\t');
}

RawTable split_text(Bytes bytes, const fs::path& path, const std::string& extension,
                    const TableOptions& options, const Observer& observer) {
    if (options.encoding) bytes.data = to_utf8(bytes.data, *options.encoding);
    const std::string_view text = without_byte_order_mark(bytes.data);
    const bool is_as_stored = !bytes.was_gzipped && !options.encoding && text.size() == bytes.data.size();
    require_utf8(text, "give " + option("encoding", "NAME") +
                           ", such as windows-1252 or utf-16, or save it as UTF-8");
    const TableFormat format = options.format.value_or(text_format_of(extension, text));
    if (options.sheet && format != TableFormat::json)
        throw InputError{"this has no sheets", "leave out " + option("sheet")};
    RawTable raw = format == TableFormat::delimited
                       ? split_sheet(text, {options.delimiter}, options, observer)
                   : format == TableFormat::json ? split_json(text, options.sheet, observer)
                                                 : split_json_lines(text, observer);
    raw.is_plain &=
        is_as_stored && fs::is_regular_file(path) && vega_knows_format(path, format, raw.delimiter);
    return raw;
}

RawTable split_parquet(const fs::path& path, const Observer& observer) {
    return split_frame(columnar::read_parquet(path, check_size), observer);
}

RawTable split_file(const fs::path& path, const TableOptions& options, const Observer& observer) {
    const std::string extension = extension_of(extension_of(path) == ".gz" ? path.stem() : path);
    // Parquet is read in place, and so may be larger than any other format.
    const std::string start = start_of_file(path, 8);
    if (fs::is_directory(path) || (start.starts_with(columnar::parquet_magic) &&
                                   binary_format_of(extension, start) == TableFormat::parquet))
        return split_parquet(path, observer);

    Bytes bytes = read_bytes(path);
    const std::optional<TableFormat> format = binary_format_of(extension, bytes.data);
    if (!format) return split_text(std::move(bytes), path, extension, options, observer);
    if (format == TableFormat::arrow) return split_frame(columnar::read_ipc(bytes.data), observer);
    if (format == TableFormat::parquet) {
        if (!bytes.data.starts_with(columnar::parquet_magic))
            throw InputError{"cannot read it as Parquet, since it does not start as such",
                             "check its extension"};
        return split_parquet(TemporaryFile{bytes.data}.path(), observer);
    }
    RawTable raw = split_sheet(sheet_as_csv(bytes.data, options.sheet, observer), {',', /*is_sheet=*/true},
                               options, observer);
    raw.is_plain = false;
    return raw;
}

Table table_without_file(RawTable raw, const TableOptions& options, const Observer& observer) {
    raw.is_plain = false;
    return typed_table(std::move(raw), options, observer);
}

} // namespace

std::string table_name(const fs::path& path) { return path == "-" ? "standard input" : path.string(); }

Table read_table(const fs::path& path, const TableOptions& options, const Observer& observer) {
    const std::string name = table_name(path);
    const Observer about_file{[&](const std::string& text) { observer.notice(name + ": " + text); },
                              observer.progress};
    return at_place({name},
                    [&] { return typed_table(split_file(path, options, about_file), options, about_file); });
}

Table table_of_text(std::string_view text, const TableOptions& options, const Observer& observer) {
    text = without_byte_order_mark(text);
    require_utf8(text);
    return table_without_file(split_sheet(text, {options.delimiter}, options, observer), options, observer);
}

Table table_of_rows(const Json& rows, const TableOptions& options, const Observer& observer) {
    return table_without_file(split_value(rows, options.sheet, observer), options, observer);
}

Table table_of_frame(const columnar::Frame& frame, const TableOptions& options, const Observer& observer) {
    return typed_table(split_frame(frame, observer), options, observer);
}

} // namespace chartlore

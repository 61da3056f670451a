#include "table/parquet.hpp"

#include "support/parallel.hpp"
#include "table/dates.hpp"
#include "table/numbers.hpp"

#include <arrow/array.h>
#include <arrow/io/file.h>
#include <arrow/table.h>
#include <arrow/util/float16.h>
#include <fmt/format.h>
#include <parquet/arrow/reader.h>
#include <parquet/file_reader.h>

#include <algorithm>
#include <cmath>

namespace chartlore {
namespace {

using arrow::Type;

template <class T>
T checked(arrow::Result<T> result) {
    if (!result.ok()) {
        throw InputError{"cannot read it as Parquet: " + result.status().message(),
                         "check that the file is whole, or export it again"};
    }
    return std::move(result).ValueUnsafe();
}

/// How the cells of one array become texts.
struct Writer {
    Stored stored = Stored::unchartable;
    std::function<std::string(std::int64_t row)> text;
};

template <class Array, class Format>
Writer writer(const arrow::Array& array, Stored stored, Format format) {
    const auto* typed = static_cast<const Array*>(&array);
    return {stored, [=](std::int64_t row) { return std::string{format(typed->GetView(row))}; }};
}

template <class Array>
Writer integers(const arrow::Array& array) {
    return writer<Array>(array, Stored::numbers, [](auto value) { return fmt::to_string(value); });
}

template <class Array>
Writer decimals(const arrow::Array& array) {
    const auto* typed = static_cast<const Array*>(&array);
    return {Stored::numbers, [=](std::int64_t row) { return typed->FormatValue(row); }};
}

/// As ISO 8601, which the next stage knows for a datetime.
template <class Array>
Writer instants(const arrow::Array& array, long double ticks_per_second) {
    return writer<Array>(array, Stored::strings, [=](std::int64_t ticks) {
        return iso_text(static_cast<double>(ticks / ticks_per_second), true);
    });
}

/// The shortest digits, so that 0.1f is 0.1 and not 0.10000000149.
std::string float_text(float value) {
    return std::abs(value) < exact_limit ? fmt::to_string(value) : number_text(value);
}

Writer writer_for(const arrow::Array& array) {
    switch (array.type_id()) {
    case Type::NA: return {Stored::strings, [](std::int64_t) { return ""; }};
    case Type::BOOL:
        return writer<arrow::BooleanArray>(array, Stored::booleans,
                                           [](bool is) { return is ? "true" : "false"; });
    case Type::INT8: return integers<arrow::Int8Array>(array);
    case Type::INT16: return integers<arrow::Int16Array>(array);
    case Type::INT32: return integers<arrow::Int32Array>(array);
    case Type::INT64: return integers<arrow::Int64Array>(array);
    case Type::UINT8: return integers<arrow::UInt8Array>(array);
    case Type::UINT16: return integers<arrow::UInt16Array>(array);
    case Type::UINT32: return integers<arrow::UInt32Array>(array);
    case Type::UINT64: return integers<arrow::UInt64Array>(array);
    case Type::HALF_FLOAT:
        return writer<arrow::HalfFloatArray>(array, Stored::numbers, [](std::uint16_t bits) {
            return float_text(arrow::util::Float16::FromBits(bits).ToFloat());
        });
    case Type::FLOAT: return writer<arrow::FloatArray>(array, Stored::numbers, float_text);
    case Type::DOUBLE: return writer<arrow::DoubleArray>(array, Stored::numbers, number_text);
    case Type::DECIMAL32: return decimals<arrow::Decimal32Array>(array);
    case Type::DECIMAL64: return decimals<arrow::Decimal64Array>(array);
    case Type::DECIMAL128: return decimals<arrow::Decimal128Array>(array);
    case Type::DECIMAL256: return decimals<arrow::Decimal256Array>(array);
    case Type::STRING: return writer<arrow::StringArray>(array, Stored::strings, std::identity{});
    case Type::LARGE_STRING: return writer<arrow::LargeStringArray>(array, Stored::strings, std::identity{});
    case Type::STRING_VIEW: return writer<arrow::StringViewArray>(array, Stored::strings, std::identity{});
    case Type::DATE32:
        return writer<arrow::Date32Array>(array, Stored::strings,
                                          [](int days) { return iso_text(days * seconds_per_day, false); });
    case Type::DATE64: return instants<arrow::Date64Array>(array, 1000);
    case Type::TIMESTAMP: {
        // The units are numbered from seconds to nanoseconds.
        const int unit = static_cast<const arrow::TimestampType&>(*array.type()).unit();
        return instants<arrow::TimestampArray>(array, std::pow(1000.0L, unit));
    }
    case Type::DICTIONARY: {
        const auto* coded = static_cast<const arrow::DictionaryArray*>(&array);
        const Writer entries = writer_for(*coded->dictionary());
        return {entries.stored, [=](std::int64_t row) { return entries.text(coded->GetValueIndex(row)); }};
    }
    default: return {};
    }
}

TextColumn column_of(const arrow::ChunkedArray& chunks, const std::string& name, bool is_nested) {
    TextColumn column{.name = name, .is_nested = is_nested};
    column.cells.reserve(static_cast<std::size_t>(chunks.length()));
    for (const auto& chunk : chunks.chunks()) {
        const Writer cells = writer_for(*chunk);
        column.stored = cells.stored;
        if (cells.stored == Stored::unchartable) break;
        for (std::int64_t row = 0; row < chunk->length(); ++row)
            column.cells.push_back(chunk->IsNull(row) ? "" : cells.text(row));
    }
    return column;
}

std::shared_ptr<arrow::Table> read_arrow_table(const std::filesystem::path& path) {
    const auto file = checked(arrow::io::ReadableFile::Open(path.string()));
    const auto reader = checked(parquet::arrow::OpenFile(file, arrow::default_memory_pool()));
    const auto stated = reader->parquet_reader()->metadata();
    check_size(static_cast<std::size_t>(stated->num_columns()), static_cast<std::size_t>(stated->num_rows()));
    return checked(reader->ReadTable());
}

} // namespace

TextTable split_parquet(const std::filesystem::path& path, const Observer& observer) {
    if (!std::filesystem::exists(path)) throw InputError{"no such file", "check the path"};
    const std::shared_ptr<arrow::Table> stored = read_arrow_table(path);
    std::shared_ptr<arrow::Table> flat = stored;
    const auto is_struct = [](const auto& field) { return field->type()->id() == Type::STRUCT; };
    while (std::ranges::any_of(flat->schema()->fields(), is_struct)) flat = checked(flat->Flatten());

    TextTable table{.rows = static_cast<std::size_t>(flat->num_rows())};
    table.columns = parallel_map(static_cast<std::size_t>(flat->num_columns()), [&](std::size_t i) {
        const std::string& name = flat->schema()->fields()[i]->name();
        return column_of(*flat->columns()[i], name, stored->schema()->GetAllFieldIndices(name).empty());
    });
    settle_names(table, observer);
    return table;
}

} // namespace chartlore

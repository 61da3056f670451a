#include "helpers/helpers.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "table/read.hpp"
#include "table/write.hpp"

#include <arrow/array.h>
#include <arrow/io/file.h>
#include <arrow/json/from_string.h>
#include <arrow/table.h>
#include <parquet/arrow/writer.h>

namespace chartlore::test {
namespace {

struct Sample {
    std::string name;
    std::shared_ptr<arrow::DataType> type;
    std::string values;
};

/// With one row in each group, and with Arrow's own types, so that dictionaries come back as such.
void write_parquet(const std::filesystem::path& path, const std::vector<Sample>& samples) {
    const auto fields = mapped(samples, [](const Sample& one) { return arrow::field(one.name, one.type); });
    const auto arrays = mapped(samples, [](const Sample& one) {
        return arrow::json::ArrayFromJSONString(one.type, one.values).ValueOrDie();
    });
    const auto file = arrow::io::FileOutputStream::Open(path.string()).ValueOrDie();
    ASSERT_TRUE(parquet::arrow::WriteTable(*arrow::Table::Make(arrow::schema(fields), arrays),
                                           arrow::default_memory_pool(), file, 1,
                                           parquet::default_writer_properties(),
                                           parquet::ArrowWriterProperties::Builder{}.store_schema()->build())
                    .ok());
    ASSERT_TRUE(file->Close().ok());
}

TEST(Parquet, ReadsEveryScalarTypeAndFlattensStructs) {
    const TemporaryFolder folder;
    write_parquet(folder / "a.parquet",
                  {{"year", arrow::int16(), "[2031, null]"},
                   {"long", arrow::uint64(), "[18446744073709551615, 1]"},
                   {"float", arrow::float32(), "[0.1, NaN]"},
                   {"price", arrow::decimal128(9, 3), R"(["1.234", null])"},
                   {"digits", arrow::utf8(), R"(["12", null])"},
                   {"kind", arrow::dictionary(arrow::int32(), arrow::utf8()), R"(["a", "b"])"},
                   {"ok", arrow::boolean(), "[true, null]"},
                   {"day", arrow::date32(), "[-1, null]"},
                   {"ms", arrow::timestamp(arrow::TimeUnit::MILLI), "[1500, null]"},
                   {"ns", arrow::timestamp(arrow::TimeUnit::NANO, "Europe/Berlin"), "[60000000000, null]"},
                   {"at", arrow::struct_({arrow::field("x", arrow::float64())}), R"([{"x": 2.5}, null])"},
                   {"tags", arrow::list(arrow::int32()), "[[1], []]"}});
    const Notices heard;
    const Table table = read_table(folder / "a.parquet", {}, heard.observer);
    const Json rows = rows_json(addresses_of(table.columns));
    EXPECT_EQ(rows[0], parse_json(R"({"year": 2031, "long": "18446744073709551615", "float": 0.1,
        "price": 1.234, "digits": "12", "kind": "a", "ok": true, "day": "1969-12-31",
        "ms": "1970-01-01T00:00:01.500Z", "ns": "1970-01-01T00:01:00Z", "at.x": 2.5})"));
    EXPECT_EQ(rows[1], parse_json(R"({"year": null, "long": "1", "float": null, "price": null, "digits": null,
        "kind": "b", "ok": null, "day": null, "ms": null, "ns": null, "at.x": null})"));
    EXPECT_EQ(table.find("year")->guess, Guess::year);
    EXPECT_EQ(table.find("day")->type, FieldType::datetime);
    EXPECT_TRUE(table.find("at.x")->is_nested);
    EXPECT_THAT(table.skipped, ElementsAre("tags"));
    EXPECT_THAT(heard.texts, testing::Contains(HasSubstr("a.parquet: the column \"tags\" is skipped")));
}

} // namespace
} // namespace chartlore::test

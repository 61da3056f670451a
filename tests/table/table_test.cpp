#include "helpers/helpers.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "table/delimited.hpp"
#include "table/read.hpp"
#include "table/statistics.hpp"
#include "table/write.hpp"

namespace chartlore::test {
namespace {

using enum FieldType;
using Cases = std::vector<std::pair<std::string, std::string>>;

Json rows_in(const Table& table) {
    Json rows = Json::array_t(table.rows, Json::object());
    for (const Column& column : table.columns) add_to_rows(rows, column, {&column.name, 1});
    return rows;
}

std::string rows(const std::string& text, const TableOptions& options = {}) {
    return rows_in(table_of_text(text, options)).dump();
}

/// The values that these cells have in a column of a file with semicolons.
std::string values(const std::vector<std::string>& cells, const TableOptions& options = {}) {
    std::string text = "k;v\n";
    for (const std::string& cell : cells) text += "k;" + cell + "\n";
    const Json all = rows_in(table_of_text(text, options));
    return Json(mapped(all, [](const Json& row) { return row["v"]; })).dump();
}

std::string error(const std::string& text, const TableOptions& options = {}) {
    return error_of([&] { (void)table_of_text(text, options); });
}

std::vector<std::string> notices(const std::string& text) {
    const Notices heard;
    (void)table_of_text(text, {}, heard.observer);
    return heard.texts;
}

std::vector<Guess> guesses(const std::string& text, const TableOptions& options = {}) {
    return mapped(table_of_text(text, options).columns, &Column::guess);
}

std::string field(const std::string& text) { return schema_json(table_of_text(text))["field"].back().dump(); }

TEST(Delimited, ReadsSpreadsheetFilesLikeTheCleanOne) {
    const std::string clean = R"([{"g":"a","v":1.5},{"g":"b","v":1200}])";
    for (const std::string text : {
             "g,v\na,1.5\nb,1200",
             "\xEF\xBB\xBFg,v\r\na,1.5\r\nb,1200\r\n",
             "g,v\ra,1.5\rb,1200\r",
             "g;v\na;1,5\nb;1.200\n",
             "g\tv\na\t1.5\nb\t1,200\n",
             "g|v\na|1.5\nb|1200\n",
             "g,v\n,-\na,1.5\nb,1200\n",
             "g   v\n a  1.5\n b 1200 \n",
             "sep=:\ng:v\na:1.5\nb:1200\n",
             "g , v\na , 1.5\n b, \"1200\"\n",
             "g,v,,\na,1.5,,\n,,,\n\n  \nb,1200,,\n,,,\n",
             "g,v\na,1.5,\nb,1200,\n",
             "Sales; by group\n\ng,v\na,1.5\nb,1200\n",
             "Sales,\n,\ng,v\na,1.5\nb,1200\n",
             ",Sales,\n,g,v\n,a,1.5\n,b,1200\n",
             "# from a, b, c\n# today\ng,v\na,1.5\n# later\nb,1200\n",
             "# from a, b\ng,v\na,1.5\nb,1200\n",
             "g,v\na,1.5\nb,1200\nTotal,1201.5\n",
             "g,v\na,1.5\nb,1200\n\nFigures are rounded\n",
             "g,v\na,1.5\nb,1200\nSource: us,\n",
         }) {
        EXPECT_EQ(rows(text), clean) << text;
    }
    EXPECT_EQ(rows("By,us\nOn,Monday\n\na,b,c\n1,2,3\n"), R"([{"a":1,"b":2,"c":3}])");
}

TEST(Delimited, KeepsASingleColumnWhole) {
    EXPECT_EQ(rows("v\n1,5\n2,25\n"), R"([{"v":1.5},{"v":2.25}])");
    EXPECT_EQ(rows("full name\nA B\nC D\n"), R"([{"full name":"A B"},{"full name":"C D"}])");
    EXPECT_EQ(rows("the period\nQ1 2031\nQ2 2031\n"),
              R"([{"the period":"2031-01-01"},{"the period":"2031-04-01"}])");
    EXPECT_EQ(rows("v\na;b\nc\nd\n"), R"([{"v":"a;b"},{"v":"c"},{"v":"d"}])");
    EXPECT_EQ(rows("v\na|b\nc|d\n", {.delimiter = ','}), R"([{"v":"a|b"},{"v":"c|d"}])");
}

TEST(Delimited, GivesRawCellsWithTheirLines) {
    const RawTable table = split_delimited("Title\n\na;b\n\"x\ny\";007\n \nz;\n");
    EXPECT_THAT(mapped(table.columns, &RawColumn::name), ElementsAre("a", "b"));
    EXPECT_EQ(table.columns[0].cells[0], "x\ny");
    EXPECT_EQ(table.columns[1].cells[0], "007");
    EXPECT_THAT(table.lines, ElementsAre(4, 7));
}

TEST(Delimited, NamesTheLineOfAFault) {
    for (const auto& [text, message] : Cases{
             {"a,b\n\"x\ny\",1\n\n1,2,3\n4,5\n", "line 5: error: this row has 3 cells"},
             {"a,b\n1,2,3\n4,5,6\n", "line 2: error: this row has 3 cells"},
             {"a,b\n1,2\n3", "line 3: error: this row has 1 cell"},
             {"a,b\n1,2\n3,\"x\n5,6\n", "line 3: error: a quote opens"},
             {"g,a,b\n,kg,cm\nx,1,2\ny,3,4\n", "line 2: error: this row has words such as \"kg\""},
             {"When,What\nperiod,v\n2031 Q1,1\n2031 Q2,3\n", "like a second header"},
             {"a,k\n", "no rows"},
             {"", "no rows"},
             {"a\n\xE9\n", "save it as UTF-8"},
         }) {
        EXPECT_THAT(error(text), HasSubstr(message));
    }
}

TEST(Delimited, ReadsALongTextWhoseCellsSpanLines) {
    for (const std::string cell : {"xxxxxxxxxxxxxxxxxxxx", "xxxxxxxxxxxxxxxxxxxx\ny"}) {
        constexpr std::size_t count = 100'000;
        std::string text = "a,b\n";
        for (std::size_t row = 0; row < count; ++row) text += "\"" + cell + "\",1\n";
        const std::size_t next_line = 2 + (count * (cell.ends_with('y') ? 2 : 1));
        const RawTable table = split_delimited(text + "z,2\n");
        EXPECT_EQ(table.rows, count + 1);
        EXPECT_EQ(table.columns[0].cells[count - 1], cell);
        EXPECT_EQ(table.lines.back(), next_line);
        EXPECT_THAT(error(text + "\"z,2\n"),
                    HasSubstr("line " + std::to_string(next_line) + ": error: a quote opens"));
    }
}

TEST(Delimited, SaysWhatItLeavesOut) {
    EXPECT_THAT(notices("Title\ng,v\na,1\n"), ElementsAre(HasSubstr("line 2 is taken as the header")));
    EXPECT_THAT(notices("g,v\na,1\nb,2\nTotal,3\n"),
                ElementsAre(HasSubstr("line 4 (\"Total\") is left out")));
    EXPECT_THAT(notices("g,v\nShell,1\nBP,2\nTotal,9\n"), ElementsAre(HasSubstr("is read as data")));
    EXPECT_THAT(notices("g,v\na,1\nb,2\nAll,3\n"), ElementsAre(HasSubstr("is left out")));
    EXPECT_THAT(notices("g,v\na,5\nb,7\n,12\n"), ElementsAre(HasSubstr("line 4 has no label")));
    EXPECT_THAT(notices("g,v\na,1\nN Total,1\nGrand Total,1\n"), testing::Contains(HasSubstr("subtotals")));
    EXPECT_THAT(notices("a,k\n,1\nNA,2\n"), ElementsAre(HasSubstr("\"a\" is skipped")));
    EXPECT_THAT(table_of_text("a,k\n,1\n,2\n").skipped, ElementsAre("a"));
}

TEST(Delimited, KeepsNamesAndMakesThemDistinct) {
    const auto names = [](const std::string& text) {
        return mapped(table_of_text(text).columns, &Column::name);
    };
    EXPECT_THAT(names("Price,price,unit price,größe,not,2020,x(1)\n1,2,3,4,5,6,7\n"),
                ElementsAre("Price", "price", "unit price", "größe", "not", "2020", "x(1)"));
    EXPECT_THAT(names(",v\n0,1\n1,2\n"), ElementsAre("column 1", "v"));
    EXPECT_THAT(names("v,v,v (2)\n1,2,3\n"), ElementsAre("v", "v (3)", "v (2)"));
}

TEST(Numbers, AreReadAsSpreadsheetsWriteThem) {
    EXPECT_EQ(values({"1,234.5", "−2", "(3)", "4-", "+5", "1e3", ".5"}), "[1234.5,-2,-3,-4,5,1000,0.5]");
    EXPECT_EQ(values({"1.234,5 €", "1\u00A0234 €", "-€2"}), "[1234.5,1234,-2]");
    EXPECT_EQ(values({"$3,000.00", "$ -"}), "[3000,0]");
    EXPECT_EQ(values({"12%", "0,125 %"}), "[12,0.125]");
    EXPECT_EQ(values({"1", "", "NA", "#DIV/0!", "nan", "-inf", "1e999"}),
              "[1,null,null,null,null,null,null]");
    EXPECT_THAT(notices("v\n1\ninf\n"), ElementsAre(HasSubstr("line 3 of the column \"v\" is infinite")));
}

TEST(Numbers, StayStringsIfSomethingWouldBeLost) {
    EXPECT_EQ(values({"007", "12"}), R"(["007","12"])");
    EXPECT_EQ(values({"9007199254740993"}), R"(["9007199254740993"])");
    EXPECT_EQ(values({"$1", "€1"}), R"(["$1","€1"])");
    EXPECT_EQ(values({"1,5", "2.5"}), R"(["1,5","2.5"])");
    EXPECT_EQ(values({"NA", "EU", "None", ""}), R"(["NA","EU","None",null])");
    EXPECT_THAT(notices("v\n1\nabout 2\n3\n"),
                ElementsAre(HasSubstr("\"about 2\" in line 3 is not a number")));
}

TEST(Numbers, NeedEvidenceOrAnOptionForTheDecimalMark) {
    EXPECT_THAT(
        error("k;v\na;7\nb;1.234\n"),
        HasSubstr(
            "line 3: error: \"1.234\" in the column \"v\" may mean 1.234 or 1234; give --decimal-mark"));
    EXPECT_THAT(error("k;v\na;1,234\n"), HasSubstr("--decimal-mark"));
    EXPECT_EQ(rows("v,k\n\"1,234\",a\n"), R"([{"v":1234,"k":"a"}])");
    EXPECT_EQ(rows("a,b\n\"1,234\",\"0,5\"\n"), R"([{"a":1.234,"b":0.5}])");
    EXPECT_EQ(values({"1.234"}, {.decimal_mark = ','}), "[1234]");
    EXPECT_EQ(values({"1.234"}, {.types = {{"v", string}}}), R"(["1.234"])");
    EXPECT_EQ(rows("a;b\n1.234;0,5\n"), R"([{"a":1234,"b":0.5}])");
    EXPECT_EQ(rows("a,b\n1.234,\"1,234\"\n"), R"([{"a":1.234,"b":1234}])");
}

TEST(Dates, AreReadInManySpellings) {
    for (const std::string day : {"2031-03-14", "2031/3/14", "Mar 14 2031", "March 14th, 2031", "14 Mar 2031",
                                  "14-Mar-31", "14.03.2031", "3/14/2031", "Fri, 14 Mar 2031 00:00:00 GMT"}) {
        EXPECT_EQ(values({day}), R"(["2031-03-14"])") << day;
    }
    for (const std::string time : {"2031-03-14T16:30Z", "2031/03/14 16:30:00", "3/14/2031 4:30 PM",
                                   "2031-03-14T16:30:00+05:30", "2031-03-14 16:30:00.000 -0500"}) {
        EXPECT_EQ(values({time}), R"(["2031-03-14T16:30:00Z"])") << time;
    }
    EXPECT_EQ(values({"2031-03", "1969-12-31T23:59:59.25", "N/A"}),
              R"(["2031-03-01T00:00:00Z","1969-12-31T23:59:59.250Z",null])");
    for (const std::string other : {"2031-02-30", "1.2.10", "May", "12:30", "2031-03-14 25:00"})
        EXPECT_EQ(values({other}), "[\"" + other + "\"]");
}

TEST(Dates, NeedEvidenceOrAnOptionForTheirOrder) {
    EXPECT_THAT(
        error("d\n1/1/2031\n1/2/2031\n"),
        HasSubstr(
            "line 3: error: \"1/2/2031\" in the column \"d\" may mean 2031-01-02 or 2031-02-01; give --date-order"));
    EXPECT_EQ(values({"1/2/2031"}, {.day_first = true}), R"(["2031-02-01"])");
    EXPECT_EQ(values({"1/2/2031", "1/13/2031"}), R"(["2031-01-02","2031-01-13"])");
    EXPECT_EQ(rows("a,b\n1/2/2031,13/2/2031\n"), R"([{"a":"2031-02-01","b":"2031-02-13"}])");
}

TEST(Remarks, PointAtValuesThatMayNotBeWhatTheySeem) {
    EXPECT_THAT(notices("g\nNorth\nnorth.\n"), ElementsAre(HasSubstr("count as two values")));
    EXPECT_THAT(notices("order date\n47908\n47921\n"),
                ElementsAre(HasSubstr("day numbers of a spreadsheet")));
    EXPECT_THAT(notices("order date\n17908\n17921\n"), ElementsAre(HasSubstr("format them as dates")));
    EXPECT_THAT(notices("at\n2031-03-01T10:00+09:00\n2031-03-01T10:00-05:00\n"),
                ElementsAre(HasSubstr("several zones")));
    EXPECT_THAT(notices("at\n2031-03-01T10:00+01:00\n2031-07-01T10:00+02:00\n"),
                ElementsAre(HasSubstr("not moved to UTC")));
    EXPECT_THAT(notices("at\n2031-10-26T02:00+02:00\n2031-10-26T02:00+01:00\n"),
                ElementsAre(HasSubstr("clocks repeat")));
    EXPECT_THAT(notices("v\n1 kg\n2 kg\n"), ElementsAre(HasSubstr("its numbers end in \"kg\"")));
    EXPECT_THAT(notices("g,date,v\na,2031-03-01,47908\n"), IsEmpty());
}

TEST(Guesses, FindIdentifiersAndYears) {
    using enum Guess;
    EXPECT_THAT(guesses("ticket,year,cost\n9001,2029,4\n9002,2030,7\n9003,2031,5\n"),
                ElementsAre(identifier, year, none));
    EXPECT_THAT(guesses(",x,userId,season,lines of code,cost per year,year\n0,1,7,2001,5,1500,1\n"
                        "1,2,7,1999,9,1200,2\n2,3,4,2000,4,1700,3\n"),
                ElementsAre(row_index, none, identifier, year, none, none, none));
}

TEST(Guesses, GiveWayToOverrides) {
    const TableOptions options{
        .types = {{"id", number}, {"a", datetime}, {"b", string}, {"c", boolean}, {"z", number}}};
    const std::string text = "id,a,b,c,z\n1,1990,5,yes,007\n";
    EXPECT_THAT(guesses(text, options),
                ElementsAre(Guess::none, Guess::year, Guess::none, Guess::none, Guess::none));
    EXPECT_EQ(rows(text, options), R"([{"id":1,"a":1990,"b":"5","c":true,"z":7}])");
    EXPECT_THAT(error("z\n1\nx\n", options),
                HasSubstr("line 3: error: \"x\" in the column \"z\" is not a number"));
    EXPECT_THAT(error("a\n1990\n7\n", options),
                HasSubstr("line 3: error: \"7\" in the column \"a\" is not a datetime"));
}

TEST(JsonRows, AreTypedAndFlattened) {
    const Table table = table_of_rows(parse_json(R"([
        {"k": "x", "digits": "12", "day": "2031-03-01", "at": {"x": 1}, "tags": [1], "v": "NA"},
        {"k": 7, "at": null, "v": 1.125, "late": true}])"));
    EXPECT_THAT(mapped(table.columns, &Column::type),
                ElementsAre(string, number, datetime, number, number, boolean));
    EXPECT_EQ(rows_in(table)[1].dump(), R"({"k":"7","v":1.125,"late":true})");
    EXPECT_TRUE(table.find("at.x")->is_nested());
    EXPECT_THAT(table.skipped, ElementsAre("tags"));
    EXPECT_EQ(rows_in(table_of_rows(parse_json("[1, 2]"))).dump(), R"([{"data":1},{"data":2}])");
}

TEST(JsonRows, GiveBackTheTableThatTheyWereWrittenFrom) {
    const Table table =
        table_of_text(";year;v;zip;ok;at;land\n0;2029;1,5e300;007;TRUE;1 Mar 2031 1:02:03.456789;NA\n"
                      "1;2031;9,1e15;12;;;NA\n2;;-0,1;;false;13.01.1950;\n3;2031;;1;true;;DE\n");
    const Table again = table_of_rows(parse_json(rows_in(table).dump()));
    EXPECT_EQ(schema_json(again), schema_json(table));
    EXPECT_EQ(rows_in(again), rows_in(table));
    EXPECT_EQ(cell_json(*table.find("at"), 2), "1950-01-13T00:00:00Z");
}

TEST(ReadTable, NamesTheFileAndThePlaceOfAFault) {
    TemporaryFolder folder;
    const auto error_in = [&](const std::string& name, const std::string& text) {
        return error_of([&] { (void)read_table(folder.write(name, text), {.types = {{"v", number}}}); });
    };
    EXPECT_THAT(error_in("a.csv", "v\n1\nx\n"), HasSubstr("a.csv:3: error: \"x\""));
    EXPECT_THAT(error_in("a.jsonl", "{\"v\": 1}\n\n{\"v\": \"x\"}\n"), HasSubstr("a.jsonl:3: error: \"x\""));
    EXPECT_THAT(error_in("a.jsonl", "{\"v\": 1}\n{\"v\""),
                HasSubstr("a.jsonl:2:5: error: this is not valid JSON"));
    EXPECT_THAT(error_in("a.json", R"([{"v": 1}, {"v": "x"}])"), HasSubstr("a.json: error: row 2: \"x\""));
    EXPECT_THAT(error_in("a.json", R"({"v": 1})"), HasSubstr("holds no list of rows"));
    EXPECT_THAT(error_in("a.json", "[]"), HasSubstr("no rows"));
    EXPECT_THAT(error_in("a.parquet", "v\n1\n"), HasSubstr("a.parquet: error: cannot read it as Parquet"));
    EXPECT_THAT(error_in("a.xlsx", "PK"), HasSubstr("this is no .xlsx workbook"));
    EXPECT_THAT(error_in("a.csv", "v\n1\n\xE9\n"),
                HasSubstr("a.csv:3: error: this is not UTF-8 text; give --encoding"));
}

TEST(ReadTable, IsPlainOnlyIfVegaReadsTheSame) {
    TemporaryFolder folder;
    for (const auto& [name, text] :
         Cases{{"a.csv", "g,v,d,ok\r\n\"a,b\",-1.5,2031-03-01,true\r\nc,,2031-03-01T01:00:00Z,\r\n"},
               {"a.tsv", "g\tv\na\t1"},
               {"a.json", R"([{"g": "http://a", "v": 1}, {"g": null, "v": 2}])"}}) {
        EXPECT_TRUE(read_table(folder.write(name, text)).is_plain) << text;
    }
    for (const auto& [name, text] : Cases{{"a.csv", "\xEF\xBB\xBFv\n1\n"},
                                          {"a.csv", "g;v\na;1\n"},
                                          {"a.csv", "Title\ng,v\na,1\n"},
                                          {"a.csv", "g,v\na,1\n\nb,2\n"},
                                          {"a.csv", "g,v\na ,1\n"},
                                          {"a.csv", "g,v\na,1\n,2\n"},
                                          {"a.csv", "v\n1\nNA\n"},
                                          {"a.csv", "v\n1%\n"},
                                          {"a.csv", "v\nFALSE\n"},
                                          {"a.csv", "d\n2031-03-01T01:00:00\n"},
                                          {"a.csv", "d\n2031-03-01T01:00:00+01:00\n"},
                                          {"a.csv", "d\n2031 Q1\n"},
                                          {"a.csv", "date\n20310301\n"},
                                          {"a.json", R"([{"v": NaN}, {"v": 1}])"},
                                          {"a.json", R"([{"ok": "false"}])"},
                                          {"a.json", R"([{"k": "x"}, {"k": 7}])"},
                                          {"a.json", "// note\n[{\"v\": 1}]"},
                                          {"a.json", R"({"rows": [{"v": 1}]})"},
                                          {"a.jsonl", R"({"v": 1})"}}) {
        EXPECT_FALSE(read_table(folder.write(name, text)).is_plain) << text;
    }
}

TEST(Statistics, FollowDracosFormulasWithoutCountingGaps) {
    EXPECT_EQ(
        field("v\n0\n0\n0\nNA\n0\n100\n"),
        R"({"name":"v","type":"number","role":"measure","unique":2,"entropy":500,"min":0,"max":100,"std":44.7214,"skew":1.5,"missing":1})");
    EXPECT_EQ(
        field("g\ngröße\na\na\n"),
        R"({"name":"g","type":"string","role":"category","unique":2,"entropy":637,"freq":2,"min_length":1,"max_length":5,"missing":0})");
    EXPECT_EQ(field("g,v,ok\na,2,true\nb,,\nc,4,false\n"),
              R"({"name":"ok","type":"boolean","role":"category","unique":2,"entropy":693,"missing":1})");
    EXPECT_EQ(
        field("d\n2031-03-02\n2031-03-01\n"),
        R"({"name":"d","type":"datetime","role":"time","unique":2,"entropy":693,"span_seconds":86400,"missing":0,"min":"2031-03-01","max":"2031-03-02"})");
    EXPECT_EQ(
        field("year\n2030\n2031\n"),
        R"({"name":"year","type":"datetime","role":"time","unique":2,"entropy":693,"span_seconds":31536000,"missing":0,"guess":"year","min":2030,"max":2031})");
    EXPECT_EQ(
        field_json(table_of_text("id\n7\n12\n").columns[0]).dump(),
        R"({"name":"id","type":"string","role":"identifier","unique":2,"entropy":693,"freq":1,"min_length":1,"max_length":2})");
}

TEST(Statistics, HoldAtTheEdgesOfTheNumberRange) {
    EXPECT_THAT(field("v\n-1e300\n0\n1e300\n"), HasSubstr(R"("std":1e+300,"skew":0,)"));
    EXPECT_THAT(field("v\n1e-300\n2e-300\n3e-300\n"), HasSubstr(R"("std":1e-300,"skew":0,)"));
    EXPECT_THAT(field("v\n0.02\n"), HasSubstr(R"("min":0.02,"max":0.02,"std":0,"skew":0,)"));
}

TEST(Statistics, CountEveryRow) {
    std::string text = "v\n";
    for (int row = 0; row < 100'000; ++row) text += "1\n";
    EXPECT_EQ(statistics_of(table_of_text(text + "-1\n").columns[0]).min, -1);
}

TEST(RowsOf, KeepsOnlyTheLabelsThatAreLeft) {
    const Column part = rows_of(table_of_text("g\na\nb\nc\n").columns[0], {2, 1, 2});
    EXPECT_THAT(part.labels, ElementsAre("b", "c"));
    EXPECT_THAT(part.values.stored(), ElementsAre(1, 0, 1));
}

} // namespace
} // namespace chartlore::test

#include "helpers/helpers.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "table/read.hpp"
#include "table/write.hpp"

namespace chartlore::test {
namespace {

using Texts = std::vector<std::string>;

/// One column of JSON strings, so that no text needs quoting.
Column quoted_column(const std::string& name, const Texts& cells, const TableOptions& options = {}) {
    return table_of_rows(mapped(cells, [&](const std::string& cell) { return Json{{name, cell}}; }), options)
        .columns[0];
}

std::string read_as(const std::string& name, const Texts& cells, const TableOptions& options = {}) {
    const Column column = quoted_column(name, cells, options);
    return Json(mapped(indices(cells.size()), [&](std::size_t row) { return cell_json(column, row); }))
        .dump();
}

TableOptions as(FieldType type) { return {.types = {{"v", type}}}; }

TEST(QuotedNumbers, AreNumbersUnlessTheyAreCodes) {
    EXPECT_EQ(read_as("v", {"71", ".", "1,250.5", "-3"}), "[71,null,1250.5,-3]");
    EXPECT_EQ(read_as("v", {"007", "12"}), R"(["007","12"])");
    EXPECT_EQ(read_as("zip", {"94110", "10001"}), R"(["94110","10001"])");
    EXPECT_EQ(read_as("v", {"+4930123456"}), R"(["+4930123456"])");
    EXPECT_EQ(quoted_column("date", {"1992", "1992", "1995"}).guess, Guess::year);
}

TEST(QuotedNumbers, StayAsWrittenInTheDataOfASpec) {
    EXPECT_EQ(read_as("v", {"71"}, {.is_literal = true}), R"(["71"])");
    EXPECT_EQ(read_as("v", {"2031 Q1"}, {.is_literal = true}), R"(["2031 Q1"])");
}

TEST(QuotedValues, MayHaveSpacesAndEitherFormOfAccent) {
    EXPECT_EQ(read_as("v", {" 71 ", " . "}), "[71,null]");
    EXPECT_EQ(read_as("v", {"2031\u00A0JAN"}), R"(["2031-01-01"])");
    EXPECT_THAT(quoted_column("v", {"Cafe\u0301", "Caf\u00E9"}).labels, ElementsAre("Caf\u00E9"));
}

TEST(Percentages, ShareAScaleOrAreRefused) {
    EXPECT_EQ(read_as("v", {"12%", "0", "45"}), "[12,0,45]");
    EXPECT_EQ(read_as("v", {"12%", "4500"}), R"(["12%","4500"])");
    EXPECT_THAT(error_of([] { read_as("v", {"12%", "0.5"}); }),
                HasSubstr("row 2: the column \"v\" mixes percentages"));
    EXPECT_EQ(read_as("v", {"12%", "0.5"}, as(FieldType::number)), "[0.12,0.5]");
}

TEST(Periods, AreTheirFirstDay) {
    for (const std::string text :
         {"2031 Q3", "2031Q3", "2031-q3", "Q3 2031", "Q3/2031", "3Q2031", "Q3 '31", "2031 JUL", "2031 July",
          "2031-Jul", "2031M07", "2031/07", "7/2031", "2031 H2", "Jul-2031"})
        EXPECT_EQ(read_as("v", {text}), R"(["2031-07-01"])") << text;
    EXPECT_EQ(read_as("v", {"2031-W01", "2026W53", "Week 5 2031"}),
              R"(["2030-12-30","2026-12-28","2031-01-27"])");
    EXPECT_EQ(read_as("v", {"Nov-30", "Dec-30", "Jan-31"}), R"(["2030-11-01","2030-12-01","2031-01-01"])");
    EXPECT_EQ(read_as("v", {"Jan-01", "Jan-02"}), R"(["Jan-01","Jan-02"])");
    for (const std::string other : {"2031 Q5", "2031-W54", "2031 M13", "2031 W0", "3 2031"})
        EXPECT_EQ(read_as("v", {other}), "[\"" + other + "\"]");
}

TEST(Periods, AreWeeksIfTheirNameSaysSo) {
    EXPECT_EQ(read_as("week", {"2031-01", "2031-02"}), R"(["2030-12-30","2031-01-06"])");
    EXPECT_EQ(read_as("week", {"203101", "203113"}), R"(["2030-12-30","2031-03-24"])");
    EXPECT_THAT(quoted_column("v", {"Dec 31", "Jan 1", "Jan 2"}).labels,
                ElementsAre("Dec 31", "Jan 1", "Jan 2"));
}

TEST(Seasons, AreNotMonths) {
    EXPECT_EQ(read_as("v", {"2003-04", "2004-05"}), R"(["2003-04","2004-05"])");
    EXPECT_EQ(read_as("v", {"2003-04", "2003-05"}), R"(["2003-04-01","2003-05-01"])");
    EXPECT_EQ(read_as("v", {"2011/12", "2012/13"}, as(FieldType::datetime)),
              R"(["2011-01-01","2012-01-01"])");
}

TEST(NumericTimes, NeedANameOrAPattern) {
    for (const std::string ticks : {"1930000000", "1930000000000", "1930000000000000", "1930000000000000000"})
        EXPECT_EQ(read_as("created_at", {ticks}), R"(["2031-02-27T23:06:40Z"])") << ticks;
    EXPECT_EQ(read_as("date", {"20310301"}), R"(["2031-03-01"])");
    EXPECT_EQ(read_as("month", {"203103"}), R"(["2031-03-01"])");
    EXPECT_EQ(read_as("date", {"47908"}), R"(["2031-03-01"])");
    EXPECT_EQ(read_as("v", {"-86400000", "0", "86400000", "1930003200000"}),
              R"(["1969-12-31","1970-01-01","1970-01-02","2031-02-28"])");
    for (const std::string name : {"population", "month revenue", "elapsed time", "sales to date"})
        EXPECT_EQ(read_as(name, {"1930000000", "1930000001"}), "[1930000000,1930000001]") << name;
    EXPECT_EQ(read_as("time", {"12", "1930000000"}), "[12,1930000000]");
    EXPECT_EQ(read_as("v", {"20310301"}), "[20310301]");
}

TEST(NumericTimes, FollowTheUsersWord) {
    for (const std::string number : {"20310301", "203103", "47908", "1930089600", "1930089600000"})
        EXPECT_EQ(read_as("v", {number}, as(FieldType::datetime)), R"(["2031-03-01"])") << number;
    EXPECT_EQ(read_as("v", {"2031.5"}, as(FieldType::datetime)), R"(["2031-07-02T12:00:00Z"])");
    EXPECT_EQ(read_as("v", {"16:30"}, as(FieldType::datetime)), R"(["1970-01-01T16:30:00Z"])");
    EXPECT_EQ(read_as("date", {"20310301"}, {.types = {{"date", FieldType::number}}}), "[20310301]");
    EXPECT_EQ(read_as("v", {"true", "false"}, as(FieldType::number)), "[1,0]");
}

TEST(OrderedText, KeepsItsOrderHoweverTheRowsAreShuffled) {
    Random random{1};
    for (const Texts& order : std::vector<Texts>{
             {"0-4", "5-9", "10-14", "100+", "Unknown"},
             {"under 18", "18 to 24 years", "25 to 64 years", "65 and over"},
             {"<5", "5", "6-10", ">10"},
             {"Less than $5,000", "$5,000 to $9,999", "$10,000 or more"},
             {"500-1k", "1-5k", "5k-1m", "1m+"},
             {"<1 week", "1-6 months", "1-2 years"},
             {"(-inf, -10]", "(-10, -2.5]", "(-2.5, 100]", "(100,200]", "(200, inf]"},
             {"-20 to -10", "-10 to 0", "0 to 10"},
             {"Week 2", "Week 10"},
             {"Q3 FY24", "Q4 FY24", "Q1 FY25"},
             {"1 - Poorest", "2", "3 - Richest"},
             {"Jan", "February", "Sept", "DEC"},
             {"Mon", "Wednesday", "Fri", "Sun"},
             {"Jan 2", "Jan 10", "Feb 1"},
             {"9:00", "10:30", "1 PM"},
             {"1.1", "1.2", "1.9", "1.10", "1.20"},
             {"v1.2.9", "v1.2.10", "v1.10.0-rc1", "v1.10.0"},
             {"1999-00", "2000-01", "2012-13"},
             {"low", "medium", "high"},
             {"Disagree", "Neutral", "Agree", "Strongly agree"},
         }) {
        for (int round = 0; round < 4; ++round) {
            Texts cells = order;
            random.shuffle(cells);
            const Column column = quoted_column("v", cells);
            EXPECT_TRUE(column.is_ordered) << order[0];
            EXPECT_EQ(column.labels, order);
            EXPECT_EQ(cell_json(column, 0), cells[0]);
        }
    }
    for (const Texts& names : std::vector<Texts>{
             {"Store 2", "Store 10"}, {"May", "Anna"}, {"01234", "00123"}, {"12 High St", "7 Mill Rd"}})
        EXPECT_FALSE(quoted_column("v", names).is_ordered) << names[0];
}

TEST(Versions, AreToldFromDecimals) {
    EXPECT_EQ(read_as("version", {"1.5", "2"}), R"(["1.5","2"])");
    EXPECT_EQ(read_as("python", {"3.9", "3.10"}), R"(["3.9","3.10"])");
    EXPECT_EQ(read_as("v", {"1.10", "1.90", "2.05"}), "[1.1,1.9,2.05]");
    EXPECT_EQ(read_as("v", {"1.1", "1.10"}, as(FieldType::number)), "[1.1,1.1]");
}

} // namespace
} // namespace chartlore::test

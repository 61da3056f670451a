#include "chart/facts.hpp"
#include "corpus/read.hpp"
#include "corpus/split.hpp"
#include "helpers/helpers.hpp"
#include "support/sequence.hpp"

namespace chartlore::test {
namespace {

std::string pair_with(const std::string& more = "") {
    return R"x({"positive": ["attribute(a,root,1)."], "negative": ["attribute(a,root,2)."])x" + more + "}";
}

TEST(ReadCorpus, ReadsListsLinesAndChartFilesFromAFolder) {
    TemporaryFolder folder;
    folder.write("a.json", "\xEF\xBB\xBF[" + pair_with() + ", " +
                               pair_with(R"(, "source": 2018, "weight": 2.5)") + "]");
    folder.write("b.jsonl", "\r\n{\"positive\": \"a chart.json\", \"negative\": \"charts/two.lp\"}\r\n\r\n");
    folder.write("a chart.json", R"({"a": 1})");
    folder.write("charts/two.lp", "attribute(a,root,2).");
    folder.write("._a.json", "left by another system");
    const Corpus corpus = read_corpus({folder.path(), folder / "a.json"});
    EXPECT_THAT(mapped(corpus.pairs, &RankedPair::id), ElementsAre("a#0", "a#1", "b#0"));
    EXPECT_THAT(mapped(corpus.pairs, &RankedPair::source), ElementsAre("a", "2018", "b"));
    EXPECT_THAT(mapped(corpus.pairs, &RankedPair::weight), ElementsAre(1, 2.5, 1));
    EXPECT_EQ(corpus.charts.size(), 2);
}

TEST(ReadCorpus, ReadsATableOfPathsAsASpreadsheetSavesIt) {
    TemporaryFolder folder;
    folder.write("t.csv", "v\n1\n2\n");
    for (const std::string mark : {"tick", "point"})
        folder.write(mark + ".json",
                     R"({"data": {"url": "t.csv"}, "encoding": {"x": {"field": "v"}}, "mark": ")" + mark +
                         "\"}");
    folder.write("pairs.csv",
                 "Positive;Negative;Weight\r\ntick.json;point.json;2,5\r\n;;\r\npoint.json;tick.json;\r\n");
    const Corpus corpus = read_corpus({folder.path()});
    EXPECT_THAT(mapped(corpus.pairs, &RankedPair::weight), ElementsAre(2.5, 1));
    EXPECT_THAT(facts_text(corpus.charts[0]), HasSubstr("attribute(number_rows,root,2)."));
}

TEST(ReadCorpus, ReadsDraco1sFormat) {
    TemporaryFolder folder;
    const Corpus corpus = read_corpus({folder.write("a.json", R"({"source": "study", "data": [{
        "fields": [{"name": "v", "type": "number", "cardinality": 7}], "num_rows": 9,
        "positive": {"mark": "tick", "encoding": {"x": {"field": "v", "type": "quantitative"}}},
        "negative": {"mark": "tick", "encoding": {"color": {"field": "v", "type": "quantitative"}}}}]})")});
    EXPECT_EQ(corpus.pairs.at(0).source, "study");
    EXPECT_THAT(facts_text(corpus.charts[0]), testing::ContainsRegex("field,unique.*,7"));
    EXPECT_THAT(facts_text(corpus.charts[0]), HasSubstr("attribute(number_rows,root,9)."));
}

TEST(ReadCorpus, GivesBothChartsThePairsTask) {
    TemporaryFolder folder;
    const Corpus corpus = read_corpus({folder.write("a.json", pair_with(R"(, "task": "value")"))});
    for (const Chart& chart : corpus.charts)
        EXPECT_THAT(facts_text(chart), HasSubstr("attribute(task,root,value)."));
}

TEST(ReadCorpus, NamesTheFileThePairAndTheCause) {
    TemporaryFolder folder;
    const auto error = [&](const std::string& name, const std::string& text) {
        return error_of([&] { (void)read_corpus({folder.write(name, text)}); });
    };
    const std::string start = "[" + pair_with() + ",\n";
    EXPECT_THAT(error("a.json", start + R"({"positive": ["entity(a,root,b).", "a :- b."], "negative": []}])"),
                HasSubstr("a.json: error: pair 2, positive chart, fact 2: \"a :- b\" is a rule"));
    EXPECT_THAT(error("a.json", start + R"({"positive": {"a": 1}}])"),
                HasSubstr("pair 2: \"negative\" is missing"));
    EXPECT_THAT(error("a.json", start + R"({"posit)"),
                HasSubstr("a.json:2:8: error: pair 2: this is not valid JSON"));
    EXPECT_THAT(error("a.json", start + "7, " + pair_with() + "]"),
                HasSubstr("pair 2: a JSON number is not a pair"));
    EXPECT_THAT(error("a.json", start + "[7]]"), HasSubstr("pair 2: a JSON array is not a pair"));
    EXPECT_THAT(error("a.jsonl", pair_with() + "\n\n" + pair_with(R"(, "weight": -1)")),
                HasSubstr("a.jsonl:3: error: pair 2, at /weight: the weight is negative"));
    EXPECT_THAT(error("a.json", R"([{"positive": "gone.lp", "negative": "gone.lp"}])"),
                HasSubstr("gone.lp: no such file"));
    EXPECT_THAT(
        error("a.json", R"({"task": "value", "positive": {"task": "summary"}, "negative": {"a": 1}})"),
        HasSubstr("its task is \"summary\""));
    EXPECT_THAT(error("a.json", "[]"), HasSubstr("has no pairs"));
}

TEST(ReadCorpus, DoesNotPassOverABrokenFileInAFolder) {
    TemporaryFolder folder;
    folder.write("a.json", "[{\"pos");
    folder.write("b.json", pair_with());
    EXPECT_THAT(error_of([&] { (void)read_corpus({folder.path()}); }), HasSubstr("a.json:1:"));
}

TEST(ReadCorpus, NotesAMisspeltKeyOnce) {
    TemporaryFolder folder;
    const Notices notices;
    const std::string pair = pair_with(R"(, "wieght": 2, "pair_id": "p")");
    (void)read_corpus({folder.write("a.jsonl", pair + "\n" + pair)}, notices.observer);
    EXPECT_THAT(notices.texts, ElementsAre(HasSubstr("did you mean \"weight\"?")));
}

TEST(Split, TakesItsShareOfEachSource) {
    Corpus corpus;
    std::vector<std::uint64_t> families;
    for (std::size_t p = 0; p < 220; ++p) {
        corpus.pairs.push_back({.source = p < 200 ? "large" : "small"});
        families.push_back(p);
    }
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Split split = stratified_split(corpus, families, 0.25, seed);
        EXPECT_EQ(split.holdout.size(), 55);
        EXPECT_EQ(std::ranges::count_if(split.holdout, [](std::size_t p) { return p >= 200; }), 5);
    }
}

TEST(Split, IsReadByPairIds) {
    TemporaryFolder folder;
    const Corpus corpus{.pairs = {{.id = "a#0"}, {.id = "a#1"}, {.id = "b#0"}}};
    const Split split = read_splits(folder.write("s.json", R"([{"holdout": ["b#0", "a#0"]}])"), corpus).at(0);
    EXPECT_THAT(split.holdout, ElementsAre(0, 2));
    EXPECT_THAT(split.training, ElementsAre(1));
    EXPECT_THAT(
        error_of([&] { (void)read_splits(folder.write("s.json", R"([{"holdout": ["c#0"]}])"), corpus); }),
        HasSubstr("at /0/holdout/0: no pair has the id \"c#0\""));
}

} // namespace
} // namespace chartlore::test

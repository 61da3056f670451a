#include "chart/nested.hpp"
#include "chartlore/engine.hpp"
#include "formats/format.hpp"
#include "helpers/helpers.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"

// A format that the library has never heard of gets every operation on charts.
namespace chartlore::test {
namespace {

/// `{"toy": [{"draw": "bar", "across": "shop", "up": "takings"}, ...]}`: views of a category and an amount.
Reading toy_reading(const Json& spec) {
    Reading reading;
    Json chart{{"field",
                {{{"name", "shop"}, {"type", "string"}, {"unique", 3}},
                 {{"name", "takings"}, {"type", "number"}, {"unique", 90}}}}};
    for (const JsonView& view : JsonView{spec}.items("toy")) {
        const std::string id = "mark" + std::to_string(chart["view"].size());
        reading.places[Term::text(id)] = view.path();
        const Json encodings{{{"channel", "x"}, {"field", view["across"].text()}},
                             {{"channel", "y"}, {"field", view["up"].text()}}};
        const Json mark{{"__id__", id}, {"type", view["draw"].text()}, {"encoding", encodings}};
        const Json scales{{{"channel", "x"}, {"type", "ordinal"}}, {{"channel", "y"}, {"type", "linear"}}};
        chart["view"].push_back({{"mark", Json::array({mark})}, {"scale", scales}});
    }
    reading.chart = chart_from_facts(facts_of_nested(chart));
    return reading;
}

class Toy final : public Format, public Writer {
  public:
    [[nodiscard]] std::string name() const override { return "toy"; }
    [[nodiscard]] bool recognises(const Json& spec) const override { return spec.contains("toy"); }

    [[nodiscard]] Document read(const Json& spec, const SpecOrigin& /*origin*/,
                                ReadContext& /*context*/) const override {
        return {.reading = toy_reading(spec), .spec = spec, .outline = spec, .read_variant = toy_reading};
    }

    [[nodiscard]] std::vector<std::string> independent_parts(const Json& outline) const override {
        return mapped(JsonView{outline}.items("toy"), &JsonView::path);
    }

    [[nodiscard]] const Writer* writer() const override { return this; }

    [[nodiscard]] Json write(const Chart& chart, const Observer& /*observer*/) const override {
        const Json mark = nested_json(chart).at("view").at(0).at("mark").at(0);
        Json view{{"draw", mark["type"]}};
        for (const Json& encoding : mark["encoding"])
            view[encoding["channel"] == "x" ? "across" : "up"] = encoding["field"];
        return {{"toy", Json::array({view})}};
    }
};

Json toy(const std::vector<std::string>& marks) {
    return {{"toy", mapped(marks, [](const std::string& mark) {
                 return Json{{"draw", mark}, {"across", "shop"}, {"up", "takings"}};
             })}};
}

class ToyFormat : public testing::Test {
  protected:
    /// The general domain, with edits in the toy's words.
    std::string domain() {
        folder.write(
            "toy/edits.json",
            R"([{"says": "draw {}s", "of": "mark", "each": ["point", "tick"], "merge": {"draw": "{}"}}])");
        return folder.write("toy/domain.json", R"({"extends": "general"})").parent_path().string();
    }

    TemporaryFolder folder;
    Toy format;
    Engine engine{{&format}};
};

TEST_F(ToyFormat, IsRankedAndExplainedByTheBuiltInRules) {
    const Json charts{toy({"bar"}), toy({"point"})};
    EXPECT_THAT(error_of([&] { (void)Engine{}.run({"rank", {{"charts", charts}}}); }),
                HasSubstr("neither a Vega-Lite"));
    const Json ranking = engine.run({"rank", {{"charts", charts}}}).json;
    EXPECT_EQ(ranking[0]["index"], 0);
    EXPECT_EQ(ranking[0]["faults"], Json::array({"length_without_zero"}));
    EXPECT_EQ(engine.run({"explain", {{"charts", charts}}}).json["difference"],
              ranking[1]["cost"].get<int>() - ranking[0]["cost"].get<int>());
}

TEST_F(ToyFormat, IsLintedAndFixedInItsOwnWords) {
    const Json chart = toy({"point", "bar", "tick", "bar"});
    const Json found =
        engine.run({"lint", {{"charts", chart}, {"domain", domain()}, {"fix", true}, {"soft", 0}}}).json[0];
    EXPECT_THAT(mapped(found["faults"], [](const Json& fault) { return fault["fix"]["place"]; }),
                ElementsAre("/toy/1", "/toy/3"));
    EXPECT_EQ(found["fixed"],
              chart.patch(found["faults"][0]["fix"]["patch"]).patch(found["faults"][1]["fix"]["patch"]));
    EXPECT_THAT(engine.run({"rank", {{"charts", found["fixed"]}}}).json[0]["faults"], IsEmpty());
}

TEST_F(ToyFormat, IsConvertedBothWays) {
    const Json spec = engine.run({"convert", {{"chart", toy({"tick"})}, {"to", "vega-lite"}}}).json;
    EXPECT_EQ(spec["encoding"]["y"]["field"], "takings");
    const Json facts = engine.run({"convert", {{"chart", spec}, {"to", "facts"}}}).json;
    const Json back = engine.run({"convert", {{"chart", facts}, {"to", "toy"}}}).json;
    EXPECT_EQ(nlohmann::json(back), nlohmann::json(toy({"tick"})));
}

TEST_F(ToyFormat, MakesPairsAndIsLearnedFrom) {
    const Json pairs =
        engine.run({"pairs", {{"charts", toy({"point"})}, {"domain", domain()}}}).details["pairs"];
    ASSERT_EQ(pairs.size(), 1);
    EXPECT_EQ(pairs[0]["charts"][1], toy({"tick"}));

    const Json pair{{"positive", toy({"tick"})}, {"negative", toy({"point"})}};
    const Result learned = engine.run({"learn", {{"corpus", pair}, {"holdout", 0}}});
    EXPECT_EQ(learned.json["domain"], "general");
    const Request rank{"rank", {{"charts", pairs[0]["charts"]}}, {}, {{"kb", learned.knowledge_base}}};
    EXPECT_EQ(engine.run(rank).json[0]["index"], 1);
}

} // namespace
} // namespace chartlore::test

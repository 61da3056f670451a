#include "chartlore/engine.hpp"
#include "helpers/helpers.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"

#include <thread>

namespace chartlore::test {
namespace {

const std::string bakery = CHARTLORE_SOURCE "/examples/bakery.csv";

Json dots(const std::string& field, double largest) {
    return {{"data", {{"values", {{{"k", "a"}, {field, 1}}, {{"k", "b"}, {field, largest}}}}}},
            {"mark", "point"},
            {"encoding", {{"x", {{"field", "k"}}}, {"color", {{"field", field}, {"type", "quantitative"}}}}}};
}

TEST(Engine, GivesEachThreadWhatItGivesOneAlone) {
    const auto requests_for = [](const Engine& engine) {
        const TableHandle table = engine.read_table({{"table", bakery}});
        const Json filtered = parse_json(R"({"transform": [{"filter": "datum.loaves > 100"}], "mark": "bar",
            "encoding": {"x": {"field": "shop"}, "y": {"field": "loaves", "type": "quantitative", "scale": {"zero": false}}}})");
        return std::vector<Request>{
            {"recommend", {{"fields", {"shop", "takings"}}, {"k", 2}}, {{"table", table}}},
            {"lint", {{"charts", filtered}, {"soft", 1}}, {{"data", table}}},
            {"rank", {{"charts", {dots("a", 2), dots("b", 3.5)}}}},
            {"schema", Json::object(), {{"table", table}}}};
    };
    const Engine alone;
    const std::vector<Json> expected =
        mapped(requests_for(alone), [&](const Request& request) { return alone.run(request).json; });

    const Engine shared;
    const std::vector<Request> requests = requests_for(shared);
    std::vector<std::jthread> threads;
    for (std::size_t t = 0; t < 6; ++t) {
        threads.emplace_back([&, t] {
            for (std::size_t turn = t; turn < t + (2 * requests.size()); ++turn)
                EXPECT_EQ(shared.run(requests[turn % requests.size()]).json,
                          expected[turn % requests.size()]);
        });
    }
}

TEST(Engine, FreesATableWithItsLastHandle) {
    const Engine engine;
    TableHandle table = engine.read_table({{"table", bakery}});
    const std::weak_ptr<const SharedTable> watched = table;
    EXPECT_EQ(engine.run({"recommend", {{"fields", "loaves"}, {"k", 1}}, {{"table", table}}}).json.size(), 1);
    table.reset();
    EXPECT_TRUE(watched.expired());
}

TEST(Engine, SeesAnEditToADomain) {
    TemporaryFolder folder;
    const Engine engine;
    folder.write("domain.json", R"({"extends": "general"})");
    const Request rank{"rank", {{"charts", dots("v", 2)}, {"domain", folder.path().string()}}};
    for (const std::string name : {"first", "second"}) {
        folder.write("hard.lp", "fault(" + name + ",M) :- entity(mark,_,M).");
        EXPECT_EQ(engine.run(rank).json[0]["faults"], Json::array({name}));
    }
}

TEST(Engine, NamesAnOptionAsItsCallerWritesIt) {
    const auto error = [](const Json& options, Spelling spelling) {
        return error_of(
            [&] { (void)Engine{}.run({.operation = "schema", .options = options, .spelling = spelling}); });
    };
    const Json ambiguous{{"table", {{{"on day", "01/02/2031"}}}}};
    EXPECT_THAT(error(ambiguous, Spelling::keywords),
                HasSubstr(R"(date_order="dmy" for the second, or types={"on day": "string"})"));
    EXPECT_THAT(error(ambiguous, Spelling::command_line),
                HasSubstr("--date-order dmy for the second, or --type 'on day=string'"));
}

TEST(Engine, ChecksARequestAgainstItsDeclaration) {
    const auto error = [](const std::string& operation, const Json& options) {
        return error_of([&] { (void)Engine{}.run({operation, options}); });
    };
    EXPECT_THAT(error("recomend", {}), HasSubstr(R"(did you mean "recommend")"));
    EXPECT_THAT(error("recommend", {}), HasSubstr("`table` is missing"));
    EXPECT_THAT(error("recommend", {{"table", bakery}, {"feilds", "day"}}),
                HasSubstr(R"(did you mean "fields")"));
    EXPECT_THAT(error("recommend", {{"table", bakery}, {"k", 2.5}}),
                HasSubstr("a whole number from 1 to 200"));
    EXPECT_THAT(error("recommend", {{"table", 3}}), HasSubstr("`table`: this cannot be"));
    EXPECT_THAT(error("explain", {{"charts", {"a", "b", "c"}}}), HasSubstr("takes at most 2"));
    EXPECT_THAT(error("learn", {{"corpus", "a"}, {"topics", 3}}),
                HasSubstr(R"(`topics` requires method="paper")"));
    EXPECT_THAT(error("eval", {{"corpus", "a"}, {"splits", "b"}, {"repeats", 2}}),
                HasSubstr("`repeats` excludes `splits`"));
}

TEST(Engine, RefusesAValueOfAnyWrongShapeAsBadInput) {
    const Engine engine;
    for (const Operation& operation : operations()) {
        for (const Option& option : operation.options) {
            Json options{{option.name, parse_json(R"([[{"a": [null]}], 7])")}};
            if (option.type == Option::Type::settings) options[option.name] = {{"a", {"number", {"string"}}}};
            EXPECT_NE(error_of([&] { (void)engine.run({operation.name, options}); }), "no error")
                << operation.name << ' ' << option.name;
        }
    }
}

} // namespace
} // namespace chartlore::test

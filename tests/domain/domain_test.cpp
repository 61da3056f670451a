#include "chart/facts.hpp"
#include "domain/profile.hpp"
#include "helpers/helpers.hpp"

namespace chartlore::test {
namespace {

std::vector<std::string> derived_by(const Domain& domain, const std::string& chart,
                                    const std::string& predicate, const std::string& name) {
    std::vector<std::string> atoms = clingo_atoms(domain.helpers, facts_text(chart_of(chart)), predicate);
    std::erase_if(atoms,
                  [&](const std::string& atom) { return !atom.starts_with(predicate + "(" + name + ","); });
    return atoms;
}

/// A mark with string fields of the given cardinalities on x and y, or a number where that is empty.
std::string plot(const std::string& rows, const std::string& x, const std::string& y,
                 const std::string& more = "") {
    const auto field = [](const std::string& name, const std::string& unique) {
        return R"({"name": ")" + name +
               (unique.empty() ? R"(", "type": "number"})"
                               : R"(", "type": "string", "unique": )" + unique + "}");
    };
    return R"({"number_rows": )" + rows + R"(, "field": [)" + field("a", x) + "," + field("b", y) +
           R"(], "view": [{"mark": [{"__id__": "m", "encoding": [{"__id__": "x", "channel": "x", "field": "a"},
              {"__id__": "y", "channel": "y", "field": "b")" +
           more + "}]}]}]}";
}

TEST(Domain, OneThatExtendsAnotherHasThePriorKnowledgeOfBoth) {
    TemporaryFolder folder;
    const Domain domain = load_domain(
        folder.write("domain.json", R"({"extends": "general", "name": "mine", "ignore": ["mark.tint"]})")
            .string());
    EXPECT_EQ(domain.name, "mine");
    EXPECT_EQ(domain.helpers, load_domain("general").helpers);
    EXPECT_EQ(domain.ignored.size(), load_domain("general").ignored.size() + 1);
}

TEST(General, KnowsCardinalityAndThePatternOfTheAxes) {
    const Domain general = load_domain("general");
    EXPECT_THAT(derived_by(general, plot("9", "4", ""), "measure", "cardinality"),
                ElementsAre("measure(cardinality,x,4)"));
    EXPECT_THAT(derived_by(general, plot("9", "", "", R"(, "binning": 20)"), "measure", "cardinality"),
                ElementsAre("measure(cardinality,y,20)"));
    EXPECT_THAT(derived_by(general, plot("9", "4", ""), "derived", "axes"),
                ElementsAre("derived(axes,m,continuous_by_discrete)"));
    EXPECT_THAT(derived_by(general, plot("9", "", ""), "derived", "axes"),
                ElementsAre("derived(axes,m,both_continuous)"));
}

TEST(General, JudgesOverplottingWithoutWrapping) {
    const auto risk = [](const std::string& chart) {
        return derived_by(load_domain("general"), chart, "derived", "overplotting");
    };
    EXPECT_THAT(risk(plot("13", "3", "4")), ElementsAre("derived(overplotting,m,certain)"));
    EXPECT_THAT(risk(plot("12", "3", "4")), ElementsAre("derived(overplotting,m,none)"));
    EXPECT_THAT(risk(plot("13", "3", "")), ElementsAre("derived(overplotting,m,high)"));
    EXPECT_THAT(risk(plot("13", "3", "", R"(, "aggregate": "mean")")),
                ElementsAre("derived(overplotting,m,none)"));
    EXPECT_THAT(risk(plot("70000", "65536", "65536")),
                ElementsAre("derived(overplotting,m,none)")); // 2³² wraps to 0
    EXPECT_THAT(risk(plot("3000000000", "3", "4")), ElementsAre("derived(overplotting,m,certain)"));
    EXPECT_THAT(risk(plot("9000000000", "65536", "65536")), IsEmpty());
}

TEST(General, LinksToTheNearestScale) {
    const std::string chart = R"({"scale": [{"__id__": "shared", "channel": "x"}], "view": [
        {"scale": [{"__id__": "own", "channel": "x"}], "mark": [{"encoding": [{"__id__": "a", "channel": "x"}]}]},
        {"mark": [{"encoding": [{"__id__": "b", "channel": "x"}]}]}]})";
    EXPECT_THAT(derived_by(load_domain("general"), chart, "linked", "scale"),
                ElementsAre("linked(scale,a,own)", "linked(scale,b,shared)"));
}

TEST(Domain, CompilesConditionsCountsAndRawAsp) {
    const Domain domain = domain_of(R"({
        "conditions": [
            {"name": "faint", "of": "node", "when": {"opacity": {"below": 0.25}, "root.dark": false}},
            {"name": "role", "of": "node", "cases": [
                {"value": "hub", "when": {"node[]": true}}, {"value": "Leaf", "when": {"^node": true}}]}],
        "counts": [{"name": "clear_nodes", "of": "node", "in": "root", "when": {"faint": {"not": true}}}],
        "asp": ["derived(top,E,true) :- entity(node,root,E)."]})");
    const std::string chart =
        R"({"node": [{"__id__": "a", "opacity": 0.2, "node": [{"__id__": "b", "opacity": 0.25}]}, {"__id__": "c"}]})";
    EXPECT_THAT(clingo_atoms(domain.helpers, facts_text(chart_of(chart)), "derived"),
                ElementsAre("derived(faint,a,true)", "derived(role,a,hub)", "derived(role,b,\"Leaf\")",
                            "derived(top,a,true)", "derived(top,c,true)"));
    EXPECT_THAT(derived_by(domain, chart, "measure", "clear_nodes"),
                ElementsAre("measure(clear_nodes,root,1)"));
}

TEST(Domain, NamesThePlaceOfAFault) {
    const auto error = [](const char* json) { return error_of([&] { domain_of(json); }); };
    EXPECT_THAT(error(R"({"entities": {"mark": {"atributes": []}}})"),
                HasSubstr("at /entities/mark: unknown key \"atributes\"; did you mean \"attributes\"?"));
    EXPECT_THAT(error(R"({"links": [{"name": "a"}]})"), HasSubstr("at /links/0: \"to\" is missing"));
    EXPECT_THAT(error(R"({"conditions": [{"name": "a", "of": "b", "when": {"c.d": 1}}]})"),
                HasSubstr("\"c\" is no link"));
    EXPECT_THAT(error(R"({"asp": ["a.", ":- a."]})"),
                HasSubstr("at /asp, line 2: a domain's ASP may only derive facts"));
    EXPECT_THAT(error(R"({"format": 2})"), HasSubstr("format 2 is newer"));
}

TEST(Domain, IsInferredFromTheCharts) {
    EXPECT_EQ(infer_domain(std::array{chart_of(plot("9", "", ""))}), "general");
    EXPECT_EQ(infer_domain(std::array{chart_of(R"({"node": [{"shape": "box"}]})")}), "none");
}

TEST(Profile, LeavesOutNamesAddressesAndReferences) {
    const auto graph = [](const std::string& name, const std::string& shape) {
        return chart_of(R"({"Title": ")" + name + R"(", "data": "https://example.org/)" + name +
                        R"(", "node": [{"__id__": ")" + name + R"(", "fieldName": ")" + name +
                        R"(", "shape": ")" + shape + R"("}], "edge": [{"from": ")" + name + R"("}]})");
    };
    const std::array charts{graph("a", "box"), graph("b", "box"), graph("a", "disc")};
    const std::vector<Profile> profiles = profile_charts(charts, ignoring_names(load_domain("none"), charts));
    EXPECT_EQ(profiles[0].fingerprint, profiles[1].fingerprint);
    EXPECT_NE(profiles[0].fingerprint, profiles[2].fingerprint);
}

} // namespace
} // namespace chartlore::test

#include "helpers/helpers.hpp"
#include "rules/load.hpp"
#include "rules/render.hpp"
#include "rules/save.hpp"
#include "support/files.hpp"
#include "support/sequence.hpp"

namespace chartlore::test {
namespace {

Condition equals(Path path, const std::string& kind, const std::string& property, const std::string& value,
                 bool negated = false) {
    return {std::move(path),
            {chartlore::Test::Form::equals, {.key = key_of(Term::text(kind), property)}, {Term::text(value)}},
            negated};
}

KnowledgeBase small_kb() {
    const Domain domain = load_domain("general");
    KnowledgeBase kb{.helpers = domain.helpers, .domain = domain.json};
    Rule& rule = add_rule(kb, {Term::text("mark"), {equals({}, "mark", "type", "bar")}}, domain);
    rule.weight = -12;
    rule.evidence =
        Evidence{.charts = 5, .votes = {4, 1}, .by_source = {{"a study", {4, 1}}}, .stability = 0.5};
    return kb;
}

void replace_in(const std::filesystem::path& file, const std::string& from, const std::string& to) {
    std::string text = read_file(file);
    write_file(file, text.replace(text.rfind(from), from.size(), to));
}

TEST(Render, GivesANameASentenceAndARule) {
    const Feature feature{
        Term::text("encoding"),
        {equals({}, "encoding", "channel", "color"),
         equals({{Step::Move::root, root_term()}}, "root", "task", "value"),
         equals({{Step::Move::parent, Term::text("mark")}}, "mark", "type", "area"),
         equals({{Step::Move::link, Term::text("field")}}, "field", "interesting", "true", true)}};
    KnowledgeBase kb;
    const Rule rule = add_rule(kb, feature, load_domain("general"));
    EXPECT_EQ(rule.description,
              "Colour does not show a main field, when the chart has areas and the reader compares values.");
    EXPECT_EQ(
        rule.asp,
        "preference(area_color_task_value_not_field_interesting,Encoding) :-\n"
        "    attribute((encoding,channel),Encoding,color),\n"
        "    attribute(task,root,value),\n"
        "    entity(encoding,Mark,Encoding), entity(mark,_,Mark), attribute((mark,type),Mark,area),\n"
        "    #count { 1 : linked(field,Encoding,Field), attribute((field,interesting),Field,true) } = 0.");
    EXPECT_EQ(add_rule(kb, feature, load_domain("general")).name, rule.name + "_v2");
}

TEST(KnowledgeBase, LoadsAsItWasSaved) {
    const TemporaryFolder folder;
    const KnowledgeBase saved = small_kb();
    save_knowledge_base(saved, folder / "deep/kb/");
    const KnowledgeBase loaded = load_knowledge_base(folder / "deep/kb");
    ASSERT_EQ(loaded.rules.size(), 1);
    EXPECT_EQ(loaded.rules[0].description, "The chart has bars.");
    EXPECT_EQ(loaded.rules[0].weight, -12);
    EXPECT_EQ(loaded.rules[0].evidence->by_source.at("a study").pairs_against, 1);
    EXPECT_EQ(loaded.rules[0].feature, saved.rules[0].feature);
    EXPECT_FALSE(RuleFinder{loaded}.needs_clingo());
    EXPECT_EQ(loaded.domain, saved.domain);
}

TEST(KnowledgeBase, TakesAnEditAndKeepsItWhenReplaced) {
    TemporaryFolder folder;
    save_knowledge_base(small_kb(), folder / "kb");
    folder.write("kb/notes/mine.txt", "mine");
    replace_in(folder / "kb/soft.lp", "Mark,bar)", "Mark,line)");
    const KnowledgeBase edited = load_knowledge_base(folder / "kb");
    EXPECT_THAT(
        count_rules(edited, std::array{chart_of(R"({"mark": [{"type": "line"}, {"type": "line"}]})")}),
        ElementsAre(ElementsAre(2)));
    EXPECT_FALSE(edited.rules[0].evidence);
    EXPECT_FALSE(edited.rules[0].feature);
    EXPECT_TRUE(RuleFinder{edited}.needs_clingo());

    const Notices notices;
    save_knowledge_base(small_kb(), folder / "kb", notices.observer);
    save_knowledge_base(small_kb(), folder / "kb", notices.observer);
    EXPECT_THAT(notices.texts, ElementsAre(HasSubstr("kept as soft.lp.edited")));
    EXPECT_THAT(read_file(folder / "kb/soft.lp.edited"), HasSubstr("Mark,line)"));
    EXPECT_EQ(read_file(folder / "kb/soft.lp"), soft_text(small_kb()));
    EXPECT_EQ(read_file(folder / "kb/notes/mine.txt"), "mine");
}

TEST(KnowledgeBase, NeverReplacesAnythingElse) {
    TemporaryFolder folder;
    folder.write("theirs/soft.lp", "a.");
    for (const char* name : {"theirs", "theirs/soft.lp"}) {
        EXPECT_THAT(error_of([&] { save_knowledge_base(small_kb(), folder / name); }),
                    HasSubstr("is no knowledge base that Chartlore wrote"));
    }
    EXPECT_EQ(read_file(folder / "theirs/soft.lp"), "a.");
}

// Chartlore 0.1.0 saved this folder, and gave the chart this cost.
TEST(KnowledgeBase, OfFormat1OpensWholeWithTheSameCosts) {
    const KnowledgeBase old = load_knowledge_base(CHARTLORE_SOURCE "/tests/cases/format-1/kb");
    const TemporaryFolder folder;
    save_knowledge_base(old, folder / "kb");
    for (const KnowledgeBase& kb : {old, load_knowledge_base(folder / "kb")}) {
        EXPECT_THAT(mapped(kb.rules, &Rule::weight), ElementsAre(-182, 97, 95, -91));
        EXPECT_EQ(kb.rules[0].evidence->votes.pairs_for, 254);
        EXPECT_THAT(kb.origin, HasSubstr("channel-rankings.jsonl"));
        const Chart chart = chart_of(read_file(CHARTLORE_SOURCE "/examples/bubble-chart.lp"));
        EXPECT_EQ(cost_of(kb, count_rules(kb, {&chart, 1}).front()), -182);
    }
}

TEST(KnowledgeBase, OfANewerFormatIsRefusedByName) {
    TemporaryFolder folder;
    save_knowledge_base(small_kb(), folder / "kb");
    folder.write("kb/kb.json", R"({"format": 3, "generator": "chartlore 9.0"})");
    EXPECT_THAT(error_of([&] { (void)load_knowledge_base(folder / "kb"); }), HasSubstr("format 3 is newer"));
    EXPECT_THAT(error_of([&] { check_destination(folder / "kb"); }), HasSubstr("format 3 is newer"));
}

TEST(KnowledgeBase, IsAnyFolderOfRulesInDracosStyle) {
    TemporaryFolder folder;
    folder.write("helpers.lp", "% @helper(big) Big ones.\nbig(E) :- attribute((node,size),E,N), N > 5.");
    folder.write(
        "soft.lp",
        "% @soft(big) Big nodes.\npreference(big,E) :- big(E).\npreference(big,E) :- huge(E).\n#show big/1.");
    folder.write("generate.lp", "{ attribute((node,size),E,9) } :- entity(node,_,E).");
    EXPECT_THAT(error_of([&] { (void)load_knowledge_base(folder.path()); }),
                HasSubstr("soft.lp:2: error: the rule big has no weight"));

    folder.write("weights.lp", "#const big_weight = 4.");
    const Notices notices;
    const KnowledgeBase kb = load_knowledge_base(folder.path(), notices.observer);
    EXPECT_THAT(notices.texts, ElementsAre(HasSubstr("nothing defines huge/1")));
    EXPECT_EQ(kb.rules.at(0).description, "Big nodes.");
    EXPECT_EQ(
        cost_of(kb,
                count_rules(kb, std::array{chart_of(R"({"node": [{"size": 6}, {"size": 7}, {"size": 1}]})")})
                    .at(0)),
        8);
}

} // namespace
} // namespace chartlore::test

#include "asp/derive.hpp"
#include "asp/fact_reader.hpp"
#include "asp/program.hpp"
#include "chart/facts.hpp"
#include "helpers/helpers.hpp"
#include "support/sequence.hpp"

namespace chartlore::test {
namespace {

std::vector<std::string> facts_in(const std::string& text) {
    std::vector<Fact> facts;
    asp::FactReader{}.read(text, facts);
    return mapped(facts, fact_text);
}

TEST(FactReader, ReadsFactsAsPeopleTypeThem) {
    EXPECT_THAT(
        facts_in(
            "% A note.\r\nentity( mark , root , m ) . %* a.\nb *% attribute((scale,zero),s).\nattribute(n,root,-3)"),
        ElementsAre("entity(mark,root,m).", "attribute((scale,zero),s,true).", "attribute(n,root,-3)."));
}

TEST(FactReader, SkipsTheCommentsThatClingoSkips) {
    for (const std::string comment : {"%* a %* b *% attribute(no,root,1). *%",
                                      "%* 50% *% attribute(no,root,1).\n*%", "#! attribute(no,root,1).\n"}) {
        const std::string text = comment + " attribute(n,root,2).";
        EXPECT_THAT(clingo_answers(text), ElementsAre(ElementsAre("attribute(n,root,2)")));
        EXPECT_THAT(facts_in(text), ElementsAre("attribute(n,root,2)."));
    }
}

TEST(FactReader, TakesStringsAsText) {
    const std::string fact = R"x(attribute(title,root,"50% of #include \"a.lp\". :- 1..2 (größe").)x";
    EXPECT_THAT(facts_in(fact), ElementsAre(fact));
}

TEST(FactReader, RefusesAllThatIsNotData) {
    const std::map<std::string, std::string> refusals{
        {"entity(a,root,b) :- c.", "is a rule"},
        {":- attribute((scale,zero),s).", "is a rule"},
        {"{ entity(a,root,b) }.", "is a rule"},
        {"#include \"other.lp\".", "is a directive"},
        {"#show a/1.", "is a directive"},
        {"#script (python) import os #end.", "is a script"},
        {"entity(a,root,1..999999999).", "holds an interval"},
        {"entity(a,root,(b;c)).", "holds a pool"},
        {"attribute(n,root,1\\0).", "holds an operator"},
        {"attribute(n,root,@f()).", "holds an operator"},
        {"attribute(n,root,dark-blue).", "holds an operator"},
        {"attribute(n,root,2.5).", "holds a decimal"},
        {"attribute(n,root,3000000000).", "would read as another"},
        {"attribute(n,root,Price).", "not a well-formed fact"},
        {"entity(a,root,b) entity(a,root,c).", "not a well-formed fact"},
        {"preference(cheap,1).", "not a chart fact"},
        {"42.", "not a chart fact"},
        {"attribute(n,root," + std::string(99, '(') + "1" + std::string(100, ')'), "nested more than"},
    };
    for (const auto& [text, cause] : refusals)
        EXPECT_THAT(error_of([&] { facts_in(text); }), HasSubstr(cause)) << text;
}

TEST(Program, TellsRulesFromHelpersAndWeights) {
    const asp::Program program =
        asp::parse_program("% größe\nh(\"é\"). preference(a,E) :-\n  h(E).\n#const a_weight = -3.\n:- h(1).");
    EXPECT_THAT(mapped(program.statements, &asp::Statement::text),
                ElementsAre("h(\"é\").", "preference(a,E) :-\n  h(E).", "#const a_weight = -3."));
    EXPECT_THAT(mapped(program.statements, &asp::Statement::name), ElementsAre("", "a", "a_weight"));
    EXPECT_EQ(program.statements[2].value, -3);
    EXPECT_EQ(program.first_left_out, 5);
    EXPECT_EQ(asp::parse_program("#const a = 4294967297.").statements[0].value, std::nullopt);
}

TEST(Program, RunsNoCodeAndOpensNoFile) {
    TemporaryFolder folder;
    const std::string include = "#include \"" + folder.write("other.lp", "a.").string() + "\".";
    const auto error = [](const std::string& text) {
        return error_of([&] { (void)asp::parse_program(text); });
    };
    EXPECT_THAT(error("a.\n" + include), HasSubstr("line 2: error: #include is refused"));
    EXPECT_THAT(error("#script (python)\nimport os\n#end."), HasSubstr("#script is refused"));
    EXPECT_THAT(error("a.\nb(X) :- a."), HasSubstr("line 2: error: clingo says: unsafe variables"));
    EXPECT_EQ(error("% #include\na(\"#include\")."), "no error");
}

TEST(Derive, KeepsTheChartsOfABatchApart) {
    const std::string program =
        "#const few = 2. plain. -odd(E;root) :- entity(mark,_,E).\n"
        "out(N) :- plain, N = #count { E : -odd(E) }, N > few.\n"
        "out(none) :- not attribute(task,root,_). out(V) :- attribute((mark,type),_,V).\n";
    Random random{2};
    const std::vector<Chart> charts = mapped(indices(300), [&](std::size_t) { return random_chart(random); });
    std::vector<std::vector<std::string>> derived(charts.size());
    asp::Deriver{program + ":- plain. #show plain/0.", {{"out", 1}}}.derive(
        charts, [&](std::size_t c, std::span<const asp::Atom> atoms) {
            derived[c] = mapped(
                atoms, [](const asp::Atom& atom) { return Term::function("out", atom.arguments).asp(); });
            std::ranges::sort(derived[c]);
        });
    for (std::size_t c = 0; c < charts.size(); ++c)
        ASSERT_EQ(derived[c], clingo_atoms(program, facts_text(charts[c]), "out"));
}

TEST(Derive, RefusesRulesThatLeaveTheAnswerOpen) {
    const auto run = [] {
        asp::Deriver{"{ out(1) }.", {{"out", 1}}}.derive(std::array{Chart{}}, [](auto, auto) {});
    };
    EXPECT_THAT(error_of(run), HasSubstr("more than one answer"));
}

} // namespace
} // namespace chartlore::test

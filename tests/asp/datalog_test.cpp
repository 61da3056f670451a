#include "asp/datalog/evaluate.hpp"
#include "asp/derive.hpp"
#include "chart/facts.hpp"
#include "helpers/helpers.hpp"
#include "support/embedded.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore::test {
namespace {

/// As clingo prints them. None if the program or the chart is left to clingo.
std::optional<std::vector<std::string>> native_atoms(const std::string& text, const Chart& chart,
                                                     const asp::Predicate& wanted) {
    const auto program = asp::datalog::compile(text, {wanted});
    const auto atoms = program ? asp::datalog::evaluate(*program, chart) : std::nullopt;
    if (!atoms) return std::nullopt;
    std::vector<std::string> texts = mapped(*atoms, [&](const asp::Atom& atom) {
        return fmt::format("{}({})", wanted.name, fmt::join(mapped(atom.arguments, &Term::asp), ","));
    });
    std::ranges::sort(texts);
    return texts;
}

/// A value of every type, and numbers that clingo holds in three parts.
Chart assorted_chart() {
    return chart_of(R"x(entity(k,root,a). entity(k,a,b). entity(j,a,3). attribute(v,a,-7). attribute(v,a,2).
        attribute(v,b,3). attribute(v,b,"Z"). attribute(v,b,"a b"). attribute(v,b,"é"). attribute(v,3,zed).
        attribute(v,3,b). attribute(v,3,()). attribute(v,3,(1,b)). attribute(v,3,(1,2,0)). attribute(v,3,g(1)).
        attribute(v,3,f(2,1)). attribute(v,3,f(b)). attribute(v,root,real(0,2,500000000)).
        attribute(v,root,real(-3,0,0)). attribute(n,a,-7). attribute(n,a,2). attribute(n,b,3).)x");
}

TEST(Datalog, AgreesWithClingoOnEachPartOfItsLanguage) {
    for (const std::string rules : {
             "out(X,Y) :- attribute(v,_,X), attribute(v,_,Y), X < Y.",
             "out(X,Y) :- attribute(v,_,X), attribute(v,_,Y), (X,1) >= (Y,2), not X = 3.",
             "out(X,1) :- attribute(v,_,X), #inf < X < #sup, X > (1,X).",
             "out(X/Y,X\\Y) :- attribute(n,_,X), attribute(n,_,Y).",
             "out(-X,X*2-1) :- attribute(n,_,X), not attribute(n,_,X+1).",
             "out(U,F) :- attribute(v,_,real(_,U,F)).",
             "out(X,Y) :- attribute(v,_,V), (X,Y) = V.",
             "out(f(E),(K,)) :- entity(K,_,E), not attribute(v,E,f(_)).",
             "out(E,(x;y)) :- attribute((v;n),E,(2;3)), not entity((j;k),E,_).",
             "out(E,N) :- entity(_,_,E), N = #count { V : attribute((v;n),E,V) ; 1,2 : entity(_,E,_) }.",
             "out(E,1) :- entity(_,_,E), 2 <= #count { V : attribute(v,E,V) } < 5.",
             "out(E,X) :- attribute(v,E,X), X <= Y : attribute(v,E,Y).",
             "out(E,1) :- entity(_,_,E), not attribute(n,E,V) : attribute(v,E,V), V > 2.",
             "out(E,1) :- entity(_,_,E), #false : entity(_,E,_).",
             "out(E,1) :- entity(_,_,E), attribute(n,E,(2;3)) : entity(k,_,E).",
             "out(P,E) :- entity(_,P,E). out(P,E) :- out(P,M), out(M,E).",
             "out(a,E) :- entity(k,_,E). out(b,E) :- entity(_,_,E), not out(a,E).",
             "flag :- entity(j,_,_). out(X,X) :- flag, attribute(v,X,X), #true.",
         }) {
        EXPECT_EQ(native_atoms(rules, assorted_chart(), {"out", 2}),
                  clingo_atoms(rules, facts_text(assorted_chart()), "out"))
            << rules;
    }
}

TEST(Datalog, LeavesTheRestToClingo) {
    for (const std::string rules : {
             "out(1..3,1).",
             "#const c = 2. out(c,1).",
             "out(S,1) :- S = #sum { V : attribute(n,_,V) }.",
             "out(X,1) :- attribute(n,_,X+1).",
             "out(X*2000000000,1) :- attribute(n,b,X).",
             "out(real(0,X,1),1) :- attribute(n,b,X).",
             "out(1,1) :- not other. other :- not out(1,1), entity(absent,_,_).",
         }) {
        const Chart chart = assorted_chart();
        EXPECT_EQ(native_atoms(rules, chart, {"out", 2}), std::nullopt) << rules;
        EXPECT_EQ(asp::Deriver(rules, {{"out", 2}}).derive(chart).size(),
                  clingo_atoms(rules, facts_text(chart), "out").size())
            << rules;
    }
    EXPECT_EQ(native_atoms("out(0,0). out(N+1,0) :- out(N,0).", {}, {"out", 2}), std::nullopt);
    EXPECT_EQ(native_atoms("out(0,0). out(f(N,N),0) :- out(N,0).", {}, {"out", 2}), std::nullopt);
    EXPECT_EQ(native_atoms("out(X+1,1) :- attribute(v,b,X).", assorted_chart(), {"out", 2}), std::nullopt);
}

/// Four predicates, each of which reads itself, and the earlier ones in any way.
std::string random_program(Random& random) {
    const auto pick = [&](const std::vector<std::string>& options) {
        return options[random.below(options.size())];
    };
    std::string text = "p0(E,V) :- attribute(v,E,V). p0(P,E) :- entity(_,P,E).\n";
    for (std::size_t level = 1; level <= 3; ++level) {
        const auto atom = [&](std::size_t levels, const std::vector<std::string>& terms) {
            const std::size_t predicate = random.below(levels);
            const std::string first = pick(terms);
            return fmt::format("p{}({},{})", predicate, first, pick(terms));
        };
        for (int rule = 0; rule < 3; ++rule) {
            const std::string sign = pick({"<", "<=", "=", "!=", ">", ">="});
            const std::vector<std::string> literals{
                atom(level + 1, {"X", "Y", "Z", "_", "a", "(b;3)"}),
                "not " + atom(level, {"X", "Y", "_", "f(_)", "3"}),
                fmt::format("X {} {}", sign, pick({"Y", "2", "b", "\"a\"", "(1,Y)"})),
                fmt::format("#count {{ W : {}, p0(_,W) }} {} 2", atom(level, {"X", "W", "_"}), sign),
                fmt::format("W {} Y : p0(X,W), not {}", sign, atom(level, {"W", "Y", "_"}))};
            const std::string head = pick({"X,Y", "Y,X", "X,X", "a,Y"});
            text += fmt::format("p{}({}) :- p{}(X,Y); ", level, head, random.below(level + 1));
            text += pick(literals) + "; ";
            text += pick(literals) + ".\n";
        }
    }
    return text +
           "#defined p1/2. #defined p2/2. #defined p3/2.\nout(1,X,Y) :- p1(X,Y). out(2,X,Y) :- p2(X,Y). out(3,X,Y) :- p3(X,Y).";
}

TEST(Datalog, AgreesWithClingoOnRandomPrograms) {
    Random random{1};
    const Chart chart = assorted_chart();
    std::size_t derived = 0;
    for (int round = 0; round < 300; ++round) {
        const std::string rules = random_program(random);
        const std::vector<std::string> expected = clingo_atoms(rules, facts_text(chart), "out");
        ASSERT_EQ(native_atoms(rules, chart, {"out", 3}), expected) << rules;
        derived += expected.size();
    }
    EXPECT_GT(derived, 1000);
}

TEST(Datalog, RunsTheBuiltInRulesAsClingoDoes) {
    Random random{2};
    const auto file = [](const char* path) { return std::string{embedded_files().at(path)}; };
    for (const auto& [rules, wanted] :
         {std::pair{file("knowledge/general/soft.lp"), asp::Predicate{"preference", 2}},
          {file("domains/general/hard.lp"), {"fault", 2}},
          {load_domain("general").helpers, {"derived", 3}},
          {load_domain("general").helpers, {"measure", 3}}}) {
        for (int round = 0; round < 15; ++round) {
            const Chart chart = random_chart(random);
            ASSERT_EQ(native_atoms(rules, chart, wanted), clingo_atoms(rules, facts_text(chart), wanted.name))
                << facts_text(chart);
        }
    }
}

} // namespace
} // namespace chartlore::test

#include "chart/facts.hpp"
#include "helpers/helpers.hpp"

#include <thread>

namespace chartlore::test {
namespace {

/// Only a process's first terms are permanent. With those used up, every test runs on terms that are freed,
/// and the sanitizers see any that is used too late.
const bool are_permanent_terms_used_up = [] {
    for (int n = 0; n < 10'000; ++n) (void)Term::text("filler" + std::to_string(n));
    return true;
}();

TEST(Term, IsTheSameOnAllThreadsWhileItComesAndGoes) {
    ASSERT_TRUE(are_permanent_terms_used_up);
    std::vector<std::jthread> threads;
    for (int t = 0; t < 4; ++t) {
        threads.emplace_back([] {
            for (int round = 0; round < 2000; ++round) {
                const Term part = Term::number(round % 7 + 0.5);
                const Term whole = Term::tuple({part, Term::text("passing")});
                ASSERT_EQ(whole.parts().front(), Term::number(round % 7 + 0.5));
            }
        });
    }
}

TEST(Term, QuotesAllTextThatIsNotAConstant) {
    EXPECT_EQ(Term::text("price").asp(), "price");
    EXPECT_EQ(Term::text("Price").asp(), "\"Price\"");
    EXPECT_EQ(Term::text("not").asp(), "\"not\"");
    EXPECT_EQ(Term::text("2020").asp(), "\"2020\"");
    EXPECT_EQ(Term::text("a\"). b(\\\n").asp(), R"("a\"). b(\\\n")");
}

TEST(Term, HoldsNumbersThatClingoCannot) {
    EXPECT_EQ(Term::number(-7).asp(), "-7");
    EXPECT_EQ(Term::number(2147483647).asp(), "2147483647");
    EXPECT_EQ(Term::number(2147483648.0).asp(), "real(2,147483648,0)");
    EXPECT_EQ(Term::number(-2.5).asp(), "real(0,-2,-500000000)");
    EXPECT_EQ(Term::number(1e-30).asp(), "real(0,0,1)");
    EXPECT_EQ(Term::number(0.02).label(), "0.02");
    EXPECT_EQ(Term::number(3e9).label(), "3000000000");
    EXPECT_LT(Term::number(9), Term::number(10));
}

TEST(Chart, SurvivesARoundTripThroughShuffledFacts) {
    Random random{1};
    for (int i = 0; i < 100; ++i) {
        const Chart chart = i % 2 == 0 ? random_chart(random) : random_tree(random);
        std::vector<Fact> facts = facts_of(chart);
        facts.push_back(facts.back());
        random.shuffle(facts);
        std::string text;
        for (const Fact& fact : facts) text += fact_text(fact);
        ASSERT_EQ(chart_of(text), chart) << text;
    }
}

TEST(Chart, MustBeOneTreeUnderTheRoot) {
    const auto error = [](const char* facts) { return error_of([&] { chart_of(facts); }); };
    EXPECT_THAT(error("entity(mark,v,m)."), HasSubstr("refers to v, which is no entity"));
    EXPECT_THAT(error("attribute((mark,type),m,bar)."), HasSubstr("refers to m"));
    EXPECT_THAT(error("entity(a,y,x). entity(a,x,y)."), HasSubstr("no entity under root"));
    EXPECT_THAT(error("entity(a,root,x). entity(b,root,x)."), HasSubstr("reuses the id x"));
    EXPECT_THAT(error("entity(a,root,root)."), HasSubstr("reuses the id root"));
}

} // namespace
} // namespace chartlore::test

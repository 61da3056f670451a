#include "chart/facts.hpp"
#include "helpers/helpers.hpp"

namespace chartlore::test {
namespace {

TEST(Nested, BecomesEntitiesAndAttributes) {
    EXPECT_EQ(facts_text(chart_of(R"({"task": "value", "mark": [
                  {"__id__": "m", "type": "Bar", "zero": true, "log": false, "gap": null, "dash": [2, 0.5], "font": {"size": 9}}]})")),
              "attribute(task,root,value).\n"
              "entity(mark,root,m).\n"
              "attribute((mark,dash),m,real(0,0,500000000)).\n"
              "attribute((mark,dash),m,2).\n"
              "attribute((mark,font,size),m,9).\n"
              "attribute((mark,type),m,\"Bar\").\n"
              "attribute((mark,zero),m,true).\n");
}

TEST(ChartReader, CorrectsDracosSpellingOfUnique) {
    EXPECT_EQ(chart_of("entity(field,root,f). attribute((field,unqiue),f,3)."),
              chart_of("entity(field,root,f). attribute((field,unique),f,3)."));
}

TEST(ChartReader, DoesNotMistakeVegaLiteForATree) {
    EXPECT_THAT(facts_text(chart_of(R"({"mark": "bar", "encoding": {"x": {"field": "a"}}})")),
                HasSubstr("attribute((encoding,channel),encoding1,x)."));
}

} // namespace
} // namespace chartlore::test

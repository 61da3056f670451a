#include "domain/compile.hpp"
#include "helpers/helpers.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

// Rules of every shape are planted in noise-free pairs, and must be found again.
namespace chartlore::test {
namespace {

constexpr const char* definition = R"({
  "entities": {
    "root": {"attributes": ["task"]},
    "group": {"attributes": ["layout", "framed"]},
    "node": {"attributes": ["style", "shape", "color", "glow", "size", "badge"]},
    "port": {"tag": "side", "attributes": ["open"]},
    "style": {"subject": false, "attributes": ["key", "line"]}
  },
  "ignore": ["node.style", "style.key"],
  "links": [{"name": "style", "from": "node", "by": "style", "to": "style", "match": "key"}],
  "conditions": [{"name": "warm", "of": "node", "when": {"color": ["red", "pink"]}}],
  "counts": [{"name": "open_ports", "of": "port", "in": "node", "when": {"open": true}}]
})";

Chart random_diagram(Random& random) {
    const auto any_of = [&](const std::vector<Json>& values) { return values[random.below(values.size())]; };
    const auto flag = [&] { return random.below(2) == 0; };
    Json chart{{"task", any_of({"find", "trace"})}};
    for (const char* key : {"first", "second"})
        chart["style"].push_back({{"key", key}, {"line", any_of({"solid", "dashed"})}});
    Json group{{"layout", any_of({"ring", "grid", "tree"})}, {"framed", flag()}};
    for (std::size_t n = 1 + random.below(3); n > 0; --n) {
        Json node{{"shape", any_of({"box", "disc", "star"})},
                  {"color", any_of({"red", "pink", "blue", "teal"})},
                  {"glow", flag()},
                  {"size", 10 * (1 + random.below(6))},
                  {"style", any_of({"first", "second"})},
                  {"badge", any_of({nullptr, nullptr, "tick", "cross"})}};
        for (const char* side : {"left", "right"}) {
            if (flag()) node["port"].push_back({{"side", side}, {"open", flag()}});
        }
        group["node"].push_back(node);
    }
    chart["group"] = Json::array({group});
    return chart_of(chart.dump());
}

/// A feature, as a team would write it in a domain.
Feature feature_of(const std::string& kind, const std::string& when) {
    Json json = parse_json(definition);
    json["rules"] = Json::array({{{"name", "planted"},
                                  {"says", "Planted."},
                                  {"of", kind},
                                  {"when", parse_json("{" + when + "}")},
                                  {"weight", 1}}});
    const WrittenRule rule = compile_domain(json).rules.at(0);
    return {rule.subject, rule.conditions};
}

std::vector<Feature> every_shape() {
    std::vector<Feature> shapes = mapped(
        std::vector<std::string>{
            R"("shape": "box")",
            R"("glow": true)",
            R"("shape": "star", "glow": false)",
            R"("shape": "disc", "color": "blue")",
            R"("color": "teal", "shape": {"not": "disc"})",
            R"("glow": false, "shape": {"not": "box"})",
            R"("size": {"min": 50})",
            R"("size": {"below": 30}, "color": "pink")",
            R"("size": {"min": 30, "below": 50})",
            R"("badge": {"present": true})",
            R"("badge": {"present": false}, "shape": "disc")",
            R"("warm": true, "glow": true)",
            R"("open_ports": {"min": 2})",
            R"("style.line": "dashed")",
            R"("shape": "star", "style.line": {"not": "dashed"})",
            R"("color": "blue", "^group.layout": "ring")",
            R"("shape": "box", "^group.framed": false)",
            R"("glow": true, "root.task": "trace")",
            R"("port[left]": true, "shape": "disc")",
            R"("port[]": false)",
            R"("port[right].open": true, "glow": true)",
            R"("port[].open": {"not": true}, "color": "red")",
            R"("shape": "star", "glow": true, "root.task": "find")",
            R"("warm": true, "size": {"min": 30}, "glow": false, "^group.framed": true)",
            R"("size": {"min": 40})",
        },
        [](const std::string& when) { return feature_of("node", when); });
    shapes.back().conditions.front().test.steps = {Term::number(50), Term::number(60)};
    shapes.push_back(feature_of("group", R"("node[].shape": "star", "layout": "grid")"));
    shapes.push_back(feature_of("group", R"("node[].color": {"not": "blue"})"));
    shapes.push_back(feature_of("port", R"("open": true, "^node.shape": "box")"));
    shapes.push_back(feature_of("root", R"("task": "find", "group[].layout": "tree")"));
    shapes.push_back(feature_of("group", R"("framed": true)"));
    shapes.back().conditions.push_back(
        {{},
         {chartlore::Test::Form::within,
          {Property::Origin::measured, Term::function("count", {Term::text("node")})},
          {},
          Term::number(3)}});
    return shapes;
}

void expect_recovered(std::span<const Feature> planted, Random& random) {
    const Domain domain = domain_of(definition);
    const Profiler profiler{domain};
    std::vector<double> weights{1, 1.45, 2.2, 2.9};
    random.shuffle(weights);
    for (double& weight : weights) weight *= random.below(2) == 0 ? 1 : -1;
    const auto cost = [&](const Chart& chart) {
        const Profile profile = profiler.profiles_of({&chart, 1}).front();
        double sum = 0;
        for (std::size_t r = 0; r < planted.size(); ++r) sum += weights[r] * count_in(profile, planted[r]);
        return std::round(100 * sum);
    };
    const std::size_t learned_from = 200 * planted.size();
    const Corpus corpus = corpus_by_cost(learned_from * 4 / 3, [&] { return random_diagram(random); }, cost);
    const Dataset dataset = prepare(corpus, domain);
    const std::vector<std::size_t> pairs = indices(corpus.pairs.size());
    const Model model = train(dataset, std::span{pairs}.first(learned_from), {});

    const auto sentence = [&](const Feature& feature) { return sentence_of(feature, domain); };
    SCOPED_TRACE(fmt::format("planted:\n{}\nlearned:\n{}", fmt::join(mapped(planted, sentence), "\n"),
                             fmt::join(mapped(mapped(model.rules, &WeightedRule::feature), sentence), "\n")));
    // Several rules can often be traded for a few more that have the same sum.
    EXPECT_GE(accuracy_of(model, dataset, std::span{pairs}.subspan(learned_from)),
              planted.size() == 1 ? 1 : 0.97);
    EXPECT_LE(model.rules.size(), planted.size() == 1 ? 1 : 2 * planted.size());
}

TEST(Planted, ARuleOfAnyShapeIsRecoveredExactly) {
    Random random{30};
    for (const Feature& shape : every_shape()) expect_recovered({&shape, 1}, random);
}

TEST(Planted, RulesOfEveryShapeAreRecoveredFourAtATime) {
    Random random{30};
    std::vector<Feature> shapes = every_shape();
    random.shuffle(shapes);
    for (std::size_t first = 0; first < shapes.size(); first += 4)
        expect_recovered(std::span{shapes}.subspan(std::min(first, shapes.size() - 4), 4), random);
}

} // namespace
} // namespace chartlore::test

// Every reader, fed with mutations of sound input, must read it or throw InputError. CHARTLORE_FUZZ is the
// number of rounds for each, and CHARTLORE_FUZZ_SEED starts another series.

#include "columnar/ipc.hpp"
#include "corpus/read.hpp"
#include "domain/compile.hpp"
#include "domain/edit.hpp"
#include "formats/reader/chart_reader.hpp"
#include "formats/reader/layout_reader.hpp"
#include "helpers/helpers.hpp"
#include "layout/model/model_file.hpp"
#include "layout/results.hpp"
#include "report/pictures.hpp"
#include "rules/load.hpp"
#include "rules/manifest.hpp"
#include "support/embedded.hpp"
#include "support/files.hpp"
#include "support/json_source.hpp"
#include "support/sequence.hpp"
#include "table/bytes.hpp"
#include "table/read.hpp"
#include "table/statistics.hpp"

namespace chartlore::test {
namespace {

const std::filesystem::path project = CHARTLORE_SOURCE;

std::size_t setting(const char* name, std::size_t otherwise) {
    const char* value = std::getenv(name);
    return value == nullptr ? otherwise : std::stoul(value);
}

void list_parts(Json& json, std::vector<Json*>& parts, std::vector<std::string>& keys) {
    parts.push_back(&json);
    if (!json.is_structured()) return;
    for (auto&& [key, part] : json.items()) {
        if (json.is_object()) keys.push_back(key);
        list_parts(part, parts, keys);
    }
}

/// Replaces, removes, copies or adds a few values.
Json mutated(Json json, Random& random) {
    static const Json oddities = Json::parse(
        R"([null, true, false, 0, -1, 0.5, 1e300, -1e300, 4294967296, "", "~/", "{x}", "\u0000", "a.b[0]", [], {}, [[]], [null], [{}], {"": 0}])");
    for (std::size_t changes = 1 + random.below(3); changes > 0; --changes) {
        std::vector<Json*> parts;
        std::vector<std::string> keys{""};
        list_parts(json, parts, keys);
        Json& part = *parts[random.below(parts.size())];
        const Json other = random.below(2) == 0 ? oddities[random.below(oddities.size())]
                                                : *parts[random.below(parts.size())];
        const std::size_t kind = random.below(4);
        if (kind == 0 && part.is_structured() && !part.empty()) {
            part.erase(std::next(part.begin(), static_cast<std::ptrdiff_t>(random.below(part.size()))));
        } else {
            (kind == 1 && part.is_object() ? part[keys[random.below(keys.size())]] : part) = other;
        }
    }
    return json;
}

std::string mutated(std::string text, Random& random) {
    static const std::vector<std::string> oddities{"\"",
                                                   ",",
                                                   ";",
                                                   "\t",
                                                   "\r",
                                                   "\n",
                                                   "(",
                                                   ")",
                                                   ".",
                                                   "%*",
                                                   "\\",
                                                   "-",
                                                   "\xFF",
                                                   "\xC3",
                                                   "é",
                                                   "1e999",
                                                   "99999999999999999999",
                                                   "0000-00-00",
                                                   "31/02/31",
                                                   " 25:61",
                                                   "$",
                                                   "#"};
    for (std::size_t changes = 1 + random.below(4); changes > 0 && !text.empty(); --changes) {
        const std::string other = random.below(2) == 0
                                      ? oddities[random.below(oddities.size())]
                                      : text.substr(random.below(text.size()), random.below(30));
        text.replace(random.below(text.size()), random.below(2) * random.below(12), other);
    }
    return text;
}

template <class Input>
void fuzz(const std::vector<Input>& sound, const std::function<void(const Input&)>& read) {
    for (const Input& input : sound) ASSERT_EQ(error_of([&] { read(input); }), "no error");
    Random random{setting("CHARTLORE_FUZZ_SEED", 0)};
    std::set<std::string> failures;
    for (std::size_t round = setting("CHARTLORE_FUZZ", 100); round > 0; --round) {
        const Input input = mutated(sound[random.below(sound.size())], random);
        try {
            error_of([&] { read(input); });
        } catch (const std::exception& error) {
            if (failures.insert(error.what()).second) ADD_FAILURE() << error.what() << '\n' << input;
        }
    }
}

std::vector<Json> samples(const std::string& name) {
    return mapped(read_json_lines(project / "tests/fuzz" / name),
                  [](const auto& line) { return line.first; });
}

void read_and_draw(const Json& chart) {
    const Document document = ChartReader{}.open(chart, project / "examples", "");
    report::Pictures pictures;
    pictures.add(document.reading.chart, document.drawing);
    (void)pictures.json();
}

TEST(Fuzz, VegaLite) { fuzz<Json>(samples("vega-lite.jsonl"), read_and_draw); }

TEST(Fuzz, DrawnVegaLite) {
    fuzz<Json>(samples("vega-lite.jsonl"), [](const Json& chart) {
        Document document = ChartReader{{}, {.allowed = {{project}, {}}, .draws = true}}.open(
            chart, project / "examples", "");
        document.see();
        if (document.renderer && !document.reading.fails_to_draw && document.reading.not_judged.empty())
            (void)document.renderer->picture(document.outline, draw::Picture::Kind::png, 0.2, {});
    });
}

TEST(Fuzz, Gosling) {
    std::vector<Json> specs = samples("gosling.jsonl");
    for (const char* name : {"circos-to-reads", "two-matrices"})
        specs.push_back(read_json(project / "recipes/genomics" / (name + std::string{".gos.json"})));
    fuzz<Json>(specs, [](const Json& spec) {
        read_and_draw(spec);
        (void)LayoutReader{}.read(spec);
    });
}

TEST(Fuzz, Layouts) {
    const layout::Model model = layout::load_model("dashboards");
    fuzz<Json>(samples("layouts.jsonl"), [&](const Json& json) {
        const auto [read, format, spec] = LayoutReader{}.read(json);
        (void)layout::check(read, model);
        if (read.grid) (void)format->rearranged(spec, read.views, read.views);
    });
}

TEST(Fuzz, LayoutModels) {
    TemporaryFolder folder;
    const std::vector<layout::Layout> layouts =
        mapped(LayoutReader{}.open(project / "examples/layouts/samples.jsonl"), &LayoutDocument::layout);
    layout::save_model(layout::fit(layout::observe({layouts.begin(), layouts.begin() + 3}, {}), 1),
                       folder / "model.json");
    fuzz<Json>({read_json(folder / "model.json")}, [&](const Json& json) {
        const layout::Model model = layout::load_model(folder.write("model.json", json.dump()).string());
        (void)layout::check(layouts.front(), model);
        (void)layout::belief_json(model, {});
    });
}

TEST(Fuzz, Corpora) {
    fuzz<Json>(samples("pairs.jsonl"), [](const Json& pair) { (void)corpus_of(Json::array({pair})); });
}

TEST(Fuzz, Facts) {
    fuzz<std::string>({read_file(project / "examples/bubble-chart.lp")}, [](const std::string& text) {
        std::vector<Fact> facts;
        asp::FactReader{}.read(text, facts);
        report::Pictures{}.add(chart_from_facts(facts), {});
    });
}

TEST(Fuzz, Tables) {
    fuzz<std::string>(
        {"day,shop,year,loaves\n2031-03-03,Harbour,2031,\"1,200.5\"\n2031-03-04T10:00,Market,2032,NA\nTotal,,,1200.5\n",
         "Sales\n\nday;\"a;b\";price;ok\n31.01.2031 10:00;\"x\ny\";1.234,5 €;yes\n01.02.2031 11:30;z;-7,25 €;no\n"},
        [](const std::string& text) { (void)schema_json(table_of_text(text)); });
    fuzz<Json>(
        {Json::parse(
             R"([{"a": 1, "b": {"c": "2031-01-02T03:04:05Z"}, "d": true}, {"a": null, "b": {"c": "2031-02-03"}, "e": [1]}])"),
         Json::parse(R"({"a": {"0": "0-4", "1": "$5k+"}, "time": {"0": 1930000000, "1": "2031 Q1"}})"),
         Json::parse(
             R"({"columns": ["a", "date"], "index": [0, 1], "data": [["1.10", 20310101], ["v2", 20310102]]})"),
         Json::parse(
             R"({"schema": {"fields": [{"name": "a", "tz": "+01:00", "ordered": true, "constraints": {"enum": ["x"]}}]},
                         "data": [{"a": "x", "b": "2031-W05"}]})")},
        [](const Json& rows) { (void)schema_json(table_of_rows(rows)); });
}

TEST(Fuzz, ArrowFiles) {
    Random random{setting("CHARTLORE_FUZZ_SEED", 0)};
    for (const char* name : {"table.arrow", "table.arrows"}) {
        const std::string sound = read_bytes(project / "tests/fuzz" / name).data;
        ASSERT_EQ(table_of_frame(columnar::read_ipc(sound)).columns.size(), 9);
        // Its parts find one another by offsets, so bytes are changed in place.
        for (std::size_t round = 10 * setting("CHARTLORE_FUZZ", 100); round > 0; --round) {
            std::string bytes = sound;
            bytes[random.below(bytes.size())] =
                static_cast<char>(random.below(2) == 0 ? random.below(256) : random.below(8));
            EXPECT_NO_THROW(error_of([&] { (void)schema_json(table_of_frame(columnar::read_ipc(bytes))); }))
                << round;
        }
    }
}

TEST(Fuzz, AnEditedSpecKeepsItsCommentsAndReadsBackTheSame) {
    const std::string source = R"(// one
{ "a": [1, /* two */ {"b": 12345678901234567890123}, // three
        [] ],
  // four
  "c" /* five */ : {"d": "// no comment", "e": {"f": null} /* six */, "g": 1.50 // seven
  }, "h": {/* eight */} }
// nine)";
    Random random{setting("CHARTLORE_FUZZ_SEED", 0)};
    for (std::size_t round = 10 * setting("CHARTLORE_FUZZ", 100); round > 0; --round) {
        const Json edited = mutated(parse_json(source), random);
        const std::string text = rewritten_json(source, edited);
        ASSERT_EQ(parse_json(text), edited) << text;
        for (const char* word : {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"})
            ASSERT_THAT(text, HasSubstr(word));
        ASSERT_THAT(text, Not(HasSubstr("e+22")));
    }
}

TEST(Fuzz, DomainsAndEdits) {
    fuzz<Json>({parse_json(embedded_files().at("domains/general/domain.json"))},
               [](const Json& json) { (void)compile_domain(json); });
    const Json spec = read_json(project / "recipes/genomics/lollipop.gos.json");
    fuzz<Json>(parse_json(embedded_files().at("domains/genomics/edits.json")), [&](const Json& declaration) {
        for (const Edit& edit : edits_of(JsonView{declaration})) {
            for (const char* place : {"", "/tracks/0", "/tracks/0/tracks/1", "/tracks/1/y"})
                (void)edited(spec, edit, place);
        }
    });
}

TEST(Fuzz, AGridPositionOfNullIsZero) {
    const Json dashboard =
        parse_json(R"({"panels": [{"type": "stat", "gridPos": {"y": null, "w": 2, "h": 3}}]})");
    const auto [read, format, spec] = LayoutReader{}.read(dashboard);
    EXPECT_EQ(format->rearranged(spec, read.views, read.views)["panels"][0]["gridPos"]["y"], 0);
}

TEST(Fuzz, OnlyAPatchHasBlanks) {
    const Json declaration = parse_json(R"({"says": "", "move": "{x}"})");
    EXPECT_EQ(
        edited(parse_json(R"({"a": {"x": {}}})"), edits_of(JsonView{declaration}).front(), "/a")->dump(),
        R"({"{x}":{"x":{}}})");
}

TEST(Fuzz, KnowledgeBases) {
    TemporaryFolder folder;
    const std::string rules =
        "% @soft(a) A.\npreference(a,E) :- entity(mark,_,E), not b(E;1..2).\nb(\"x\").\n#const a_weight = -3.\n";
    fuzz<std::string>({rules}, [&](const std::string& text) {
        (void)count_rules(load_knowledge_base(folder.write("soft.lp", text).parent_path()),
                          std::vector<Chart>(1));
    });
    KnowledgeBase kb{.rules = {{"a", "A.", 3, "preference(a,root).", Evidence{.by_source = {{"s", {}}}}}}};
    fuzz<Json>({parse_json(manifest_text(kb))}, [&](const Json& manifest) {
        read_manifest(manifest, kb);
        (void)is_unedited(manifest, "kb.json", "");
    });
}

} // namespace
} // namespace chartlore::test

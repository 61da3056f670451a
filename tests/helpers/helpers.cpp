#include "helpers/helpers.hpp"

#include "chartlore/error.hpp"
#include "domain/compile.hpp"
#include "engine/call/spelling.hpp"
#include "formats/reader/chart_reader.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"

#include <clingo.hh>

#include <random>

namespace chartlore::test {

Chart chart_of(const std::string& text) {
    return ChartReader{}.read(text.starts_with('{') ? parse_json(text) : Json(text), "");
}

Domain domain_of(const std::string& json) { return compile_domain(parse_json(json)); }

std::string as_printed(const std::string& message) { return Speller{Spelling::command_line}(message); }

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return as_printed(error.what());
    }
    return "no error";
}

std::vector<std::vector<std::string>> clingo_answers(const std::string& program) {
    Clingo::Control control{{"--models=0"},
                            [](Clingo::WarningCode, const char* message) { ADD_FAILURE() << message; }};
    control.add("base", {}, program.c_str());
    control.ground({{"base", {}}});
    std::vector<std::vector<std::string>> answers;
    for (const Clingo::Model& model : control.solve())
        std::ranges::sort(answers.emplace_back(mapped(model.symbols(), &Clingo::Symbol::to_string)));
    return answers;
}

std::vector<std::string> clingo_atoms(const std::string& program, const std::string& facts,
                                      const std::string& predicate) {
    const auto answers = clingo_answers(program + facts);
    EXPECT_EQ(answers.size(), 1);
    std::vector<std::string> atoms = answers.at(0);
    std::erase_if(atoms,
                  [&](const std::string& atom) { return atom.substr(0, atom.find('(')) != predicate; });
    return atoms;
}

std::vector<int> clingo_counts(const KnowledgeBase& kb, const std::string& facts) {
    const std::vector<std::string> atoms = clingo_atoms(soft_text(kb), facts, "preference");
    return mapped(kb.rules, [&](const Rule& rule) {
        const std::string start = "preference(" + rule.name + ",";
        return static_cast<int>(
            std::ranges::count_if(atoms, [&](const std::string& atom) { return atom.starts_with(start); }));
    });
}

Corpus corpus_by_cost(std::size_t pairs, const std::function<Chart()>& draw,
                      const std::function<double(const Chart&)>& cost) {
    CorpusBuilder builder;
    for (std::size_t p = 0; p < pairs;) {
        Chart a = draw();
        Chart b = draw();
        const double lead = cost(b) - cost(a);
        if (lead == 0) continue;
        if (lead < 0) std::swap(a, b);
        builder.add_pair({builder.add_chart(a), builder.add_chart(b), 1, p % 3 == 0 ? "one" : "two",
                          "pairs#" + std::to_string(p)});
        ++p;
    }
    return std::move(builder).finish();
}

TemporaryFolder::TemporaryFolder()
    : path_{std::filesystem::temp_directory_path() /
            ("chartlore-test-" + std::to_string(std::random_device{}()))} {
    std::filesystem::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TemporaryFolder::write(const std::string& name, const std::string& text) {
    std::filesystem::create_directories((path_ / name).parent_path());
    write_file(path_ / name, text);
    return path_ / name;
}

} // namespace chartlore::test

#include "asp/solve.hpp"

#include "asp/clingo.hpp"
#include "asp/limit.hpp"
#include "chart/facts.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>

namespace chartlore::asp {
namespace {

struct Best {
    Clingo::SymbolVector shown;
    std::vector<Clingo::literal_t> traits;
};

/// Clingo reports ever better answers, so the last is the best.
std::optional<Best> solve(Clingo::Control& control, const std::vector<Clingo::literal_t>& traits,
                          const Watchdog& watchdog) {
    std::optional<Best> best;
    watchdog.solve(control, [&](const Clingo::Model& model) {
        best = Best{model.symbols()};
        std::ranges::copy_if(traits, std::back_inserter(best->traits),
                             [&](Clingo::literal_t trait) { return model.is_true(trait); });
    });
    return best;
}

void ground(Clingo::Control& control, const std::vector<std::string>& stages, const Chart& given,
            const std::vector<Predicate>& wanted) {
    FactWriter{control}.state(given);
    std::string shown = "#show.\n";
    for (const auto& [name, arity] : wanted) shown += fmt::format("#show {}/{}.\n", name, arity);
    // Grounded together, stages that share a predicate would look like one great cycle, which is slow.
    for (std::size_t s = 0; s < stages.size(); ++s) {
        const std::string part = fmt::format("stage{}", s);
        control.add(part.c_str(), {}, (s == 0 ? shown + stages[s] : stages[s]).c_str());
        control.ground({{part.c_str(), {}}});
    }
}

std::vector<Atom> atoms_of(const Clingo::SymbolVector& answer, AtomReader& reader) {
    return mapped(answer, [&](Clingo::Symbol symbol) { return reader.read(symbol); });
}

std::optional<std::vector<std::vector<Atom>>> enumerate(const std::string& program, const Chart& given,
                                                        const std::vector<Predicate>& wanted,
                                                        std::size_t most) {
    Watchdog watchdog;
    const std::string models = fmt::format("--models={}", most + 1);
    Clingo::Control control{{models.c_str(), "--warn=none", "--configuration=frumpy"}};
    watchdog.watch(control, fact_count(given));
    ground(control, {program}, given, wanted);
    std::vector<Clingo::SymbolVector> answers;
    watchdog.solve(control, [&](const Clingo::Model& model) { answers.push_back(model.symbols()); });
    if (answers.size() > most) return std::nullopt;
    AtomReader reader{wanted, 0};
    return mapped(answers, [&](const Clingo::SymbolVector& answer) { return atoms_of(answer, reader); });
}

std::vector<std::vector<Atom>> optimise(const std::vector<std::string>& stages, const Chart& given,
                                        const std::vector<Predicate>& wanted, std::size_t count) {
    Watchdog watchdog;
    Clingo::Control control{{"--models=0", "--warn=none", "--configuration=frumpy"}};
    watchdog.watch(control, fact_count(given));
    ground(control, stages, given, wanted);

    std::vector<Clingo::literal_t> traits;
    const Clingo::SymbolicAtoms atoms = control.symbolic_atoms();
    for (auto atom = atoms.begin(Clingo::Signature{"_trait", 1}); atom != atoms.end(); ++atom)
        traits.push_back(atom->literal());

    AtomReader reader{wanted, 0};
    std::vector<std::vector<Atom>> answers;
    while (answers.size() < count) {
        const std::optional<Best> best = solve(control, traits, watchdog);
        if (!best) break;
        answers.push_back(atoms_of(best->shown, reader));
        control.backend().rule(false, {}, best->traits);
    }
    return answers;
}

} // namespace

std::optional<std::vector<std::vector<Atom>>> all_answers(const std::string& program, const Chart& given,
                                                          const std::vector<Predicate>& wanted,
                                                          std::size_t most) {
    return within_time_limit([=] { return enumerate(program, given, wanted, most); });
}

std::vector<std::vector<Atom>> best_answers(const std::vector<std::string>& stages, const Chart& given,
                                            const std::vector<Predicate>& wanted, std::size_t count) {
    return within_time_limit([=] { return optimise(stages, given, wanted, count); });
}

} // namespace chartlore::asp

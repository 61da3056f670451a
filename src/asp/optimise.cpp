#include "asp/optimise.hpp"

#include "asp/clingo.hpp"
#include "asp/limit.hpp"
#include "chart/facts.hpp"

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

std::vector<std::vector<Atom>> search(const std::vector<std::string>& stages, const Chart& given,
                                      const std::vector<Predicate>& wanted, std::size_t count) {
    Watchdog watchdog;
    Clingo::Control control{{"--models=0", "--warn=none", "--configuration=frumpy"}};
    watchdog.watch(control, fact_count(given));
    FactWriter{control}.state(given);
    std::string shown = "#show.\n";
    for (const auto& [name, arity] : wanted) shown += fmt::format("#show {}/{}.\n", name, arity);
    // Grounded together, stages that share a predicate would look like one great cycle, which is slow.
    for (std::size_t s = 0; s < stages.size(); ++s) {
        const std::string part = fmt::format("stage{}", s);
        control.add(part.c_str(), {}, (s == 0 ? shown + stages[s] : stages[s]).c_str());
        control.ground({{part.c_str(), {}}});
    }

    std::vector<Clingo::literal_t> traits;
    const Clingo::SymbolicAtoms atoms = control.symbolic_atoms();
    for (auto atom = atoms.begin(Clingo::Signature{"_trait", 1}); atom != atoms.end(); ++atom)
        traits.push_back(atom->literal());

    AtomReader reader{wanted, 0};
    std::vector<std::vector<Atom>> answers;
    while (answers.size() < count) {
        const std::optional<Best> best = solve(control, traits, watchdog);
        if (!best) break;
        std::vector<Atom>& answer = answers.emplace_back();
        for (const Clingo::Symbol symbol : best->shown) answer.push_back(reader.read(symbol));
        control.backend().rule(false, {}, best->traits);
    }
    return answers;
}

} // namespace

std::vector<std::vector<Atom>> best_answers(const std::vector<std::string>& stages, const Chart& given,
                                            const std::vector<Predicate>& wanted, std::size_t count) {
    return within_time_limit([=] { return search(stages, given, wanted, count); });
}

} // namespace chartlore::asp

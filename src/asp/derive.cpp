#include "asp/derive.hpp"

#include "asp/clingo.hpp"
#include "asp/datalog/evaluate.hpp"
#include "asp/limit.hpp"
#include "chartlore/error.hpp"
#include "support/parallel.hpp"

#include <fmt/format.h>

#include <atomic>

// Preparing a program costs clingo far more than grounding it for one chart. So every atom gets
// the chart's number as an extra first argument, and one call serves a batch of charts.
namespace chartlore::asp {
namespace {

namespace AST = Clingo::AST;
using Part = AST::Attribute;

constexpr std::size_t clingo_batch_size = 256;
constexpr std::size_t native_batch_size = 8; // small, so that even a few charts are shared among threads
constexpr const char* chart_predicate = "__chart";
constexpr const char* chart_variable = "__Chart";

AST::Node with_chart_argument(const AST::Node& term, const AST::Node& chart) {
    if (term.type() != AST::Type::Function) { // a pool of atoms, or a classical negation
        return term.transform_ast([&](const AST::Node& part) { return with_chart_argument(part, chart); });
    }
    const AST::Node atom = term.copy();
    auto arguments = atom.get<AST::NodeVector>(Part::Arguments);
    arguments.insert(arguments.begin(), chart);
    return atom;
}

AST::Node with_chart_arguments(const AST::Node& node, const AST::Node& chart) {
    if (node.type() == AST::Type::SymbolicAtom) return with_chart_argument(node, chart);
    return node.transform_ast([&](const AST::Node& part) { return with_chart_arguments(part, chart); });
}

/// The program for a batch, as text, because threads cannot share clingo's syntax trees.
std::string for_batches(const std::string& program, const std::vector<Predicate>& wanted) {
    const AST::Node guard_rule =
        parse_statements(fmt::format("{}({}).", chart_predicate, chart_variable)).front();
    const auto guard = guard_rule.get<AST::Node>(Part::Head);
    const AST::Node chart{AST::Type::Variable, guard.get<Clingo::Location>(Part::Location), chart_variable};
    std::string text;
    for (const AST::Node& statement : parse_statements(program)) {
        if (!derives_something(statement)) continue;
        const AST::Node rewritten = with_chart_arguments(statement, chart).copy();
        if (rewritten.type() == AST::Type::Rule) rewritten.get<AST::NodeVector>(Part::Body).push_back(guard);
        text += rewritten.to_string() + '\n';
    }
    for (const auto& [name, arity] : wanted) text += fmt::format("#show {}/{}.\n", name, arity + 1);
    return text;
}

void add_facts(Clingo::Control& control, std::span<const Chart> charts) {
    FactWriter writer{control};
    for (std::size_t c = 0; c < charts.size(); ++c) {
        const Clingo::Symbol chart = Clingo::Number(static_cast<int>(c));
        writer.state(Clingo::Function(chart_predicate, {chart}));
        writer.state(charts[c], {chart});
    }
}

Clingo::SymbolVector only_answer(const std::string& program, std::span<const Chart> charts) {
    Watchdog watchdog;
    Clingo::Control control{{"--models=2", "--project", "--warn=none"}};
    std::size_t facts = 0;
    for (const Chart& chart : charts) facts += fact_count(chart);
    watchdog.watch(control, facts);
    add_facts(control, charts);
    control.add("base", {}, program.c_str());
    control.ground({{"base", {}}});
    std::vector<Clingo::SymbolVector> answers;
    watchdog.solve(control, [&](const Clingo::Model& model) { answers.push_back(model.symbols()); });
    if (answers.size() != 1) {
        throw InputError{
            fmt::format("the rules give {} answer for a chart", answers.empty() ? "no" : "more than one"),
            "remove choice rules and cycles through \"not\""};
    }
    return std::move(answers.front());
}

std::vector<std::vector<Atom>> atoms_by_chart(const Clingo::SymbolVector& answer, std::size_t charts,
                                              const std::vector<Predicate>& wanted) {
    AtomReader reader{wanted, 1};
    std::vector<std::vector<Atom>> atoms(charts);
    for (const Clingo::Symbol symbol : answer)
        atoms[static_cast<std::size_t>(symbol.arguments()[0].number())].push_back(reader.read(symbol));
    return atoms;
}

} // namespace

Deriver::Deriver(std::string program, std::vector<Predicate> wanted, Solver solver)
    : program_{std::move(program)}, wanted_{std::move(wanted)},
      native_{solver == Solver::fastest ? datalog::compile(program_, wanted_) : nullptr} {}

std::vector<std::vector<Atom>> Deriver::atoms_of(std::span<const Chart> charts) const {
    if (needs_clingo()) return atoms_by_clingo(charts);
    std::vector<std::vector<Atom>> atoms;
    for (const Chart& chart : charts) {
        std::optional<std::vector<Atom>> answer = datalog::evaluate(*native_, chart);
        if (!answer) return atoms_by_clingo(charts);
        atoms.push_back(std::move(*answer));
    }
    return atoms;
}

std::vector<std::vector<Atom>> Deriver::atoms_by_clingo(std::span<const Chart> charts) const {
    const std::string& batched = batched_.get([&] { return for_batches(program_, wanted_); });
    const Clingo::SymbolVector answer =
        within_time_limit([batched, own = std::vector<Chart>{charts.begin(), charts.end()}] {
            return only_answer(batched, own);
        });
    return atoms_by_chart(answer, charts.size(), wanted_);
}

void Deriver::derive(std::span<const Chart> charts, const AtomTaker& take, const Observer& observer) const {
    const std::size_t batch_size = needs_clingo() ? clingo_batch_size : native_batch_size;
    std::atomic<std::size_t> done = 0;
    parallel_for((charts.size() + batch_size - 1) / batch_size, [&](std::size_t b) {
        const std::size_t first = b * batch_size;
        const std::span<const Chart> batch =
            charts.subspan(first, std::min(batch_size, charts.size() - first));
        const std::vector<std::vector<Atom>> atoms = atoms_of(batch);
        for (std::size_t c = 0; c < batch.size(); ++c) take(first + c, atoms[c]);
        observer.progress("Deriving facts", done += batch.size(), charts.size());
    });
}

} // namespace chartlore::asp

#include "asp/datalog/stratify.hpp"

#include "support/sequence.hpp"

#include <map>

namespace chartlore::asp::datalog {
namespace {

/// Each head is compared with each body atom, and the search below recurses once for each clause.
constexpr std::size_t most_clauses = 5000;

struct Dependency {
    std::size_t clause = 0;
    bool must_be_complete = false;
};

/// Tarjan's strongly connected components, which come out with their dependencies first.
class DependencyGraph {
  public:
    DependencyGraph(const std::vector<Clause>& clauses, const Symbols& constants)
        : clauses_{&clauses}, constants_{&constants}, nodes_(clauses.size()) {
        for (std::size_t c = 0; c < clauses.size(); ++c) by_head_[clauses[c].head.predicate].push_back(c);
        for (std::size_t c = 0; c < clauses.size(); ++c) add_dependencies(clauses[c].body, false, nodes_[c]);
    }

    /// Adds the components that `clause` needs, and its own.
    void visit(std::size_t clause) {
        Node& node = nodes_[clause];
        if (node.order != 0) return;
        node.order = node.lowest = ++visited_;
        const std::size_t height = stack_.size();
        stack_.push_back(clause);
        for (const Dependency& dependency : node.dependencies) {
            visit(dependency.clause);
            const Node& other = nodes_[dependency.clause];
            if (other.is_placed) continue;
            if (dependency.must_be_complete) throw Unsupported{};
            node.lowest = std::min(node.lowest, other.lowest);
            node.is_in_cycle = true;
        }
        if (node.lowest != node.order) return;
        components_.emplace_back(stack_.begin() + static_cast<std::ptrdiff_t>(height), stack_.end());
        stack_.resize(height);
        for (const std::size_t member : components_.back()) nodes_[member].is_placed = true;
    }

    [[nodiscard]] const std::vector<std::vector<std::size_t>>& components() const { return components_; }
    [[nodiscard]] bool is_in_cycle(std::size_t clause) const { return nodes_[clause].is_in_cycle; }

  private:
    struct Node {
        std::vector<Dependency> dependencies;
        std::size_t order = 0;
        std::size_t lowest = 0;
        bool is_placed = false;
        bool is_in_cycle = false;
    };

    /// It may say yes in error, which only makes a stratum larger.
    [[nodiscard]] bool may_match(const Pattern& a, const Pattern& b) const {
        using enum Pattern::Kind;
        if (a.kind == constant && b.kind == constant) return a.value == b.value;
        if (a.kind == function && b.kind == constant)
            return constants_->arguments_of(b.value, a.name).size() == a.parts.size();
        if (a.kind == constant && b.kind == function) return may_match(b, a);
        return a.kind != function || b.kind != function || (a.name == b.name && may_match(a.parts, b.parts));
    }

    [[nodiscard]] bool may_match(std::span<const Pattern> a, std::span<const Pattern> b) const {
        return std::ranges::equal(a, b, [&](const Pattern& x, const Pattern& y) { return may_match(x, y); });
    }

    void add_dependencies(const std::vector<Literal>& body, bool is_counted, Node& node) {
        for (const Literal& literal : body) {
            for (const Element& element : literal.elements) add_dependencies(element.condition, true, node);
            const bool is_absent = literal.kind == Literal::Kind::absent_atom;
            if (literal.kind != Literal::Kind::atom && !is_absent) continue;
            for (const std::size_t other : by_head_[literal.predicate]) {
                if (may_match(literal.terms, (*clauses_)[other].head.terms))
                    node.dependencies.push_back({other, is_counted || is_absent});
            }
        }
    }

    const std::vector<Clause>* clauses_;
    const Symbols* constants_;
    std::map<std::size_t, std::vector<std::size_t>> by_head_;
    std::vector<Node> nodes_;
    std::vector<std::size_t> stack_;
    std::vector<std::vector<std::size_t>> components_;
    std::size_t visited_ = 0;
};

} // namespace

std::vector<Stratum> stratify(std::vector<Clause> clauses, const Program& program) {
    if (clauses.size() > most_clauses) throw Unsupported{};
    DependencyGraph graph{clauses, program.constants};
    for (std::size_t c = 0; c < clauses.size(); ++c) {
        if (contains(program.wanted, clauses[c].head.predicate)) graph.visit(c);
    }
    const std::size_t needed = graph.components().size();
    // A cycle through `not` can leave a program with no answer, even where nothing reads from it.
    for (std::size_t c = 0; c < clauses.size(); ++c) graph.visit(c);

    return mapped(std::span{graph.components()}.first(needed), [&](const std::vector<std::size_t>& members) {
        return Stratum{mapped(members, [&](std::size_t c) { return std::move(clauses[c]); }),
                       graph.is_in_cycle(members.front())};
    });
}

} // namespace chartlore::asp::datalog

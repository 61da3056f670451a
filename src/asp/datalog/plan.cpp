#include "asp/datalog/plan.hpp"

#include "support/sequence.hpp"

#include <set>

namespace chartlore::asp::datalog {
namespace {

using Variables = std::set<Value>;

void add_variables(std::span<const Pattern> patterns, Variables& variables) {
    for (const Pattern& pattern : patterns) {
        if (pattern.kind == Pattern::Kind::variable || pattern.kind == Pattern::Kind::binding)
            variables.insert(pattern.value);
        add_variables(pattern.parts, variables);
    }
}

Variables variables_in(std::span<const Pattern> patterns) {
    Variables variables;
    add_variables(patterns, variables);
    return variables;
}

/// Whether it stands for one value.
bool is_known(const Pattern& pattern, const Variables& bound) {
    if (pattern.kind == Pattern::Kind::variable) return bound.contains(pattern.value);
    return pattern.kind != Pattern::Kind::wildcard &&
           std::ranges::all_of(pattern.parts, [&](const Pattern& part) { return is_known(part, bound); });
}

bool are_known(std::span<const Pattern> patterns, const Variables& bound) {
    return std::ranges::all_of(patterns, [&](const Pattern& pattern) { return is_known(pattern, bound); });
}

/// Arithmetic is never solved for a variable.
bool can_match(const Pattern& pattern, const Variables& bound) {
    if (pattern.kind == Pattern::Kind::arithmetic) return is_known(pattern, bound);
    return std::ranges::all_of(pattern.parts, [&](const Pattern& part) { return can_match(part, bound); });
}

void mark_bindings(std::span<Pattern> patterns, Variables& bound) {
    for (Pattern& pattern : patterns) {
        if (pattern.kind == Pattern::Kind::variable && bound.insert(pattern.value).second)
            pattern.kind = Pattern::Kind::binding;
        mark_bindings(pattern.parts, bound);
    }
}

/// How soon a literal should be joined. Of equals, the one that is written first goes first.
enum class Priority : std::uint8_t {
    not_yet, ///< It needs a variable that has no value.
    product, ///< An atom that shares no variable with what came before.
    count,   ///< It takes a search of its own.
    join,    ///< An atom that shares one.
    test,    ///< It holds in at most one way.
};

class Planner {
  public:
    Planner(Program& program, const Clause& clause)
        : program_{&program}, globals_{variables_in(clause.head.terms)} {
        for (const Literal& literal : clause.body) add_variables(literal.terms, globals_);
    }

    void order(std::vector<Literal>& body, Variables& bound) {
        for (auto next = body.begin(); next != body.end(); ++next) {
            const auto priority = [&](const Literal& literal) { return priority_of(literal, bound); };
            const auto best = std::ranges::max_element(next, body.end(), {}, priority);
            if (priority(*best) == Priority::not_yet) throw Unsupported{};
            std::rotate(next, best, best + 1);
            settle(*next, bound);
        }
    }

  private:
    [[nodiscard]] bool can_count(const Literal& count, const Variables& bound) const {
        Variables used;
        for (const Element& element : count.elements) {
            add_variables(element.terms, used);
            for (const Literal& literal : element.condition) add_variables(literal.terms, used);
        }
        return std::ranges::all_of(used, [&](Value v) { return bound.contains(v) || !globals_.contains(v); });
    }

    [[nodiscard]] Priority priority_of(const Literal& literal, const Variables& bound) const {
        const std::vector<Pattern>& terms = literal.terms;
        if (literal.kind == Literal::Kind::count)
            return can_count(literal, bound) ? Priority::count : Priority::not_yet;
        if (!std::ranges::all_of(terms, [&](const Pattern& term) { return can_match(term, bound); }))
            return Priority::not_yet;
        const Variables used = variables_in(terms);
        const auto is_bound = [&](Value variable) { return bound.contains(variable); };
        if (std::ranges::all_of(used, is_bound)) return Priority::test;
        if (literal.kind == Literal::Kind::atom)
            return std::ranges::any_of(used, is_bound) ? Priority::join : Priority::product;
        const bool can_assign = literal.kind == Literal::Kind::comparison && literal.relation == equality &&
                                (is_known(terms[0], bound) || is_known(terms[1], bound));
        return can_assign ? Priority::test : Priority::not_yet;
    }

    /// Fixes how a literal is run, now that it is known what comes before it.
    void settle(Literal& literal, Variables& bound) {
        std::vector<Pattern>& terms = literal.terms;
        if (literal.kind == Literal::Kind::comparison && !are_known(terms, bound)) {
            if (is_known(terms[0], bound)) std::swap(terms[0], terms[1]);
            if (!is_known(terms[1], bound)) throw Unsupported{};
            literal.kind = Literal::Kind::assignment;
        }
        if (literal.kind == Literal::Kind::atom || literal.kind == Literal::Kind::absent_atom) {
            Index index{literal.predicate};
            // To look up a function, it would have to be built first.
            for (std::size_t p = 0; p < terms.size(); ++p) {
                if (terms[p].kind != Pattern::Kind::function && is_known(terms[p], bound))
                    index.positions.push_back(p);
            }
            literal.index = position_in(program_->indexes, index);
        }
        for (Element& element : literal.elements) {
            Variables inside = bound;
            order(element.condition, inside);
            if (!are_known(element.terms, inside)) throw Unsupported{};
        }
        mark_bindings(terms, bound);
    }

    Program* program_;
    Variables globals_; ///< Those that occur outside all counts.
};

void plan_clause(Clause& clause, Program& program) {
    Variables bound;
    Planner{program, clause}.order(clause.body, bound);
    if (!are_known(clause.head.terms, bound)) throw Unsupported{};
    for (bound.clear(); !are_known(clause.head.terms, bound); ++clause.head_known_at)
        add_variables(clause.body[clause.head_known_at].terms, bound);
}

} // namespace

void plan_joins(Program& program) {
    for (std::size_t p = 0; p < program.predicates.size(); ++p)
        program.indexes.push_back({p, indices(program.predicates[p].arity)});
    for (Stratum& stratum : program.strata) {
        for (Clause& clause : stratum.clauses) plan_clause(clause, program);
    }
    program.indexes_of.resize(program.predicates.size());
    for (std::size_t i = 0; i < program.indexes.size(); ++i)
        program.indexes_of[program.indexes[i].predicate].push_back(i);
}

} // namespace chartlore::asp::datalog

#include "asp/datalog/evaluate.hpp"

#include "asp/clingo.hpp"
#include "asp/datalog/database.hpp"
#include "asp/datalog/plan.hpp"
#include "asp/datalog/stratify.hpp"
#include "asp/datalog/translate.hpp"
#include "chart/facts.hpp"
#include "support/sequence.hpp"

#include <limits>

// Bottom-up evaluation. With I the atoms so far and T(I) the heads of a stratum's clauses whose bodies hold
// in I, each stratum in turn repeats I := I ∪ T(I) until nothing is new. What is negated or counted is
// complete by then, so the result is the program's one stable model (Apt, Blair and Walker, 1988).
namespace chartlore::asp::datalog {
namespace {

/// The built-in rules look at some fifty atoms for each fact. Rules that need far more are left to clingo,
/// which has a time limit.
constexpr std::size_t most_steps = 1'000'000;
constexpr std::size_t more_steps_for_each_fact = 1000;

Value calculated(char sign, Value a, Value b) {
    const bool divides = sign == '/' || sign == '\\';
    if (!is_integer(a) || !is_integer(b) || (divides && b == 0)) throw Unsupported{};
    Value result = 0;
    switch (sign) {
    case '+': result = a + b; break;
    case '-': result = a - b; break;
    case '*': result = a * b; break;
    case '/': result = a / b; break;
    default: result = a % b;
    }
    if (std::abs(result) > std::numeric_limits<std::int32_t>::max()) throw Unsupported{};
    return result;
}

class Evaluation {
  public:
    Evaluation(const Program& program, const Chart& chart)
        : program_{&program}, symbols_{&program.constants}, database_{program},
          steps_left_{most_steps + (more_steps_for_each_fact * fact_count(chart))} {
        const std::vector<Value> ids =
            mapped(chart.entities, [&](const Entity& entity) { return symbols_.value_of(entity.id); });
        for (std::size_t e = 0; e < ids.size(); ++e) {
            const Entity& entity = chart.entities[e];
            if (e != root_index)
                state(entity_predicate, symbols_.value_of(entity.kind), ids[entity.parent], ids[e]);
            for (const auto& [key, value] : entity.attributes)
                state(attribute_predicate, symbols_.value_of(key), ids[e], symbols_.value_of(value));
        }
    }

    std::vector<Atom> answer() && {
        for (const Stratum& stratum : program_->strata) {
            for (bool may_grow = true; may_grow;) {
                const std::size_t before = database_.size();
                for (const Clause& clause : stratum.clauses) apply(clause);
                may_grow = stratum.is_recursive && database_.size() > before;
            }
        }
        return wanted_atoms();
    }

  private:
    void state(std::size_t predicate, Value name, Value owner, Value value) {
        database_.add(predicate, std::array{name, owner, value}.data());
    }

    Value value_of(const Pattern& pattern) {
        if (pattern.kind == Pattern::Kind::constant) return pattern.value;
        if (pattern.kind == Pattern::Kind::variable)
            return variables_[static_cast<std::size_t>(pattern.value)];
        return compound_value_of(pattern);
    }

    Value compound_value_of(const Pattern& pattern) {
        if (pattern.kind == Pattern::Kind::function)
            return symbols_.function(pattern.name, values_of(pattern.parts));
        return calculated(pattern.name.front(), value_of(pattern.parts[0]), value_of(pattern.parts[1]));
    }

    std::vector<Value> values_of(const std::vector<Pattern>& patterns) {
        return mapped(patterns, [&](const Pattern& pattern) { return value_of(pattern); });
    }

    bool matches(const std::vector<Pattern>& patterns, const Value* values) {
        for (const Pattern& pattern : patterns) {
            if (!matches(pattern, *values++)) return false;
        }
        return true;
    }

    bool matches(const Pattern& pattern, Value value) {
        switch (pattern.kind) {
        case Pattern::Kind::binding: variables_[static_cast<std::size_t>(pattern.value)] = value; return true;
        case Pattern::Kind::wildcard: return true;
        case Pattern::Kind::function: {
            const std::span<const Value> arguments = symbols_.arguments_of(value, pattern.name);
            return arguments.size() == pattern.parts.size() && matches(pattern.parts, arguments.data());
        }
        default: return value_of(pattern) == value;
        }
    }

    /// A tuple that is only compared need not be built.
    std::strong_ordering compare(const Pattern& a, const Pattern& b) {
        if (a.kind != Pattern::Kind::function && b.kind == Pattern::Kind::function)
            return 0 <=> compare(b, a);
        const Value other = value_of(b);
        const std::span<const Value> parts = a.kind == Pattern::Kind::function
                                                 ? symbols_.arguments_of(other, a.name)
                                                 : std::span<const Value>{};
        if (parts.empty() || parts.size() != a.parts.size()) return symbols_.compare(value_of(a), other);
        std::strong_ordering order = std::strong_ordering::equal;
        for (std::size_t p = 0; p < parts.size(); ++p) {
            const Value mine = value_of(a.parts[p]); // even once the order is known, since it may have none
            if (order == 0) order = symbols_.compare(mine, parts[p]);
        }
        return order;
    }

    bool holds(const Literal& comparison) {
        const std::strong_ordering order = compare(comparison.terms[0], comparison.terms[1]);
        const auto [if_less, if_equal, if_greater] = comparison.relation;
        return order < 0 ? if_less : (order == 0 ? if_equal : if_greater);
    }

    /// Binds the literal's variables to each atom that matches, until `is_enough` says so.
    template <class IsEnough>
    bool any_match(const Literal& literal, IsEnough is_enough) {
        std::uint64_t key = Database::start_of(literal.index);
        for (const std::size_t position : program_->indexes[literal.index].positions)
            key = Database::extended(key, value_of(literal.terms[position]));
        for (std::uint32_t link = database_.first(key); link != 0; link = database_.entry(link).next) {
            if (--steps_left_ == 0) throw Unsupported{};
            if (matches(literal.terms, database_.arguments(database_.entry(link))) && is_enough())
                return true;
        }
        return false;
    }

    Value count(const Literal& literal) {
        std::vector<std::vector<Value>> tuples;
        for (const Element& element : literal.elements) {
            const std::size_t size = element.condition.size();
            join(element.condition, 0, size, [&] { tuples.push_back(values_of(element.terms)); });
        }
        sort_unique(tuples);
        return static_cast<Value>(tuples.size());
    }

    /// Calls `take` for each way to meet the body from `at` on, but for only one way to meet what comes from
    /// `once_from` on. Returns whether there was any.
    template <class Take>
    bool join(const std::vector<Literal>& body, std::size_t at, std::size_t once_from, const Take& take) {
        if (at == body.size()) {
            take();
            return true;
        }
        const Literal& literal = body[at];
        const auto rest = [&] { return join(body, at + 1, once_from, take); };
        switch (literal.kind) {
        case Literal::Kind::absent_atom: return !any_match(literal, [] { return true; }) && rest();
        case Literal::Kind::comparison: return holds(literal) && rest();
        case Literal::Kind::assignment:
            return matches(literal.terms[0], value_of(literal.terms[1])) && rest();
        case Literal::Kind::count: return matches(literal.terms[0], count(literal)) && rest();
        case Literal::Kind::atom: break;
        }
        bool is_met = false;
        any_match(literal, [&] {
            is_met = rest() || is_met;
            return is_met && at >= once_from;
        });
        return is_met;
    }

    /// The heads wait until the join is over, since adding one moves the atoms that it reads.
    void apply(const Clause& clause) {
        if (variables_.size() < clause.variables) variables_.resize(clause.variables);
        heads_.clear();
        std::size_t found = 0;
        join(clause.body, 0, clause.head_known_at, [&] {
            for (const Pattern& term : clause.head.terms) heads_.push_back(value_of(term));
            ++found;
        });
        for (std::size_t h = 0; h < found; ++h)
            database_.add(clause.head.predicate, heads_.data() + (h * clause.head.terms.size()));
    }

    [[nodiscard]] std::vector<Atom> wanted_atoms() const {
        const std::vector<std::size_t>& wanted = program_->wanted;
        std::vector<Atom> atoms;
        for (const auto& [predicate, entry] : database_.atoms()) {
            const auto position = std::ranges::find(wanted, predicate);
            if (position == wanted.end()) continue;
            const std::span arguments{database_.arguments(entry), program_->predicates[predicate].arity};
            atoms.push_back({static_cast<std::size_t>(position - wanted.begin()),
                             mapped(arguments, [&](Value value) { return symbols_.term_of(value); })});
        }
        return atoms;
    }

    const Program* program_;
    Symbols symbols_;
    Database database_;
    std::size_t steps_left_;
    std::vector<Value> variables_;
    std::vector<Value> heads_;
};

} // namespace

std::shared_ptr<const Program> compile(const std::string& text, const std::vector<Predicate>& wanted) {
    auto program = std::make_shared<Program>();
    for (const auto& [name, arity] : wanted)
        program->wanted.push_back(position_in(program->predicates, {name, arity}));
    try {
        program->strata = stratify(translate(parse_statements(text), *program), *program);
        plan_joins(*program);
    } catch (const Unsupported&) {
        return nullptr;
    }
    return program;
}

std::optional<std::vector<Atom>> evaluate(const Program& program, const Chart& chart) {
    try {
        return Evaluation{program, chart}.answer();
    } catch (const Unsupported&) {
        return std::nullopt;
    }
}

} // namespace chartlore::asp::datalog

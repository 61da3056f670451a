#include "asp/datalog/translate.hpp"

#include "asp/clingo.hpp"
#include "support/sequence.hpp"

namespace chartlore::asp::datalog {
namespace {

namespace AST = Clingo::AST;
using Part = AST::Attribute;

void require(bool is_supported) {
    if (!is_supported) throw Unsupported{};
}

AST::Node child(const AST::Node& node, Part part) { return node.get<AST::Node>(part); }

std::vector<AST::Node> children(const AST::Node& node, Part part) {
    const auto list = node.get<AST::NodeVector>(part);
    return {list.begin(), list.end()};
}

Relation relation_of(const AST::Node& guard) {
    using enum AST::ComparisonOperator;
    const auto sign = static_cast<AST::ComparisonOperator>(guard.get<int>(Part::Comparison));
    return {.if_less = sign == LessThan || sign == LessEqual || sign == NotEqual,
            .if_equal = sign == Equal || sign == LessEqual || sign == GreaterEqual,
            .if_greater = sign == GreaterThan || sign == GreaterEqual || sign == NotEqual};
}

const char* sign_of(const AST::Node& operation) {
    switch (static_cast<AST::BinaryOperator>(operation.get<int>(Part::OperatorType))) {
    case AST::BinaryOperator::Plus: return "+";
    case AST::BinaryOperator::Minus: return "-";
    case AST::BinaryOperator::Multiplication: return "*";
    case AST::BinaryOperator::Division: return "/";
    case AST::BinaryOperator::Modulo: return "\\";
    default: throw Unsupported{};
    }
}

bool is_negated(const AST::Node& literal) {
    const auto sign = static_cast<AST::Sign>(literal.get<int>(Part::Sign));
    require(sign != AST::Sign::DoubleNegation);
    return sign == AST::Sign::Negation;
}

Pattern constant(Value value) { return {Pattern::Kind::constant, value}; }

Literal comparison(Pattern left, Relation relation, Pattern right) {
    return {.kind = Literal::Kind::comparison,
            .terms = {std::move(left), std::move(right)},
            .relation = relation};
}

bool has_part(const Pattern& pattern, Pattern::Kind kind) {
    return pattern.kind == kind ||
           std::ranges::any_of(pattern.parts, [&](const Pattern& part) { return has_part(part, kind); });
}

bool has_wildcard(const Pattern& pattern) { return has_part(pattern, Pattern::Kind::wildcard); }

/// Translates one rule that has no pools.
class RuleTranslator {
  public:
    explicit RuleTranslator(Program& program) : program_{&program} {}

    Clause clause_of(const AST::Node& rule) && {
        const AST::Node head = child(rule, Part::Head);
        require(head.type() == AST::Type::Literal && !is_negated(head));
        Clause clause{atom_of(child(head, Part::Atom))};
        for (const AST::Node& literal : children(rule, Part::Body)) add_to_body(literal, clause.body);
        clause.variables = variables_.size();
        return clause;
    }

  private:
    Pattern variable(const std::string& name) {
        return {Pattern::Kind::variable, static_cast<Value>(position_in(variables_, name))};
    }

    /// No variable of the rule's own can have this name.
    Pattern new_variable() { return variable(std::to_string(variables_.size())); }

    std::vector<Pattern> patterns_of(const AST::Node& owner, Part part) {
        return mapped(children(owner, part), [&](const AST::Node& term) { return pattern_of(term); });
    }

    Pattern function_of(const AST::Node& function) {
        require(function.get<int>(Part::External) == 0);
        const std::string name = function.get<const char*>(Part::Name);
        std::vector<Pattern> parts = patterns_of(function, Part::Arguments);
        const auto is_constant = [](const Pattern& part) { return part.kind == Pattern::Kind::constant; };
        if (!parts.empty() && (name == "real" || !std::ranges::all_of(parts, is_constant)))
            return {Pattern::Kind::function, 0, name, std::move(parts)};
        return constant(program_->constants.function(name, mapped(parts, &Pattern::value)));
    }

    Pattern pattern_of(const AST::Node& term) {
        switch (term.type()) {
        case AST::Type::Variable: {
            const std::string name = term.get<const char*>(Part::Name);
            return name == "_" ? Pattern{} : variable(name);
        }
        case AST::Type::SymbolicTerm: {
            const Term symbol = term_of(term.get<Clingo::Symbol>(Part::Symbol));
            require(!symbol.as_number() || is_int32(*symbol.as_number()));
            return constant(program_->constants.value_of(symbol));
        }
        case AST::Type::Function: return function_of(term);
        case AST::Type::UnaryOperation: {
            require(term.get<int>(Part::OperatorType) == static_cast<int>(AST::UnaryOperator::Minus));
            Pattern operand = pattern_of(child(term, Part::Argument));
            if (operand.kind == Pattern::Kind::constant && is_integer(operand.value))
                return constant(-operand.value);
            return {Pattern::Kind::arithmetic, 0, "-", {constant(0), std::move(operand)}};
        }
        case AST::Type::BinaryOperation:
            return {Pattern::Kind::arithmetic,
                    0,
                    sign_of(term),
                    {pattern_of(child(term, Part::Left)), pattern_of(child(term, Part::Right))}};
        default: throw Unsupported{};
        }
    }

    Literal atom_of(const AST::Node& atom) {
        require(atom.type() == AST::Type::SymbolicAtom);
        const AST::Node function = child(atom, Part::Symbol);
        require(function.type() == AST::Type::Function);
        Literal literal{.terms = patterns_of(function, Part::Arguments)};
        literal.predicate =
            position_in(program_->predicates, {function.get<const char*>(Part::Name), literal.terms.size()});
        return literal;
    }

    /// Adds an atom, a comparison or a truth value, or with `negated` its opposite.
    void add_plain(const AST::Node& atom, bool negated, std::vector<Literal>& body) {
        if (atom.type() == AST::Type::BooleanConstant) {
            const bool is_true = (atom.get<int>(Part::Value) != 0) != negated;
            if (!is_true) body.push_back(comparison(constant(0), equality, constant(1)));
        } else if (atom.type() == AST::Type::Comparison) {
            const std::vector<AST::Node> guards = children(atom, Part::Guards);
            require(!negated || guards.size() == 1);
            Pattern left = pattern_of(child(atom, Part::Term));
            for (const AST::Node& guard : guards) {
                const Pattern right = pattern_of(child(guard, Part::Term));
                require(!has_wildcard(left) && !has_wildcard(right));
                body.push_back(
                    comparison(left, negated ? relation_of(guard).negated() : relation_of(guard), right));
                left = right;
            }
        } else {
            body.push_back(atom_of(atom));
            if (!negated) return;
            body.back().kind = Literal::Kind::absent_atom;
            // With no atom to match, it would go unnoticed that such arithmetic has no value.
            for (const Pattern& term : body.back().terms)
                require(term.kind != Pattern::Kind::function || !has_part(term, Pattern::Kind::arithmetic));
        }
    }

    std::vector<Literal> condition_of(const AST::Node& owner) {
        std::vector<Literal> condition;
        for (const AST::Node& literal : children(owner, Part::Condition))
            add_plain(child(literal, Part::Atom), is_negated(literal), condition);
        return condition;
    }

    /// `L : C` holds if nothing meets C and fails L.
    void add_conditional(const AST::Node& conditional, std::vector<Literal>& body) {
        const AST::Node literal = child(conditional, Part::Literal);
        Element counterexample{{}, condition_of(conditional)};
        std::vector<Literal> failure;
        add_plain(child(literal, Part::Atom), !is_negated(literal), failure);
        for (const Literal& part : failure) require(std::ranges::none_of(part.terms, has_wildcard));
        append(counterexample.condition, failure);
        const Pattern count = new_variable();
        body.push_back({.kind = Literal::Kind::count, .terms = {count}, .elements = {counterexample}});
        body.push_back(comparison(count, equality, constant(0)));
    }

    void add_count(const AST::Node& aggregate, std::vector<Literal>& body) {
        require(aggregate.get<int>(Part::Function) == static_cast<int>(AST::AggregateFunction::Count));
        const Pattern count = new_variable();
        body.push_back({.kind = Literal::Kind::count, .terms = {count}});
        for (const AST::Node& element : children(aggregate, Part::Elements))
            body.back().elements.push_back({patterns_of(element, Part::Terms), condition_of(element)});
        using Guard = Clingo::Optional<AST::Node>;
        if (const auto left = aggregate.get<Guard>(Part::LeftGuard))
            body.push_back(comparison(pattern_of(child(*left, Part::Term)), relation_of(*left), count));
        if (const auto right = aggregate.get<Guard>(Part::RightGuard))
            body.push_back(comparison(count, relation_of(*right), pattern_of(child(*right, Part::Term))));
    }

    void add_to_body(const AST::Node& literal, std::vector<Literal>& body) {
        if (literal.type() == AST::Type::ConditionalLiteral) {
            add_conditional(literal, body);
        } else if (const AST::Node atom = child(literal, Part::Atom);
                   atom.type() == AST::Type::BodyAggregate) {
            require(!is_negated(literal));
            add_count(atom, body);
        } else {
            add_plain(atom, is_negated(literal), body);
        }
    }

    Program* program_;
    std::vector<std::string> variables_;
};

} // namespace

std::vector<Clause> translate(std::span<const AST::Node> statements, Program& program) {
    std::vector<Clause> clauses;
    for (const AST::Node& statement : statements) {
        if (!derives_something(statement)) continue;
        require(statement.type() == AST::Type::Rule);
        for (const AST::Node& rule : statement.unpool())
            clauses.push_back(RuleTranslator{program}.clause_of(rule));
    }
    return clauses;
}

} // namespace chartlore::asp::datalog

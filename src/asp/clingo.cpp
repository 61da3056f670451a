#include "asp/clingo.hpp"

#include "chart/facts.hpp"
#include "chartlore/error.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace chartlore::asp {
namespace {

namespace AST = Clingo::AST;

std::vector<AST::Node> parse(const std::string& text, std::string& first_message) {
    std::vector<AST::Node> statements;
    const auto keep = [&](const AST::Node& node) { statements.push_back(node); };
    AST::parse_string(text.c_str(), keep, [&](Clingo::WarningCode, const char* message) {
        if (first_message.empty()) first_message = message;
    });
    return statements;
}

/// The parser opens an included file as soon as it meets the directive. So it first gets a copy
/// with the word spoilt, which parses only if every mention is inside a string or a comment.
std::string without_includes(const std::string& text) { return replaced(text, "#include", "#INCLUDE"); }

/// clingo walks a term by recursion, so one that is deep enough overflows the stack.
constexpr int most_operators = 2000;

void check_depth(std::string_view text) {
    int operators = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' || starts_comment(text, at)) {
            at = (text[at] == '"' ? end_of_string(text, at) : end_of_comment(text, at)) - 1;
        } else if (text.substr(at).starts_with("..")) {
            ++at, ++operators;
        } else if (text[at] == '.') {
            operators = 0;
        } else if (std::string_view{"(+-*/\\|~&^?"}.find(text[at]) != std::string_view::npos) {
            ++operators;
        }
        if (operators <= most_operators) continue;
        throw InputError{
            {.line = static_cast<std::size_t>(std::ranges::count(text.substr(0, at), '\n')) + 1},
            fmt::format("a rule has more than {} brackets and operators, which is the limit", most_operators),
            "split it"};
    }
}

} // namespace

std::size_t end_of_string(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at) {
        if (text[at] == '\\') ++at;
    }
    return std::min(at + 1, text.size());
}

bool starts_comment(std::string_view text, std::size_t at) {
    return text[at] == '%' || text.substr(at).starts_with("#!");
}

// As in clingo's lexer, block comments nest, and a line comment inside one hides a "*%" on its line.
std::size_t end_of_comment(std::string_view text, std::size_t at) {
    const auto end_of_line = [&] { return std::min(text.find('\n', at), text.size()); };
    if (!text.substr(at).starts_with("%*")) return end_of_line();
    for (int depth = 0; at < text.size();) {
        const std::string_view next = text.substr(at, 2);
        if (next == "%*" || next == "*%") {
            at += 2;
            depth += next == "%*" ? 1 : -1;
            if (depth == 0) return at;
        } else {
            at = text[at] == '%' ? end_of_line() : at + 1;
        }
    }
    throw InputError{"a %* comment is never closed", "end it with *%, on a line with no other % before it"};
}

Term term_of(Clingo::Symbol symbol, int depth) {
    constexpr int deepest = 200;
    if (depth > deepest)
        throw InputError{
            fmt::format("the rules derive a term nested more than {} deep, which is the limit", deepest),
            "flatten it"};
    if (symbol.type() == Clingo::SymbolType::Number) return Term::number(symbol.number());
    if (symbol.type() == Clingo::SymbolType::String) return Term::string(symbol.string());
    if (symbol.type() != Clingo::SymbolType::Function) return Term::function(symbol.to_string(), {});
    std::vector<Term> arguments;
    for (const Clingo::Symbol argument : symbol.arguments())
        arguments.push_back(term_of(argument, depth + 1));
    const auto is_number = [](Term term) { return term.as_number().has_value(); };
    if (symbol.match("real", 3) && std::ranges::all_of(arguments, is_number)) {
        const auto part = [&](std::size_t i) { return arguments[i].as_number().value_or(0); };
        return Term::number((part(0) * 1e9) + part(1) + (part(2) / 1e9));
    }
    return Term::function(fmt::format("{}{}", symbol.is_negative() ? "-" : "", symbol.name()),
                          std::move(arguments));
}

Atom AtomReader::read(Clingo::Symbol symbol) {
    const std::vector<Predicate>& wanted = *wanted_;
    Atom atom;
    while (!symbol.match(wanted[atom.predicate].name.c_str(), wanted[atom.predicate].arity + skipped_))
        ++atom.predicate;
    const Clingo::SymbolSpan arguments = symbol.arguments();
    atom.arguments.reserve(arguments.size() - skipped_);
    for (std::size_t i = skipped_; i < arguments.size(); ++i) {
        const auto [entry, fresh] = terms_.try_emplace(arguments[i]);
        if (fresh) entry->second = term_of(arguments[i]);
        atom.arguments.push_back(entry->second);
    }
    return atom;
}

void FactWriter::state(const Chart& chart, const Clingo::SymbolVector& first) {
    Clingo::SymbolVector arguments = first;
    for (const Fact& fact : facts_of(chart)) {
        arguments.resize(first.size());
        for (const Term& term : {fact.name, fact.owner, fact.value}) {
            const auto [entry, fresh] = symbols_.try_emplace(term);
            if (fresh) entry->second = Clingo::parse_term(term.asp().c_str());
            arguments.push_back(entry->second);
        }
        state(
            Clingo::Function(fact.predicate == Fact::Predicate::entity ? "entity" : "attribute", arguments));
    }
}

std::vector<AST::Node> parse_statements(const std::string& text) {
    check_depth(text);
    std::string message;
    std::vector<AST::Node> statements;
    try {
        const std::string harmless = without_includes(text);
        statements = parse(harmless, message);
        if (harmless != text) statements = parse(text, message);
    } catch (const std::runtime_error& error) {
        fail_with(message.empty() ? error.what() : message);
    }
    for (const AST::Node& statement : statements) {
        const Place place{.line = line_of(statement)};
        if (statement.type() == AST::Type::Script) {
            throw InputError{place, "#script is refused, because rules are data and never run code",
                             "remove it"};
        }
        if (statement.type() == AST::Type::Program && statement.to_string() != "#program base.") {
            throw InputError{place, "program parts are not supported", "remove this #program"};
        }
    }
    std::erase_if(statements, [](const AST::Node& statement) {
        return statement.type() == AST::Type::Comment || statement.type() == AST::Type::Program;
    });
    return statements;
}

bool derives_something(const AST::Node& statement) {
    if (statement.type() != AST::Type::Rule) return statement.type() == AST::Type::Definition;
    const auto head = statement.get<AST::Node>(AST::Attribute::Head);
    return head.type() != AST::Type::Literal ||
           head.get<AST::Node>(AST::Attribute::Atom).type() == AST::Type::SymbolicAtom;
}

std::size_t line_of(const AST::Node& statement) {
    return statement.get<Clingo::Location>(AST::Attribute::Location).begin_line();
}

void fail_with(std::string_view message) {
    // A message reads "<string>:LINE:COLUMN-END: error: CAUSE".
    Place place;
    if (const std::vector<std::string_view> pieces = split(message, ':'); pieces.size() > 3) {
        std::from_chars(pieces[1].data(), pieces[1].data() + pieces[1].size(), place.line);
        std::from_chars(pieces[2].data(), pieces[2].data() + pieces[2].size(), place.column);
    }
    if (message.find("#INCLUDE") != std::string_view::npos) {
        throw InputError{
            place, "#include is refused here, because it could open any file",
            "paste the rules in; a knowledge base may include a file of its folder, on a line of its own"};
    }
    constexpr std::string_view marker = "error: ";
    if (const std::size_t at = message.find(marker); at != std::string_view::npos) {
        message.remove_prefix(at + marker.size());
    }
    throw InputError{place, fmt::format("clingo says: {}", trimmed(message)), "correct the rule"};
}

} // namespace chartlore::asp

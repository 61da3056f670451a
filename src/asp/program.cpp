#include "asp/program.hpp"

#include "asp/clingo.hpp"
#include "asp/limit.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore::asp {
namespace {

namespace AST = Clingo::AST;
using Part = AST::Attribute;

/// The function terms of the atoms under `node`, such as `entity(mark,V,M)`.
std::vector<AST::Node> atoms_in(const AST::Node& node) {
    std::vector<AST::Node> atoms;
    node.visit_ast([&](const AST::Node& child) {
        if (child.type() != AST::Type::SymbolicAtom) return true;
        child.visit_ast([&](const AST::Node& term) {
            if (term.type() == AST::Type::Function) atoms.push_back(term);
            return term.type() != AST::Type::Function;
        });
        return false;
    });
    return atoms;
}

std::string signature_of(const AST::Node& atom) {
    return fmt::format("{}/{}", atom.get<const char*>(Part::Name),
                       atom.get<AST::NodeVector>(Part::Arguments).size());
}

bool is_preference(const AST::Node& atom) { return signature_of(atom) == "preference/2"; }

/// The name in a head `preference(name,_)`, or nothing.
std::string preference_name(const AST::Node& head) {
    const std::vector<AST::Node> atoms = atoms_in(head);
    if (head.type() != AST::Type::Literal || atoms.size() != 1 || !is_preference(atoms.front())) return "";
    const auto arguments = atoms.front().get<AST::NodeVector>(Part::Arguments);
    const std::string name = arguments[0].to_string();
    return Term::text(name).asp() == name ? name : "";
}

class Source {
  public:
    explicit Source(const std::string& text) : text_{text}, lines_{split(text, '\n')} {}

    [[nodiscard]] std::string of(const AST::Node& node) const {
        const auto where = node.get<Clingo::Location>(Part::Location);
        const std::size_t begin = offset(where.begin_line(), where.begin_column());
        return std::string{text_.substr(begin, offset(where.end_line(), where.end_column()) - begin)};
    }

  private:
    [[nodiscard]] std::size_t offset(std::size_t line, std::size_t column) const {
        return static_cast<std::size_t>(lines_.at(line - 1).data() - text_.data()) + column - 1;
    }

    std::string_view text_;
    std::vector<std::string_view> lines_;
};

Statement statement_of(const AST::Node& node, const Source& source) {
    Statement statement{.text = source.of(node), .normal = node.to_string(), .line = line_of(node)};
    if (node.type() == AST::Type::Rule) {
        statement.name = preference_name(node.get<AST::Node>(Part::Head));
        statement.entangled =
            std::ranges::count_if(atoms_in(node), is_preference) > (statement.name.empty() ? 0 : 1);
        return statement;
    }
    statement.name = node.get<const char*>(Part::Name);
    statement.is_constant = true;
    const auto value = node.get<AST::Node>(Part::Value);
    const std::string digits = value.to_string();
    const bool is_integer =
        digits.find_first_not_of("0123456789", digits.starts_with('-') ? 1 : 0) == std::string::npos;
    if (is_integer && digits == source.of(value)) statement.value = std::stoi(digits);
    return statement;
}

/// Has clingo check the rules, which it does before it grounds anything.
void check_safety(const std::vector<AST::Node>& statements) {
    std::string first_message;
    const auto log = [&](Clingo::WarningCode code, const char* message) {
        if (code == Clingo::WarningCode::RuntimeError && first_message.empty()) first_message = message;
    };
    try {
        Clingo::Control control{{}, log};
        AST::with_builder(control, [&](AST::ProgramBuilder& builder) {
            for (const AST::Node& statement : statements) builder.add(statement);
        });
        control.ground({});
    } catch (const std::runtime_error& error) {
        fail_with(first_message.empty() ? error.what() : first_message);
    }
}

void add_constants(const AST::Node& root, std::set<Term>& constants) {
    root.visit_ast([&](const AST::Node& node) {
        if (node.type() == AST::Type::SymbolicTerm)
            constants.insert(term_of(node.get<Clingo::Symbol>(Part::Symbol)));
        if (node.type() != AST::Type::Function || !is_preference(node)) return true;
        const auto arguments = node.get<AST::NodeVector>(Part::Arguments);
        add_constants(arguments[1], constants);
        return false;
    });
}

AST::Node with_prefix(const AST::Node& node, const std::string& prefix,
                      const std::vector<std::string>& shared, bool is_in_atom) {
    if (!is_in_atom || node.type() != AST::Type::Function) {
        is_in_atom = is_in_atom || node.type() == AST::Type::SymbolicAtom;
        return node.transform_ast(
            [&](const AST::Node& part) { return with_prefix(part, prefix, shared, is_in_atom); });
    }
    const std::string name = node.get<const char*>(Part::Name);
    AST::Node atom = node.copy();
    if (!contains(shared, name)) atom.set(Part::Name, (prefix + name).c_str());
    return atom;
}

Program program_of(const std::string& text) {
    const std::vector<AST::Node> nodes = parse_statements(text);
    check_safety(nodes);
    const Source source{text};
    Program program;
    for (const AST::Node& node : nodes) {
        if (derives_something(node)) {
            program.statements.push_back(statement_of(node, source));
        } else if (program.first_left_out == 0 && node.type() != AST::Type::Defined) {
            program.first_left_out = line_of(node);
        }
    }
    return program;
}

} // namespace

Program parse_program(const std::string& text) {
    return within_time_limit([text] { return program_of(text); });
}

std::string without_comments(std::string text) {
    for (std::size_t at = 0; at < text.size();) {
        if (!starts_comment(text, at)) {
            at = text[at] == '"' ? end_of_string(text, at) : at + 1;
            continue;
        }
        for (const std::size_t end = end_of_comment(text, at); at < end; ++at) {
            if (text[at] != '\n') text[at] = ' ';
        }
    }
    return text;
}

std::vector<std::pair<std::string, std::string>> all_descriptions_in(std::string_view text,
                                                                     std::string_view kind) {
    const std::string header = fmt::format("% @{}(", kind);
    std::vector<std::pair<std::string, std::string>> descriptions;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t open = line.find('(');
        const std::size_t close = line.find(") ");
        if (!line.starts_with(header) || close == std::string_view::npos) continue;
        const std::string_view description = trimmed(line.substr(close + 2));
        if (!description.empty())
            descriptions.emplace_back(line.substr(open + 1, close - open - 1), description);
    }
    return descriptions;
}

std::map<std::string, std::string> descriptions_in(std::string_view text, std::string_view kind) {
    const auto all = all_descriptions_in(text, kind);
    return {all.rbegin(), all.rend()};
}

std::set<Term> constants_in(const std::string& text) {
    std::set<Term> constants;
    for (const AST::Node& statement : parse_statements(text)) add_constants(statement, constants);
    return constants;
}

std::string with_private_predicates(const std::string& text, const std::string& prefix,
                                    const std::vector<std::string>& shared) {
    std::string renamed;
    for (const AST::Node& statement : parse_statements(text)) {
        if (derives_something(statement))
            renamed += with_prefix(statement, prefix, shared, false).to_string() + '\n';
    }
    return renamed;
}

std::vector<std::string> undefined_predicates(const std::string& text) {
    std::set<std::string> read;
    std::set<std::string> defined{"entity/3", "attribute/3", "attribute/2"};
    for (const AST::Node& node : parse_statements(text)) {
        if (node.type() != AST::Type::Rule || !derives_something(node)) continue;
        for (const AST::Node& atom : atoms_in(node)) read.insert(signature_of(atom));
        for (const AST::Node& atom : atoms_in(node.get<AST::Node>(Part::Head)))
            defined.insert(signature_of(atom));
    }
    std::vector<std::string> undefined;
    std::ranges::set_difference(read, defined, std::back_inserter(undefined));
    return undefined;
}

} // namespace chartlore::asp

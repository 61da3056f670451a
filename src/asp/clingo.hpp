#pragma once

// What the files under this folder share. Nothing outside it includes clingo.

#include "asp/atom.hpp"
#include "chart/chart.hpp"

#include <clingo.hh>

#include <string>
#include <unordered_map>
#include <vector>

namespace chartlore::asp {

[[nodiscard]] bool starts_comment(std::string_view text, std::size_t at);

/// The position after the string or comment that starts at `at`.
[[nodiscard]] std::size_t end_of_string(std::string_view text, std::size_t at);
[[nodiscard]] std::size_t end_of_comment(std::string_view text, std::size_t at);

[[nodiscard]] Term term_of(Clingo::Symbol symbol, int depth = 0);

/// Turns atoms of the `wanted` predicates into ours, without their first `skipped` arguments.
class AtomReader {
  public:
    AtomReader(const std::vector<Predicate>& wanted, unsigned skipped)
        : wanted_{&wanted}, skipped_{skipped} {}

    [[nodiscard]] Atom read(Clingo::Symbol symbol);

  private:
    const std::vector<Predicate>* wanted_;
    unsigned skipped_;
    std::unordered_map<Clingo::Symbol, Term> terms_;
};

/// States charts as facts. They bypass the parser, so no #const can replace a word in them.
class FactWriter {
  public:
    explicit FactWriter(Clingo::Control& control) : backend_{control.backend()} {}

    void state(Clingo::Symbol atom) { backend_.rule(false, {backend_.add_atom(atom)}, {}); }

    /// Each fact's arguments follow those in `first`.
    void state(const Chart& chart, const Clingo::SymbolVector& first = {});

  private:
    Clingo::Backend backend_;
    std::unordered_map<Term, Clingo::Symbol> symbols_;
};

/// A program's statements, without comments. Throws InputError, with line and column, for
/// bad syntax and for anything that would run code or open a file.
[[nodiscard]] std::vector<Clingo::AST::Node> parse_statements(const std::string& text);

/// Whether a statement is a constant or a rule with a head.
[[nodiscard]] bool derives_something(const Clingo::AST::Node& statement);

[[nodiscard]] std::size_t line_of(const Clingo::AST::Node& statement);

/// Throws the InputError that one of clingo's messages describes.
[[noreturn]] void fail_with(std::string_view message);

} // namespace chartlore::asp

#pragma once

// What the files of this folder share. Nothing outside it includes clingo.

#include "chart/term.hpp"

#include <clingo.hh>

#include <string>
#include <vector>

namespace chartlore::asp {

[[nodiscard]] Term term_of(Clingo::Symbol symbol);

/// A program's statements, without comments. Throws InputError, with line and column, for
/// bad syntax and for anything that would run code or open a file.
[[nodiscard]] std::vector<Clingo::AST::Node> parse_statements(const std::string& text);

/// Whether a statement is a constant or a rule with a head.
[[nodiscard]] bool derives_something(const Clingo::AST::Node& statement);

[[nodiscard]] std::size_t line_of(const Clingo::AST::Node& statement);

/// Throws the InputError that one of clingo's messages describes.
[[noreturn]] void fail_with(std::string_view message);

} // namespace chartlore::asp

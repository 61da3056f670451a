#pragma once

#include "chart/term.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace chartlore::asp {

/// A statement that bears on what a program derives: a rule with a head, or a constant.
struct Statement {
    std::string text;   ///< As written.
    std::string normal; ///< As clingo prints it, so that layout does not count in a comparison.
    std::size_t line = 0;

    /// `name` if the head is `preference(name,_)`, or the statement is `#const name = value.`
    std::string name;
    bool is_constant = false;

    /// A constant's value, if it is written as a plain integer that clingo can hold.
    std::optional<int> value;

    /// Whether `preference` occurs other than as a named head, which ties rules to one another.
    bool entangled = false;
};

struct Program {
    std::vector<Statement> statements;

    /// The line of the first integrity constraint or directive, which derive nothing; or 0.
    std::size_t first_left_out = 0;
};

/// Throws InputError for bad syntax, unsafe variables, #script and #include.
[[nodiscard]] Program parse_program(const std::string& text);

/// The text with spaces in place of its comments, so that all else keeps its position.
[[nodiscard]] std::string without_comments(std::string text);

/// The sentence for each name in headers that read `% @KIND(name) Sentence.`
[[nodiscard]] std::map<std::string, std::string> descriptions_in(std::string_view text,
                                                                 std::string_view kind);

/// The same in order, where a rule may have several.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> all_descriptions_in(std::string_view text,
                                                                                   std::string_view kind);

/// The constants and strings in a program's rules, apart from the names of preferences. However its rules are
/// written, a program can only single out a value that is among them.
[[nodiscard]] std::set<Term> constants_in(const std::string& text);

/// The program with `prefix` before the name of each predicate that is not one of `shared`, so that it can
/// run beside another that uses the same names.
[[nodiscard]] std::string with_private_predicates(const std::string& text, const std::string& prefix,
                                                  const std::vector<std::string>& shared);

/// The predicates that `text` reads but neither derives nor finds in a chart, as "name/arity".
[[nodiscard]] std::vector<std::string> undefined_predicates(const std::string& text);

} // namespace chartlore::asp

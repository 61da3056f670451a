#pragma once

#include <cstddef>
#include <map>
#include <optional>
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

/// The predicates that `text` reads but neither derives nor finds in a chart, as "name/arity".
[[nodiscard]] std::vector<std::string> undefined_predicates(const std::string& text);

} // namespace chartlore::asp

#include "asp/fact_reader.hpp"

#include "asp/clingo.hpp"
#include "chartlore/error.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace chartlore::asp {
namespace {

constexpr int max_brackets = 32;

/// The text up to one full stop.
struct Piece {
    std::string text;     ///< Without comments.
    std::string squeezed; ///< Also without blanks, as clingo prints a term.
    std::string outside;  ///< Also without what is inside strings.
    std::size_t line = 0;
    int deepest = 0;
};

/// Cuts `text` into statements. Parsing each is left to clingo's term parser, which cannot run
/// anything, whereas its program parser would follow an #include.
std::vector<Piece> pieces_of(std::string_view text) {
    std::vector<Piece> pieces(1);
    std::size_t line = 1;
    int depth = 0;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        const char c = text[at];
        end = at + 1;
        if (c == '"') end = end_of_string(text, at);
        const bool is_comment = starts_comment(text, at);
        if (is_comment) end = end_of_comment(text, at);
        const std::string_view token = text.substr(at, end - at);
        Piece& piece = pieces.back();
        if (is_comment || trimmed(token).empty()) {
            piece.text += ' ';
        } else if (c == '.' && depth <= 0) {
            pieces.emplace_back();
        } else {
            if (piece.line == 0) piece.line = line;
            depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
            piece.deepest = std::max(piece.deepest, depth);
            piece.text += token;
            piece.squeezed += token;
            piece.outside += c;
        }
        line += static_cast<std::size_t>(std::ranges::count(token, '\n'));
    }
    std::erase_if(pieces, [](const Piece& piece) { return piece.squeezed.empty(); });
    return pieces;
}

[[noreturn]] void refuse(const Piece& piece, std::string_view fault, const std::string& remedy) {
    throw InputError{fmt::format("{} {}", excerpt(trimmed(piece.text)), fault), remedy};
}

void refuse_all_but_data(const Piece& piece) {
    const std::string& code = piece.outside;
    const auto has = [&](std::string_view token) { return code.find(token) != std::string::npos; };
    const auto any_neighbours = [&](auto test) {
        return std::ranges::adjacent_find(code, test) != code.end();
    };
    const std::string only_facts = "a chart holds only entity and attribute facts";
    if (has("#script")) refuse(piece, "is a script, not a fact", only_facts);
    if (has("#")) refuse(piece, "is a directive, not a fact", only_facts);
    if (has(":") || has("{")) refuse(piece, "is a rule, not a fact", only_facts);
    if (has("..")) refuse(piece, "holds an interval", "write one fact for each value");
    if (has(";")) refuse(piece, "holds a pool", "write one fact for each value");
    if (any_neighbours([](char a, unsigned char b) { return a == '.' && std::isdigit(b); })) {
        refuse(piece, "holds a decimal, which clingo lacks",
               "write 2.5 as real(0,2,500000000), or use nested JSON");
    }
    if (code.find_first_of("+*/\\|&^~?@") != std::string::npos ||
        any_neighbours([](char a, char b) { return b == '-' && a != '(' && a != ','; })) {
        refuse(piece, "holds an operator", "write the value out, and put text in double quotes");
    }
    if (piece.deepest > max_brackets)
        refuse(piece, fmt::format("is nested more than {} deep", max_brackets), "flatten it");
}

Fact parse_fact(const Piece& piece) {
    refuse_all_but_data(piece);
    Clingo::Symbol symbol;
    try {
        symbol = Clingo::parse_term(piece.text.c_str(), [](Clingo::WarningCode, const char*) {});
    } catch (const std::runtime_error&) {
        refuse(piece, "is not a well-formed fact",
               "match the brackets, end each fact with a full stop, and put names that are not plain "
               "lower-case words in double quotes");
    }
    const bool is_entity = symbol.match("entity", 3);
    if (symbol.type() != Clingo::SymbolType::Function || symbol.is_negative() ||
        !(is_entity || symbol.match("attribute", 3) || symbol.match("attribute", 2))) {
        refuse(piece, "is not a chart fact", "write entity(KIND,PARENT,ID). or attribute(KEY,ID,VALUE).");
    }
    // clingo wraps large integers silently. It shows in that the fact no longer reads as it was written.
    const Term term = term_of(symbol);
    const auto bare = [](std::string text) {
        std::erase_if(text, [](char c) { return c == '(' || c == ')' || c == ','; });
        return text;
    };
    if (bare(term.asp()) != bare(piece.squeezed)) {
        refuse(piece, "holds a number that clingo would read as another",
               "keep integers within 2147483647 of zero, and write 3000000000 as real(3,0,0)");
    }
    const std::span<const Term> parts = term.parts();
    return {is_entity ? Fact::Predicate::entity : Fact::Predicate::attribute, parts[0], parts[1],
            parts.size() == 3 ? parts[2] : true_term()};
}

} // namespace

Term parse_term(const std::string& text) {
    const std::vector<Piece> pieces = pieces_of("attribute(key,root," + text + ")");
    if (pieces.size() != 1) throw InputError{excerpt(text) + " is not one term", "write it as clingo would"};
    return parse_fact(pieces.front()).value;
}

void FactReader::read(std::string_view text, std::vector<Fact>& facts) {
    std::string whole{text};
    if (const auto found = known_.find(whole); found != known_.end()) {
        facts.push_back(found->second);
        return;
    }
    const bool several_lines = trimmed(text).find('\n') != std::string_view::npos;
    const std::vector<Piece> pieces = pieces_of(text);
    for (const Piece& piece : pieces) {
        auto found = known_.find(piece.text);
        if (found == known_.end()) {
            const Place place{.line = several_lines ? piece.line : 0};
            found = known_.emplace(piece.text, at_place(place, [&] { return parse_fact(piece); })).first;
        }
        facts.push_back(found->second);
    }
    if (pieces.size() == 1) known_.emplace(std::move(whole), facts.back());
}

} // namespace chartlore::asp

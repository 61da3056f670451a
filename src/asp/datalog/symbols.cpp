#include "asp/datalog/symbols.hpp"

#include "support/sequence.hpp"

#include <charconv>

namespace chartlore::asp::datalog {
namespace {

/// Only a recursion without end builds a term this long, and clingo knows how to report that.
constexpr std::size_t longest_built_term = 10'000;

/// The three integers in "real(B,U,F)".
std::vector<Value> parts_of_real(std::string_view text) {
    std::vector<Value> parts(3);
    const char* next = text.data() + text.find('(');
    for (Value& part : parts) next = std::from_chars(next + 1, text.data() + text.size(), part).ptr;
    return parts;
}

} // namespace

Value Symbols::value_of(const Term& term) {
    const std::optional<double> number = term.as_number();
    if (number && is_int32(*number)) return static_cast<Value>(*number);
    for (const Symbols* table = this; table != nullptr; table = table->base_) {
        if (const auto found = table->values_.find(term); found != table->values_.end()) return found->second;
    }
    const std::string_view text = term.asp();
    Symbol symbol{term, text.starts_with('"') ? term.label() : text.substr(0, text.find('('))};
    symbol.arguments =
        number ? parts_of_real(text) : mapped(term.parts(), [&](const Term& part) { return value_of(part); });
    values_.emplace(term, end());
    symbols_.push_back(std::move(symbol));
    return end() - 1;
}

Term Symbols::term_of(Value value) const {
    return is_integer(value) ? Term::number(static_cast<double>(value)) : at(value).term;
}

Value Symbols::function(std::string_view name, std::span<const Value> arguments) {
    if (name == "real") throw Unsupported{}; // a Term would turn it into the number's one spelling
    const Term term = Term::function(name, mapped(arguments, [&](Value part) { return term_of(part); }));
    if (term.asp().size() > longest_built_term) throw Unsupported{};
    return value_of(term);
}

std::span<const Value> Symbols::arguments_of(Value value, std::string_view name) const {
    if (is_integer(value) || at(value).name != name) return {};
    return at(value).arguments;
}

int Symbols::rank_of(Value value) const {
    if (is_integer(value)) return 1;
    const Symbol& symbol = at(value);
    switch (symbol.term.asp().front()) {
    case '#': return symbol.name == "#inf" ? 0 : 5;
    case '"': return 3;
    case '-': throw Unsupported{};
    default: return symbol.arguments.empty() ? 2 : 4;
    }
}

std::strong_ordering Symbols::compare(Value a, Value b) const {
    if (a == b || (is_integer(a) && is_integer(b))) return a <=> b;
    if (rank_of(a) != rank_of(b)) return rank_of(a) <=> rank_of(b);
    const Symbol& left = at(a);
    const Symbol& right = at(b);
    if (left.arguments.size() != right.arguments.size())
        return left.arguments.size() <=> right.arguments.size();
    if (left.name != right.name) return left.name <=> right.name;
    const auto [mine, theirs] = std::ranges::mismatch(left.arguments, right.arguments);
    return compare(*mine, *theirs);
}

} // namespace chartlore::asp::datalog

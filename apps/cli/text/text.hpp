#pragma once

#include "chartlore/request.hpp"
#include "cli/console.hpp"

// Each operation's result for people. `options` are those of its request.
namespace chartlore::cli {

void print_dashboard(const Json& options, const Result& result, Console& console);
void print_recommend(const Json& options, const Result& result, Console& console);
void print_lint(const Json& options, const Result& result, Console& console);
void print_draw(const Json& options, const Result& result, Console& console);
void print_pairs(const Json& options, const Result& result, Console& console);
void print_rank(const Json& options, const Result& result, Console& console);
void print_explain(const Json& options, const Result& result, Console& console);
void print_schema(const Json& options, const Result& result, Console& console);
void print_convert(const Json& options, const Result& result, Console& console);
void print_learn(const Json& options, const Result& result, Console& console);
void print_eval(const Json& options, const Result& result, Console& console);
void print_audit(const Json& options, const Result& result, Console& console);
void print_label(const Json& options, const Result& result, Console& console);
void print_layout_measure(const Json& options, const Result& result, Console& console);
void print_layout_fit(const Json& options, const Result& result, Console& console);
void print_layout_show(const Json& options, const Result& result, Console& console);
void print_layout_check(const Json& options, const Result& result, Console& console);
void print_layout_suggest(const Json& options, const Result& result, Console& console);

/// A string as it is, and any other value as JSON.
[[nodiscard]] inline std::string text_of(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Says what the domain's words in some rules or findings mean, if they have any.
void print_terms(const Json& rules, Console& console);

} // namespace chartlore::cli

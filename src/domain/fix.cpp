#include "domain/fix.hpp"

#include "domain/blanks.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

void check_steps(const JsonView& declaration) {
    (void)declaration["says"].text();
    (void)mapped(declaration.items("needs"), &JsonView::text);
    if (!declaration.json().contains("merge") && !declaration.has("beside") && !declaration.has("move"))
        declaration.fail("the fix changes nothing", "give it merge, beside or move");
}

} // namespace

std::optional<PlacedEdit> Fix::for_finding(const std::string& place, const Json& figures) const {
    const JsonView stated{declaration};
    if (stated.has("none")) return std::nullopt;
    const auto is_missing = [&](const JsonView& name) { return member(figures, name.text()).is_null(); };
    Json steps = Json::object();
    for (const char* step : {"merge", "beside", "move"}) {
        if (declaration.contains(step)) steps[step] = declaration[step];
    }
    const std::optional<Json> filled_steps = filled_json(steps, figures);
    const std::optional<Json> at = filled_json(declaration.value("at", Json(place)), figures);
    const std::optional<std::string> says = filled_text(stated["says"].text(), figures);
    if (!filled_steps || !at || !says || std::ranges::any_of(stated.items("needs"), is_missing))
        return std::nullopt;
    if (!at->is_string() || !(at->get<std::string>().empty() || at->get<std::string>().starts_with('/')) ||
        (filled_steps->contains("move") && !(*filled_steps)["move"].is_string()))
        return std::nullopt;
    return PlacedEdit{{.says = *says,
                       .steps = *filled_steps,
                       .is_literal = true,
                       .rereads = member(declaration, "rereads") == true},
                      *at};
}

std::vector<Fix> fixes_of(const Json& declarations) {
    std::vector<Fix> fixes;
    for (const JsonView& declaration : JsonView{declarations}.items()) {
        declaration.allow_only({"rule", "says", "needs", "at", "rereads", "merge", "beside", "move", "none"});
        if (!declaration.has("none")) check_steps(declaration);
        for (const JsonView& rule : declaration["rule"].items())
            fixes.push_back({rule.text(), declaration.json()});
    }
    return fixes;
}

} // namespace chartlore

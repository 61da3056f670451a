#include "domain/compile.hpp"

#include "asp/program.hpp"
#include "chartlore/error.hpp"
#include "domain/rule_body.hpp"
#include "domain/written_rule.hpp"
#include "support/embedded.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

Term term_at(const JsonView& text) { return Term::text(text.text()); }

class Compiler {
  public:
    Domain compile(const JsonView& root) {
        root.allow_only({"format", "name", "description", "recognised_by", "entities", "ignore", "links",
                         "conditions", "counts", "asp", "derived", "measured", "seen", "tasks", "wording",
                         "glossary", "rules"});
        if (root.has("format")) root.check_format(domain_format);
        domain_.name = root.has("name") ? root["name"].text() : "custom";
        domain_.helpers = embedded_files().at("domains/common.lp");
        for (const JsonView& key : root.items("ignore")) domain_.ignored.insert(dotted_key(key.text()));
        for (const JsonView& key : root.items("seen")) names_.seen.insert(dotted_key(key.text()));
        for (const auto& [kind, entity] : root.members("entities")) add_entity(Term::text(kind), entity);
        for (const JsonView& link : root.items("links")) add_link(link);
        domain_.tasks = mapped(root.items("tasks"), &JsonView::text);
        for (const JsonView& name : root.items("derived"))
            names_.origins[term_at(name)] = Property::Origin::derived;
        for (const JsonView& name : root.items("measured"))
            names_.origins[term_at(name)] = Property::Origin::measured;
        for (const JsonView& count : root.items("counts"))
            names_.origins[term_at(count["name"])] = Property::Origin::measured;
        for (const JsonView& condition : root.items("conditions")) add_condition(condition);
        for (const JsonView& count : root.items("counts")) add_count(count);
        for (const auto& [key, wording] : root.members("wording"))
            domain_.wordings[key] = wording_at(wording);
        for (const auto& [term, meaning] : root.members("glossary")) domain_.glossary[term] = meaning.text();
        for (const JsonView& rule : root.items("rules"))
            domain_.rules.push_back(read_written_rule(rule, domain_, names_));
        domain_.has_uncounted = names_.origins.contains(uncounted_term());
        add_raw_asp(root.items("asp"));
        return std::move(domain_);
    }

  private:
    void add_entity(Term kind, const JsonView& entity) {
        entity.allow_only({"attributes", "tag", "subject", "sees", "called"});
        Scope& scope = domain_.scopes[kind];
        for (const JsonView& name : entity.items("attributes"))
            domain_.declared.insert(key_of(kind, name.text()));
        if (entity.has("tag")) {
            scope.tag = key_of(kind, entity["tag"].text());
            domain_.declared.insert(*scope.tag);
        }
        if (entity.has("subject")) scope.is_subject = entity["subject"].flag();
        if (entity.has("called")) scope.called = entity["called"].text();
        if (entity.has("sees")) scope.sees = mapped(entity.items("sees"), term_at);
    }

    void add_link(const JsonView& link) {
        link.allow_only({"name", "from", "by", "to", "match", "required", "implied"});
        const Term name = term_at(link["name"]);
        const Term to = term_at(link["to"]);
        names_.link_targets[name] = to;
        if (link.has("implied") && link["implied"].flag()) domain_.implied_links.insert(name);
        comment(fmt::format("The link {}.", name.label()));
        for (const Term& from : mapped(link["from"].items(), term_at)) {
            if (link.has("required") && link["required"].flag()) {
                domain_.references.push_back(
                    {key_of(from, link["by"].text()), key_of(to, link["match"].text())});
            }
            write(fmt::format("seeks({},E,V,P) :- entity({},P,E), attribute({},E,V).", name.asp(), from.asp(),
                              key_of(from, link["by"].text()).asp()));
        }
        write(fmt::format("offers({},P,V,E) :- entity({},P,E), attribute({},E,V).", name.asp(), to.asp(),
                          key_of(to, link["match"].text()).asp()));
    }

    /// The first case whose `when` holds gives the value. A lone `when` makes a flag.
    void add_condition(const JsonView& condition) {
        condition.allow_only({"name", "of", "when", "cases"});
        const std::string name = term_at(condition["name"]).asp();
        const bool is_flag = !condition.has("cases");
        const std::vector<JsonView> cases = is_flag ? std::vector{condition} : condition.items("cases");
        comment(fmt::format("The condition {}.", name));
        for (std::size_t rank = 0; rank < cases.size(); ++rank) {
            if (!is_flag) cases[rank].allow_only({"value", "when"});
            const std::string value = is_flag ? "true" : scalar_at(cases[rank]["value"]).asp();
            for (const Term& kind : mapped(condition["of"].items(), term_at)) {
                const RuleBody body = rule_body(kind, conditions_of(kind, cases[rank]));
                write(rule_text(is_flag
                                    ? fmt::format("derived({},{},true)", name, body.subject)
                                    : fmt::format("case({},{},{},{})", name, body.subject, rank + 1, value),
                                body));
            }
        }
        if (!is_flag)
            write(fmt::format("derived({0},E,V) :- case({0},E,I,V), I <= J : case({0},E,J,_).", name));
        names_.origins[term_at(condition["name"])] = Property::Origin::derived;
        append(names_.owners[term_at(condition["name"])], mapped(condition["of"].items(), term_at));
    }

    void add_count(const JsonView& count) {
        count.allow_only({"name", "of", "in", "when"});
        const Term name = term_at(count["name"]);
        const Term kind = term_at(count["of"]);
        const Term parent = term_at(count["in"]);
        names_.owners[name].push_back(parent);
        const RuleBody child = rule_body(kind, conditions_of(kind, count));
        comment(fmt::format("The count {}.", name.label()));
        write(rule_text(fmt::format("counted({},{})", name.asp(), child.subject), child));
        const std::string is_parent =
            parent == root_term() ? "P = root" : fmt::format("entity({},_,P)", parent.asp());
        write(fmt::format("measure({0},P,N) :- {1}, N = #count {{ E : counted({0},E), entity(_,P,E) }}.",
                          name.asp(), is_parent));
    }

    void add_raw_asp(const std::vector<JsonView>& lines) {
        std::string text;
        for (const JsonView& line : lines) text += line.text() + '\n';
        at_place({.part = "at /asp"}, [&] { check_helpers(text); });
        if (!text.empty()) domain_.helpers += '\n' + text;
    }

    [[nodiscard]] std::vector<Condition> conditions_of(Term kind, const JsonView& owner) const {
        return mapped(owner.members("when"), [&](const auto& entry) {
            return read_condition(kind, entry.first, entry.second, domain_, names_);
        });
    }

    void comment(const std::string& text) { domain_.helpers += fmt::format("\n% {}\n", one_line(text)); }
    void write(const std::string& rule) { domain_.helpers += rule + '\n'; }

    Domain domain_;
    DefinedNames names_;
};

} // namespace

Domain compile_domain(const Json& definition) {
    Domain domain = Compiler{}.compile(JsonView{definition});
    Json versioned = definition;
    versioned["format"] = domain_format;
    domain.json = json_text(versioned);
    return domain;
}

void check_helpers(const std::string& raw_asp) {
    const asp::Program program = asp::parse_program(raw_asp);
    if (program.first_left_out != 0) {
        throw InputError{{.line = program.first_left_out},
                         "a domain's ASP may only derive facts",
                         "remove this constraint or directive"};
    }
    for (const asp::Statement& statement : program.statements) {
        if (statement.is_constant || (statement.name.empty() && !statement.entangled)) continue;
        throw InputError{{.line = statement.line},
                         "a domain's ASP may not use preference/2",
                         "derive derived/3 or measure/3"};
    }
}

} // namespace chartlore

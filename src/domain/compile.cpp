#include "domain/compile.hpp"

#include "asp/program.hpp"
#include "chart/nested.hpp"
#include "chartlore/error.hpp"
#include "domain/rule_body.hpp"
#include "support/embedded.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

Term term_at(const JsonView& text) { return Term::text(text.text()); }

Term scalar_at(const JsonView& value) {
    if (!value.json().is_primitive() || value.json().is_null())
        value.fail("this is no value", "write text, a number or true");
    return scalar_term(value.json());
}

class Compiler {
  public:
    Domain compile(const JsonView& root) {
        root.allow_only({"format", "name", "description", "recognised_by", "entities", "ignore", "links",
                         "conditions", "counts", "asp", "derived", "tasks", "wording"});
        if (root.has("format")) root.check_format(domain_format);
        domain_.name = root.has("name") ? root["name"].text() : "custom";
        domain_.helpers = embedded_files().at("domains/common.lp");
        for (const JsonView& key : root.items("ignore")) domain_.ignored.insert(dotted_key(key));
        for (const auto& [kind, entity] : root.members("entities")) add_entity(Term::text(kind), entity);
        for (const JsonView& link : root.items("links")) add_link(link);
        domain_.tasks = mapped(root.items("tasks"), &JsonView::text);
        for (const JsonView& name : root.items("derived"))
            origins_[term_at(name)] = Property::Origin::derived;
        for (const JsonView& count : root.items("counts"))
            origins_[term_at(count["name"])] = Property::Origin::measured;
        for (const JsonView& condition : root.items("conditions")) add_condition(condition);
        for (const JsonView& count : root.items("counts")) add_count(count);
        for (const auto& [key, wording] : root.members("wording")) add_wording(key, wording);
        add_raw_asp(root.items("asp"));
        return std::move(domain_);
    }

  private:
    void add_entity(Term kind, const JsonView& entity) {
        entity.allow_only({"attributes", "tag", "subject", "sees"});
        Scope& scope = domain_.scopes[kind];
        for (const JsonView& name : entity.items("attributes"))
            domain_.declared.insert(key_of(kind, name.text()));
        if (entity.has("tag")) {
            scope.tag = key_of(kind, entity["tag"].text());
            domain_.declared.insert(*scope.tag);
        }
        if (entity.has("subject")) scope.is_subject = entity["subject"].flag();
        if (entity.has("sees")) scope.sees = mapped(entity.items("sees"), term_at);
    }

    void add_link(const JsonView& link) {
        link.allow_only({"name", "from", "by", "to", "match", "required"});
        const Term name = term_at(link["name"]);
        const Term to = term_at(link["to"]);
        link_targets_[name] = to;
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
        origins_[term_at(condition["name"])] = Property::Origin::derived;
    }

    void add_count(const JsonView& count) {
        count.allow_only({"name", "of", "in", "when"});
        const Term name = term_at(count["name"]);
        const Term kind = term_at(count["of"]);
        const Term parent = term_at(count["in"]);
        const RuleBody child = rule_body(kind, conditions_of(kind, count));
        comment(fmt::format("The count {}.", name.label()));
        write(rule_text(fmt::format("counted({},{})", name.asp(), child.subject), child));
        const std::string is_parent =
            parent == root_term() ? "P = root" : fmt::format("entity({},_,P)", parent.asp());
        write(fmt::format("measure({0},P,N) :- {1}, N = #count {{ E : counted({0},E), entity(_,P,E) }}.",
                          name.asp(), is_parent));
    }

    void add_wording(const std::string& key, const JsonView& wording) {
        if (wording.json().is_string()) {
            domain_.wordings[key].noun = wording.text();
            return;
        }
        wording.allow_only({"set", "unset"});
        domain_.wordings[key] = {.if_set = wording["set"].text(), .if_unset = wording["unset"].text()};
    }

    void add_raw_asp(const std::vector<JsonView>& lines) {
        std::string text;
        for (const JsonView& line : lines) text += line.text() + '\n';
        at_place({.part = "at /asp"}, [&] { check_helpers(text); });
        if (!text.empty()) domain_.helpers += '\n' + text;
    }

    [[nodiscard]] std::vector<Condition> conditions_of(Term kind, const JsonView& owner) const {
        return mapped(owner.members("when"),
                      [&](const auto& entry) { return condition_of(kind, entry.first, entry.second); });
    }

    /// Reads `"encoding[x].field.type": "number"`.
    [[nodiscard]] Condition condition_of(Term kind, std::string_view where, const JsonView& expected) const {
        Condition condition;
        const std::vector<std::string_view> segments = split(where, '.');
        for (std::size_t i = 0; i < segments.size(); ++i) {
            const bool is_last = i + 1 == segments.size();
            if (const std::optional<Step> step = step_of(segments[i], is_last, expected)) {
                condition.path.push_back(*step);
                kind = step->move == Step::Move::link ? link_targets_.at(step->name) : step->name;
            } else if (is_last) {
                const auto origin = origins_.find(Term::text(segments[i]));
                condition.test.property = origin == origins_.end()
                                              ? Property{.key = key_of(kind, segments[i])}
                                              : Property{origin->second, origin->first};
                return with_test(condition, expected);
            } else {
                expected.fail(excerpt(segments[i]) + " is no link",
                              "write a link's name, KIND[TAG], KIND[], ^KIND or root");
            }
        }
        condition.negated = !expected.flag();
        return condition;
    }

    [[nodiscard]] std::optional<Step> step_of(std::string_view segment, bool is_last,
                                              const JsonView& place) const {
        if (segment.starts_with('^')) return Step{Step::Move::parent, Term::text(segment.substr(1))};
        if (const std::size_t open = segment.find('[');
            open != std::string_view::npos && segment.ends_with(']')) {
            const Term kind = Term::text(segment.substr(0, open));
            const std::string_view value = segment.substr(open + 1, segment.size() - open - 2);
            if (value.empty()) return Step{Step::Move::child, kind};
            const std::optional<Term> tag = domain_.scope(kind).tag;
            if (!tag) place.fail(kind.label() + " has no tag", "give it one under \"entities\"");
            return Step{Step::Move::child, kind, Attribute{*tag, Term::text(value)}};
        }
        if (is_last) return std::nullopt;
        if (segment == "root") return Step{Step::Move::root, root_term()};
        if (link_targets_.contains(Term::text(segment))) return Step{Step::Move::link, Term::text(segment)};
        return std::nullopt;
    }

    static Condition with_test(Condition condition, const JsonView& expected) {
        Test& test = condition.test;
        if (!expected.json().is_object()) {
            // Charts state no false flags, so false means "not true".
            const bool is_false = expected.json().is_boolean() && !expected.flag();
            test.form = Test::Form::equals;
            test.values = is_false ? std::vector{true_term()} : mapped(expected.items(), scalar_at);
            if (test.values.empty()) expected.fail("the list is empty", "give at least one value");
            condition.negated = condition.negated != is_false;
            return condition;
        }
        expected.allow_only({"not", "present", "min", "below"});
        if (expected.has("not")) {
            condition.negated = !condition.negated;
            return with_test(condition, expected["not"]);
        }
        if (expected.has("min")) test.low = Term::number(expected["min"].number());
        if (expected.has("below")) test.high = Term::number(expected["below"].number());
        test.form = test.low || test.high ? Test::Form::within : Test::Form::has;
        if (test.form == Test::Form::has && !expected["present"].flag())
            condition.negated = !condition.negated;
        return condition;
    }

    void comment(const std::string& text) { domain_.helpers += fmt::format("\n% {}\n", one_line(text)); }
    void write(const std::string& rule) { domain_.helpers += rule + '\n'; }

    Domain domain_;
    std::map<Term, Term> link_targets_;
    std::map<Term, Property::Origin> origins_;
};

} // namespace

Term dotted_key(const JsonView& dotted) {
    const std::string text = dotted.text();
    const std::vector<Term> parts = mapped(split(text, '.'), Term::text);
    return parts.size() == 1 ? parts.front() : Term::tuple(parts);
}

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

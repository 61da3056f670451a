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

/// A rule with the severity of a suggestion weighs as much as the margin of learned rules.
constexpr int suggestion_weight = 100;

Term term_at(const JsonView& text) { return Term::text(text.text()); }

Term dotted(std::string_view key) {
    const std::vector<Term> parts = mapped(split(key, '.'), Term::text);
    return parts.size() == 1 ? parts.front() : Term::tuple(parts);
}

Term scalar_at(const JsonView& value) {
    if (!value.json().is_primitive() || value.json().is_null())
        value.fail("this is no value", "write text, a number or true");
    return scalar_term(value.json());
}

class Compiler {
  public:
    Domain compile(const JsonView& root) {
        root.allow_only({"format", "name", "description", "recognised_by", "entities", "ignore", "links",
                         "conditions", "counts", "asp", "derived", "measured", "seen", "tasks", "wording",
                         "glossary", "rules"});
        if (root.has("format")) root.check_format(domain_format);
        domain_.name = root.has("name") ? root["name"].text() : "custom";
        domain_.helpers = embedded_files().at("domains/common.lp");
        for (const JsonView& key : root.items("ignore")) domain_.ignored.insert(dotted_key(key));
        for (const JsonView& key : root.items("seen")) seen_.insert(dotted_key(key));
        for (const auto& [kind, entity] : root.members("entities")) add_entity(Term::text(kind), entity);
        for (const JsonView& link : root.items("links")) add_link(link);
        domain_.tasks = mapped(root.items("tasks"), &JsonView::text);
        for (const JsonView& name : root.items("derived"))
            origins_[term_at(name)] = Property::Origin::derived;
        for (const JsonView& name : root.items("measured"))
            origins_[term_at(name)] = Property::Origin::measured;
        for (const JsonView& count : root.items("counts"))
            origins_[term_at(count["name"])] = Property::Origin::measured;
        for (const JsonView& condition : root.items("conditions")) add_condition(condition);
        for (const JsonView& count : root.items("counts")) add_count(count);
        for (const auto& [key, wording] : root.members("wording"))
            domain_.wordings[key] = wording_at(wording);
        for (const auto& [term, meaning] : root.members("glossary")) domain_.glossary[term] = meaning.text();
        for (const JsonView& rule : root.items("rules")) add_rule(rule);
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
        link_targets_[name] = to;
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
        origins_[term_at(condition["name"])] = Property::Origin::derived;
        append(owners_[term_at(condition["name"])], mapped(condition["of"].items(), term_at));
    }

    void add_count(const JsonView& count) {
        count.allow_only({"name", "of", "in", "when"});
        const Term name = term_at(count["name"]);
        const Term kind = term_at(count["of"]);
        const Term parent = term_at(count["in"]);
        owners_[name].push_back(parent);
        const RuleBody child = rule_body(kind, conditions_of(kind, count));
        comment(fmt::format("The count {}.", name.label()));
        write(rule_text(fmt::format("counted({},{})", name.asp(), child.subject), child));
        const std::string is_parent =
            parent == root_term() ? "P = root" : fmt::format("entity({},_,P)", parent.asp());
        write(fmt::format("measure({0},P,N) :- {1}, N = #count {{ E : counted({0},E), entity(_,P,E) }}.",
                          name.asp(), is_parent));
    }

    void add_rule(const JsonView& json) {
        json.allow_only({"name", "title", "says", "of", "when", "weight", "severity"});
        WrittenRule rule{json["name"].text(), json.has("title") ? one_line(json["title"].text()) : "",
                         one_line(json["says"].text()), term_at(json["of"])};
        if (Term::text(rule.name).asp() != rule.name)
            json["name"].fail("this is no plain name",
                              "use letters, digits and _, and start with a small letter");
        if (std::ranges::find(domain_.rules, rule.name, &WrittenRule::name) != domain_.rules.end())
            json["name"].fail("another rule has this name", "rename one");
        if (trimmed(rule.sentence).empty())
            json["says"].fail("the sentence is empty", "say what is wrong, or good");
        check_kind(rule.subject, json["of"]);
        is_strict_ = true;
        rule.conditions = conditions_of(rule.subject, json);
        is_strict_ = false;
        // Nothing is seen of a chart that is not drawn, which is no ground to say that it lacks a title.
        const Json yes = true;
        if (std::ranges::any_of(rule.conditions,
                                [&](const Condition& one) { return seen_.contains(one.test.property.key); }))
            rule.conditions.push_back(condition_of(
                rule.subject, rule.subject == root_term() ? "drawn" : "root.drawn", JsonView{yes}));
        if (json.has("weight") && json.has("severity"))
            json.fail("a rule has a weight or a severity, and not both", "remove one");
        if (!json.has("weight") && !json.has("severity"))
            json.fail("a rule needs either a weight or a severity",
                      R"(give it "weight": 100 or "severity": "warning")");
        if (json.has("severity")) {
            rule.severity = json["severity"].one_of({"fault", "warning", "suggestion"}, "severity");
            if (rule.severity == "suggestion") rule.weight = suggestion_weight;
        } else {
            const double weight = json["weight"].number();
            if (!is_int32(weight) || weight == 0)
                json["weight"].fail("this is no weight",
                                    "give a whole number: above 0 to avoid it, and below to prefer it");
            rule.weight = static_cast<int>(weight);
        }
        domain_.rules.push_back(std::move(rule));
    }

    /// A slip in a team's rule would silently keep it from ever applying, so all that it names must be known.
    [[noreturn]] void fail_as_unknown(const std::string& message, const std::string& name,
                                      const std::vector<std::string>& known, const JsonView& place) const {
        place.fail(message,
                   domain_.scopes.empty()
                       ? R"(add "extends": "general" or "genomics", or list it under "entities")"
                       : fmt::format(R"({} (a new one goes under "entities"))", suggestion(name, known)));
    }

    void check_kind(Term kind, const JsonView& place) const {
        if (kind == root_term() || domain_.scopes.contains(kind)) return;
        fail_as_unknown("there is no kind " + excerpt(kind.label()), kind.label(),
                        mapped(domain_.scopes, [](const auto& entry) { return entry.first.label(); }), place);
    }

    void check_property(Term kind, const std::string& name, const JsonView& place) const {
        std::set<Term> keys = domain_.declared;
        keys.insert(domain_.ignored.begin(), domain_.ignored.end());
        keys.insert(seen_.begin(), seen_.end());
        for (const auto& [key, wording] : domain_.wordings) {
            if (key.find('.') != std::string::npos) keys.insert(dotted(key));
        }
        std::vector<std::string> known;
        for (const Term& key : keys) {
            if (key == key_of(kind, property_of(key))) known.push_back(property_of(key));
        }
        for (const auto& [property, origin] : origins_) {
            if (!owners_.contains(property) || contains(owners_.at(property), kind))
                known.push_back(property.label());
        }
        sort_unique(known);
        if (!contains(known, name))
            fail_as_unknown(fmt::format("{} has no property {}", kind.label(), excerpt(name)), name, known,
                            place);
    }

    /// Where the wording lists a property's values, those are all that it has.
    void check_values(const Test& test, const JsonView& place) const {
        const auto wording = domain_.wordings.find(test.property.key.label());
        const bool has_wording = wording != domain_.wordings.end();
        std::vector<std::string> known = has_wording ? wording->second.among : std::vector<std::string>{};
        if (has_wording)
            append(known, mapped(wording->second.values, [](const auto& entry) { return entry.first; }));
        if (test.property.origin == Property::Origin::measured && place.json().is_string())
            place.fail(property_of(test.property.key) + " is a number",
                       R"(write 3, {"min": 3} or {"below": 3})");
        if (place.json() == "false") place.fail("this is text, and no flag", "write false without quotes");
        for (const Term& value : test.values) {
            if (!known.empty() && !contains(known, value.label()) && !contains(domain_.tasks, value.label()))
                place.fail(
                    fmt::format("{} is never {}", property_of(test.property.key), excerpt(value.label())),
                    suggestion(value.label(), known));
        }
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
                if (is_strict_) check_kind(kind, expected);
            } else if (is_last) {
                if (is_strict_) check_property(kind, std::string{segments[i]}, expected);
                const auto origin = origins_.find(Term::text(segments[i]));
                condition.test.property = origin == origins_.end()
                                              ? Property{.key = key_of(kind, segments[i])}
                                              : Property{origin->second, origin->first};
                condition = with_test(condition, expected);
                if (is_strict_) check_values(condition.test, expected);
                return condition;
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
            if (is_strict_) check_values({.property = {.key = *tag}, .values = {Term::text(value)}}, place);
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
    bool is_strict_ = false; ///< Whether the names in a `when` are checked.
    std::map<Term, Term> link_targets_;
    std::map<Term, Property::Origin> origins_;
    std::map<Term, std::vector<Term>> owners_; ///< The kinds that have each condition or count.
    std::set<Term> seen_;                      ///< Keys that only a drawn chart has.
};

} // namespace

Term dotted_key(const JsonView& key) { return dotted(key.text()); }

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

#include "domain/when.hpp"

#include "chart/nested.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore {
namespace {

std::optional<Step> step_of(std::string_view segment, bool is_last, const JsonView& place,
                            const Domain& domain, const DefinedNames& names) {
    if (segment.starts_with('^')) return Step{Step::Move::parent, Term::text(segment.substr(1))};
    if (const std::size_t open = segment.find('[');
        open != std::string_view::npos && segment.ends_with(']')) {
        const Term kind = Term::text(segment.substr(0, open));
        const std::string_view value = segment.substr(open + 1, segment.size() - open - 2);
        if (value.empty()) return Step{Step::Move::child, kind};
        const std::optional<Term> tag = domain.scope(kind).tag;
        if (!tag) place.fail(kind.label() + " has no tag", "give it one under \"entities\"");
        return Step{Step::Move::child, kind, Attribute{*tag, Term::text(value)}};
    }
    if (is_last) return std::nullopt;
    if (segment == "root") return Step{Step::Move::root, root_term()};
    if (names.link_targets.contains(Term::text(segment))) return Step{Step::Move::link, Term::text(segment)};
    return std::nullopt;
}

Condition with_test(Condition condition, const JsonView& expected) {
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
    if (test.form == Test::Form::has && !expected["present"].flag()) condition.negated = !condition.negated;
    return condition;
}

} // namespace

Term DefinedNames::kind_after(const Step& step) const {
    return step.move == Step::Move::link ? link_targets.at(step.name) : step.name;
}

Term dotted_key(std::string_view key) {
    const std::vector<Term> parts = mapped(split(key, '.'), Term::text);
    return parts.size() == 1 ? parts.front() : Term::tuple(parts);
}

Term scalar_at(const JsonView& value) {
    if (!value.json().is_primitive() || value.json().is_null())
        value.fail("this is no value", "write text, a number or true");
    return scalar_term(value.json());
}

Condition read_condition(Term kind, std::string_view where, const JsonView& expected, const Domain& domain,
                         const DefinedNames& names) {
    Condition condition;
    const std::vector<std::string_view> segments = split(where, '.');
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const bool is_last = i + 1 == segments.size();
        if (const std::optional<Step> step = step_of(segments[i], is_last, expected, domain, names)) {
            condition.path.push_back(*step);
            kind = names.kind_after(*step);
        } else if (is_last) {
            const auto origin = names.origins.find(Term::text(segments[i]));
            condition.test.property = origin == names.origins.end()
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

} // namespace chartlore

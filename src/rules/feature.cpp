#include "rules/feature.hpp"

#include "support/sequence.hpp"

#include <utility>

namespace chartlore {
namespace {

int times_met(const Profile& profile, EntityIndex entity, const Condition& condition) {
    if (!holds(profile, entity, condition)) return 0;
    int times = 1;
    for (const Term& step : condition.test.steps) {
        Condition further = condition;
        (further.test.low ? further.test.low : further.test.high) = step;
        times += holds(profile, entity, further) ? 1 : 0;
    }
    return times;
}

/// A test, with the tag of the entity that it is about if that is known.
struct Statement {
    std::optional<Term> tag;
    Path links;
    Test test;
    bool negated = false;
    auto operator<=>(const Statement&) const = default;
};

std::vector<Statement> statements_in(const Feature& feature, const Domain& domain) {
    const auto is_own_tag = [&](const Condition& condition) {
        return condition.path.empty() && !condition.negated && is_tag(condition, feature.subject, domain);
    };
    const auto own_tag = std::ranges::find_if(feature.conditions, is_own_tag);
    std::vector<Statement> statements;
    for (const Condition& condition : feature.conditions) {
        Statement statement{.test = condition.test, .negated = condition.negated};
        const bool is_about_subject =
            condition.path.empty() || condition.path.front().move == Step::Move::link;
        if (is_about_subject && own_tag != feature.conditions.end())
            statement.tag = own_tag->test.values.front();
        for (const Step& step : condition.path) {
            if (step.tag) statement.tag = step.tag->value;
            if (step.move == Step::Move::link || condition.test.form == Test::Form::exists)
                statement.links.push_back(step);
        }
        if (!is_own_tag(condition)) statements.push_back(std::move(statement));
    }
    // A tag that no other statement has, as that of a mark whose encoding is tested, stands alone.
    if (own_tag != feature.conditions.end() &&
        !contains(mapped(statements, &Statement::tag), own_tag->test.values.front()))
        statements.push_back({.test = own_tag->test});
    return statements;
}

/// Each threshold keeps only its cut, or only its direction.
std::vector<Statement> blurred(std::vector<Statement> statements, bool keeps_cut) {
    for (auto& [tag, links, test, negated] : statements) {
        if (test.form != Test::Form::within) continue;
        const bool is_high = test.low.has_value() != std::exchange(negated, false);
        test = {test.form, test.property, {keeps_cut ? cut_of(test) : Term::number(is_high ? 1 : 0)}};
    }
    std::ranges::sort(statements);
    return statements;
}

} // namespace

int count_at(const Profile& profile, EntityIndex entity, const Feature& feature) {
    int times = profile.nodes[entity].counts_as(feature.subject) ? 1 : 0;
    for (auto condition = feature.conditions.begin(); times > 0 && condition != feature.conditions.end();
         ++condition)
        times *= times_met(profile, entity, *condition);
    return times;
}

int count_in(const Profile& profile, const Feature& feature) {
    int count = 0;
    for (EntityIndex e = 0; e < profile.nodes.size(); ++e) count += count_at(profile, e, feature);
    return count;
}

bool is_tag(const Condition& condition, Term subject, const Domain& domain) {
    const auto is_up = [](const Step& step) { return step.move == Step::Move::parent; };
    const Term kind = condition.path.empty() ? subject : condition.path.back().name;
    return condition.test.form == Test::Form::equals && std::ranges::all_of(condition.path, is_up) &&
           condition.test.property.key == domain.scope(kind).tag;
}

bool differ_only_in_cuts(const Feature& a, const Feature& b, const Domain& domain) {
    const auto is_threshold = [](const Condition& condition) {
        return condition.test.form == Test::Form::within;
    };
    if (std::ranges::none_of(a.conditions, is_threshold) || std::ranges::none_of(b.conditions, is_threshold))
        return false;
    const std::vector<Statement> first = statements_in(a, domain);
    const std::vector<Statement> second = statements_in(b, domain);
    return blurred(first, false) == blurred(second, false) || blurred(first, true) == blurred(second, true);
}

double length_of(const Condition& condition) {
    double length = 1 + (condition.negated ? negation_length : 0);
    for (const Step& step : condition.path) {
        length += step.move == Step::Move::child ? 1.0 / 8 : 1.0 / 32;
        if (step.move == Step::Move::child && condition.test.form != Test::Form::exists)
            length += step.tag ? 1 : 0.5;
    }
    if (condition.test.form == Test::Form::within) length += 1.0 / 16;
    if (condition.test.property.origin != Property::Origin::stated) length += 1.0 / 64;
    return length;
}

} // namespace chartlore

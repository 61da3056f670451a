#include "rules/feature.hpp"

#include <algorithm>

namespace chartlore {

int count_in(const Profile& profile, const Feature& feature) {
    int count = 0;
    for (EntityIndex e = 0; e < profile.nodes.size(); ++e) {
        const auto met = [&](const Condition& condition) { return holds(profile, e, condition); };
        if (profile.nodes[e].kind == feature.subject && std::ranges::all_of(feature.conditions, met)) ++count;
    }
    return count;
}

bool is_tag(const Condition& condition, Term subject, const Domain& domain) {
    const auto is_up = [](const Step& step) { return step.move == Step::Move::parent; };
    const Term kind = condition.path.empty() ? subject : condition.path.back().name;
    return condition.test.form == Test::Form::equals && std::ranges::all_of(condition.path, is_up) &&
           condition.test.property.key == domain.scope(kind).tag;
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

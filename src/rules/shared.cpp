#include "rules/shared.hpp"

#include "asp/program.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"

namespace chartlore {

const RuleFinder& SharedKnowledgeBase::finder() const {
    return finder_.get([&] { return RuleFinder{kb_}; });
}

bool SharedKnowledgeBase::knows(const Term& value) const {
    return constants_.get([&] { return asp::constants_in(soft_text(kb_)); }).contains(value);
}

bool SharedKnowledgeBase::knows_task(const Term& task) const {
    const auto tests_it = [&](const Condition& condition) {
        return condition.test.property.key == key_of(root_term(), "task") &&
               contains(condition.test.values, task);
    };
    const auto may_test_it = [&](const Rule& rule) {
        return rule.feature ? std::ranges::any_of(rule.feature->conditions, tests_it) : knows(task);
    };
    if (std::ranges::any_of(kb_.rules, may_test_it)) return true;
    const std::set<Term> in_helpers = asp::constants_in(kb_.helpers);
    return in_helpers.contains(key_of(root_term(), "task")) && in_helpers.contains(task);
}

const std::vector<std::string>& SharedKnowledgeBase::kinds() const {
    return kinds_.get(
        [&] { return built_in_kinds_of(kb_.domain.empty() ? Json::object() : parse_json(kb_.domain)); });
}

} // namespace chartlore

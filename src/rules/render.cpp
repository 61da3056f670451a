#include "rules/render.hpp"

#include "domain/rule_body.hpp"
#include "rules/sentence.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

constexpr std::size_t max_name_length = 72;

using NameParts = std::vector<std::string>;

NameParts words_for(Term term) {
    NameParts words = words_of(term.label());
    if (term.as_number().value_or(0) < 0) words.insert(words.begin(), "minus");
    return words;
}

NameParts words_for(const Condition& condition) {
    NameParts words;
    const Test& test = condition.test;
    if (condition.negated)
        words.emplace_back(test.form == Test::Form::exists || test.form == Test::Form::has ? "no" : "not");
    for (const Step& step : condition.path) {
        const bool is_the_point = test.form == Test::Form::exists && &step == &condition.path.back();
        if (step.move == Step::Move::root || (step.move == Step::Move::parent && !is_the_point)) continue;
        append(words, words_for(step.tag ? step.tag->value : step.name));
    }
    if (test.form != Test::Form::exists) append(words, words_of(property_of(test.property.key)));
    for (const Term& value : test.values) {
        if (value != true_term()) append(words, words_for(value));
    }
    for (const auto& [word, end] : {std::pair{"from", test.low}, std::pair{"below", test.high}}) {
        if (!end) continue;
        words.emplace_back(word);
        append(words, words_for(*end));
    }
    if (!test.steps.empty()) words.emplace_back("steps");
    return words;
}

/// Tags from the outside in, or else the subject's kind, and then the other conditions.
std::string name_of(const Feature& feature, const Domain& domain) {
    NameParts words;
    NameParts details;
    bool is_tagged = false;
    for (const Condition& condition : feature.conditions) {
        if (const std::optional<Term> tag = demanded_tag(condition, feature.subject, domain)) {
            const NameParts own = words_for(*tag);
            words.insert(words.begin(), own.begin(), own.end());
            is_tagged = is_tagged || condition.path.empty();
        } else {
            append(details, words_for(condition));
        }
    }
    if (!is_tagged)
        append(words, feature.subject == root_term() ? NameParts{"chart"} : words_for(feature.subject));
    append(words, details);

    std::string name;
    for (const std::string& word : words) {
        if (name.size() + word.size() >= max_name_length) break;
        name += (name.empty() ? "" : "_") + word;
    }
    if (name.empty()) return "rule";
    return Term::text(name).asp() == name ? name : "rule_" + name;
}

} // namespace

std::string rule_asp(const std::string& name, const Feature& feature) {
    const RuleBody body = rule_body(feature.subject, feature.conditions, feature.skips_uncounted);
    return rule_text(fmt::format("preference({},{})", name, body.subject), body);
}

Rule& add_rule(KnowledgeBase& kb, Feature feature, const Domain& domain,
               std::span<const std::string> reserved_names) {
    feature.skips_uncounted = domain.has_uncounted;
    const std::string stem = name_of(feature, domain);
    const auto is_taken = [&](const std::string& name) {
        return contains(reserved_names, name) ||
               std::ranges::find(kb.rules, name, &Rule::name) != kb.rules.end();
    };
    std::string name = stem;
    for (int copy = 2; is_taken(name); ++copy) name = fmt::format("{}_v{}", stem, copy);
    auto [title, sentence, terms] = describe(feature, domain);
    return kb.rules.emplace_back(Rule{.name = name,
                                      .description = std::move(sentence),
                                      .asp = rule_asp(name, feature),
                                      .feature = feature,
                                      .title = std::move(title),
                                      .terms = std::move(terms)});
}

} // namespace chartlore

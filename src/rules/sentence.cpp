#include "rules/sentence.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <map>

namespace chartlore {
namespace {

std::string spaced(std::string words) {
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string noun_for(Term kind) { return kind == root_term() ? "chart" : spaced(kind.label()); }

std::string with_article(const std::string& noun) {
    const bool vowel_sound = noun.find_first_of("aeiouAEIOU") == 0 || noun.starts_with("x ");
    return (vowel_sound ? "an " : "a ") + noun;
}

/// A user's own text keeps its quotes, so that it cannot be taken for part of the sentence.
std::string word_for(Term value) {
    return value.asp().starts_with('"') ? value.asp() : spaced(value.label());
}

std::string noun_for(Term kind, const std::optional<Term>& tag) {
    return tag ? fmt::format("{} {}", word_for(*tag), noun_for(kind)) : noun_for(kind);
}

/// A test in words. It is about a property, "type" + "is number", or else about the entity, "" + "has a
/// type".
struct Claim {
    std::string property;
    std::string predicate;
};

std::string range_of(const Test& test) {
    const bool is_integer = test.property.origin == Property::Origin::measured;
    if (test.low && test.high && is_integer &&
        test.low->as_number() == test.high->as_number().value_or(0) - 1)
        return test.low->label();
    std::vector<std::string> ends;
    if (test.low) ends.push_back("at least " + test.low->label());
    if (test.high) ends.push_back("below " + test.high->label());
    return listed(ends);
}

Claim claim_of(const Test& test, bool negated, const Domain& domain) {
    const auto found = domain.wordings.find(test.property.key.label());
    const Wording wording = found == domain.wordings.end() ? Wording{} : found->second;
    const std::optional<Term> counted = counted_kind(test.property);
    std::string noun = counted ? "number of " + noun_for(*counted) : spaced(property_of(test.property.key));
    if (counted && !noun.ends_with('s')) noun += 's';
    if (!wording.noun.empty()) noun = wording.noun;

    const std::string is = negated ? "is not " : "is ";
    if (test.form == Test::Form::has) return {"", negated ? "has no " + noun : "has " + with_article(noun)};
    if (test.form == Test::Form::within) {
        if (counted && negated && test.low && !test.high) return {noun, "is below " + test.low->label()};
        return {noun, is + range_of(test)};
    }
    if (!wording.if_set.empty() && test.values == std::vector{true_term()})
        return {"", negated ? wording.if_unset : wording.if_set};
    return {noun, is + listed(mapped(test.values, word_for), "or")};
}

/// Words a condition from the entity at `path`'s start: "whose field's type is number", "with no x encoding".
std::string clause_of(std::span<const Step> path, const Test& test, bool negated, const Domain& domain) {
    const bool only_exists = test.form == Test::Form::exists;
    if (!path.empty() && (path.front().move == Step::Move::child || only_exists)) {
        const Step& step = path.front();
        const std::string noun =
            noun_for(step.name, step.tag ? std::optional{step.tag->value} : std::nullopt);
        const std::string rest =
            path.size() == 1 && only_exists ? "" : " " + clause_of(path.subspan(1), test, false, domain);
        return fmt::format("with {}{}", negated ? "no " + noun : with_article(noun), rest);
    }
    const auto [property, predicate] = claim_of(test, negated, domain);
    if (path.empty())
        return property.empty() ? "that " + predicate : fmt::format("whose {} {}", property, predicate);
    return fmt::format("whose {}{} {}", noun_for(path.front().name), property.empty() ? "" : "'s " + property,
                       predicate);
}

/// All that a feature says of one entity: the subject, an ancestor or the root.
struct Mention {
    std::optional<Term> tag;
    std::vector<std::string> clauses;
    bool is_absent = false;

    [[nodiscard]] std::string phrase(Term kind) const {
        return with_article(noun_for(kind, tag)) + (clauses.empty() ? "" : " " + listed(clauses));
    }
};

/// Joins "at least 3" with "below 8", and "not bar" with "not line". Not through a child, though,
/// since two conditions may be met by different children.
std::vector<Condition> merged(const std::vector<Condition>& conditions) {
    std::vector<Condition> result;
    for (const Condition& next : conditions) {
        const auto joins = [&](const Condition& other) {
            const Test& test = other.test;
            if (std::tie(other.path, test.form, test.property, other.negated) !=
                std::tie(next.path, next.test.form, next.test.property, next.negated)) {
                return false;
            }
            if (next.negated) return test.form == Test::Form::equals;
            return test.form == Test::Form::within && !(test.low && next.test.low) &&
                   !(test.high && next.test.high) &&
                   std::ranges::find(next.path, Step::Move::child, &Step::move) == next.path.end();
        };
        const auto partner = std::ranges::find_if(result, joins);
        if (partner == result.end()) {
            result.push_back(next);
            continue;
        }
        append(partner->test.values, next.test.values);
        if (next.test.low) partner->test.low = next.test.low;
        if (next.test.high) partner->test.high = next.test.high;
    }
    return result;
}

/// "whose task is value" becomes "the task is value".
std::string as_statement(const std::string& clause) {
    if (clause.starts_with("whose ")) return "the " + clause.substr(6);
    return (clause.starts_with("with ") ? "the chart has " : "the chart ") + clause.substr(5);
}

} // namespace

std::optional<Term> demanded_tag(const Condition& condition, Term subject, const Domain& domain) {
    if (condition.negated || !is_tag(condition, subject, domain)) return std::nullopt;
    return condition.test.values.front();
}

std::string sentence_of(const Feature& feature, const Domain& domain) {
    std::map<Path, Mention> mentions; // by the steps up to the entity
    for (const Condition& condition : merged(feature.conditions)) {
        const auto turn = std::ranges::find_if(condition.path, [](const Step& step) {
            return step.move == Step::Move::child || step.move == Step::Move::link;
        });
        Mention& mention = mentions[{condition.path.begin(), turn}];
        const std::optional<Term> tag = demanded_tag(condition, feature.subject, domain);
        if (tag && !mention.tag) {
            mention.tag = tag;
        } else if (turn == condition.path.end() && condition.test.form == Test::Form::exists) {
            mention.is_absent = condition.negated;
        } else {
            mention.clauses.push_back(
                clause_of({turn, condition.path.end()}, condition.test, condition.negated, domain));
        }
    }

    std::string sentence = mentions[{}].phrase(feature.subject);
    std::string circumstances;
    for (const auto& [path, mention] : mentions) {
        if (path.empty()) continue;
        if (path.back().move == Step::Move::root) {
            circumstances = ", when " + listed(mapped(mention.clauses, as_statement));
        } else {
            sentence +=
                fmt::format(", {} {}", mention.is_absent ? "not in" : "in", mention.phrase(path.back().name));
        }
    }
    sentence.front() = 'A';
    return one_line(sentence + circumstances + ".");
}

} // namespace chartlore

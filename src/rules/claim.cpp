#include "rules/claim.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace chartlore {
namespace {

std::string spaced(std::string words) {
    std::ranges::replace(words, '_', ' ');
    return words;
}

const std::string& first_given(const std::string& own, const std::string& fallback) {
    return own.empty() ? fallback : own;
}

std::string cut_words(Term cut, const Wording& wording) {
    const double value = cut.as_number().value_or(0);
    if (wording.cuts.contains(value)) return wording.cuts.at(value);
    constexpr double least_grouped = 10'000; // so that a year has no comma
    if (value < least_grouped || value != std::floor(value)) return cut.label();
    return fmt::to_string(fmt::group_digits(static_cast<std::uint64_t>(value)));
}

/// `is_amount` is for words that stand before a noun, as in "has under 3 rows".
std::string range_of(const Test& test, const Wording& wording, bool is_amount) {
    const bool is_count = test.property.origin == Property::Origin::measured;
    const auto words = [&](const Term& cut) { return cut_words(cut, wording); };
    const std::optional<double> low = test.low ? test.low->as_number() : std::nullopt;
    const std::optional<double> high = test.high ? test.high->as_number() : std::nullopt;
    if (is_count && low && high) {
        const std::string last = words(Term::number(*high - 1));
        return low == *high - 1 ? last : fmt::format("{} to {}", words(cut_of(test)), last);
    }
    if (is_count && is_amount && (low == 1 || high == 1)) return low ? "some" : "no";
    std::vector<std::string> ends;
    if (test.low) ends.push_back("at least " + words(*test.low));
    if (test.high) ends.push_back((is_amount ? "under " : "below ") + words(*test.high));
    return listed(ends, is_amount ? "but" : "and");
}

std::string without_verb(const std::string& predicate) {
    for (const std::string_view verb :
         {"is a ", "is an ", "is ", "has a ", "has an ", "has ", "shows a ", "shows an ", "shows "}) {
        if (predicate.starts_with(verb)) return predicate.substr(verb.size());
    }
    return predicate;
}

Claim range_claim(Test test, bool negated, const std::string& noun, const Wording& wording) {
    if (negated && counted_kind(test.property) && !test.high) {
        std::swap(test.low, test.high);
        negated = false;
    }
    // A phrase is in the units of the domain's own cuts, so it cannot say any other.
    const auto has_words = [&](const std::optional<Term>& cut) {
        return !cut || wording.cuts.empty() || wording.cuts.contains(cut->as_number().value_or(0));
    };
    const bool is_worded = !wording.phrase.set.empty() && has_words(test.low) && has_words(test.high);
    const Wording& units = is_worded ? wording : Wording{};
    const std::string range = range_of(test, units, is_worded);
    Claim claim{is_worded ? "" : noun, is_worded ? replaced(wording.phrase.set, "{}", range) : "is " + range};
    if (negated) claim.predicate = denied(claim.predicate);
    if (is_worded) claim.of = wording.of;

    const bool is_high = test.low.has_value() != negated;
    claim.title =
        test.low && test.high
            ? (negated ? "not " : "") +
                  (is_worded ? without_verb(replaced(wording.phrase.set, "{}", range)) : noun + " " + range)
        : is_high ? first_given(wording.phrase.title_set, "high " + noun)
                  : first_given(wording.phrase.title_unset, "low " + noun);
    if (test.steps.empty()) return claim;
    const std::string again = test.low ? "again at" : "again under";
    claim.predicate +=
        fmt::format(" ({} {})", again,
                    listed(mapped(test.steps, [&](const Term& cut) { return cut_words(cut, units); })));
    claim.terms[again] = "The rule counts once more at each of these numbers that is passed.";
    return claim;
}

Claim value_claim(const Test& test, bool negated, const std::string& noun, const Wording& wording) {
    const std::string values = listed(mapped(test.values, word_for), "or");
    const bool is_flag = test.values == std::vector{true_term()};
    const auto own =
        test.values.size() == 1 ? wording.values.find(test.values.front().label()) : wording.values.end();
    const Phrase& phrase = own == wording.values.end() ? wording.phrase : own->second;
    const bool fits = own != wording.values.end() || is_flag != (phrase.set.find("{}") != std::string::npos);
    const std::string set = phrase.set.empty() && !phrase.called.empty() ? "is " + phrase.called : phrase.set;
    if (set.empty() || !fits) {
        const std::string title = is_flag ? noun : fmt::format("{} {}", values, noun);
        return {noun, (negated ? "is not " : "is ") + values, (negated ? "not " : "") + title};
    }
    const auto filled = [&](const std::string& text) {
        return replaced(replaced(text, "a {}", with_article(values)), "{}", values);
    };
    const std::string title = first_given(phrase.title_set, without_verb(filled(set)));
    if (!negated) return {"", filled(set), title, phrase.called, wording.of};
    const std::string unset = first_given(filled(phrase.unset), denied(filled(set)));
    return {"", unset,
            first_given(phrase.title_unset, !phrase.title_set.empty() ? "not " + title
                                            : phrase.unset.empty() && set.starts_with("shows ")
                                                ? "no " + title
                                                : without_verb(unset)),
            phrase.called_unset, wording.of};
}

} // namespace

Claim claim_of(const Test& test, bool negated, const Domain& domain) {
    static const Wording none;
    const auto found = domain.wordings.find(test.property.key.label());
    const std::optional<Term> counted = counted_kind(test.property);
    Wording wording = found == domain.wordings.end() ? none : found->second;
    std::string noun = spaced(property_of(test.property.key));
    if (counted) {
        std::string plural = noun_for(*counted, domain);
        if (plural.starts_with("the ")) plural = spaced(counted->label());
        if (!plural.ends_with('s')) plural += 's';
        noun = "number of " + plural;
        if (wording.phrase.set.empty())
            wording.phrase = {
                .set = "has {} " + plural, .title_unset = "few " + plural, .title_set = "many " + plural};
    }
    noun = first_given(wording.noun, noun);
    if (test.form == Test::Form::within) return range_claim(test, negated, noun, wording);
    if (test.form == Test::Form::equals) return value_claim(test, negated, noun, wording);
    return {"", negated ? "has no " + noun : "has " + with_article(noun), negated ? "no " + noun : noun, "",
            wording.of};
}

std::string denied(const std::string& predicate) {
    const std::size_t space = std::min(predicate.find(' '), predicate.size());
    std::string verb = predicate.substr(0, space);
    const std::string rest = predicate.substr(space);
    if (verb == "is" || verb == "can" || verb == "may") return verb + (verb == "can" ? "not" : " not") + rest;
    for (const std::string_view article : {" a ", " an "}) {
        if (verb == "has" && rest.starts_with(article)) return "has no " + rest.substr(article.size());
    }
    if (verb == "has") return "does not have" + rest;
    const bool has_extra_e =
        verb.ends_with("ches") || verb.ends_with("shes") || verb.ends_with("sses") || verb.ends_with("xes");
    if (verb.ends_with('s')) verb.resize(verb.size() - (has_extra_e ? 2 : 1));
    return "does not " + verb + rest;
}

std::string with_article(const std::string& noun) {
    const bool vowel_sound =
        (noun.find_first_of("aeiouAEIOU") == 0 && !noun.starts_with("uni")) || noun.starts_with("x ");
    return (vowel_sound ? "an " : "a ") + noun;
}

std::string noun_for(Term kind, const Domain& domain) {
    return first_given(domain.scope(kind).called, kind == root_term() ? "the chart" : spaced(kind.label()));
}

std::string word_for(Term value) {
    return value.asp().starts_with('"') ? value.asp() : spaced(value.label());
}

} // namespace chartlore

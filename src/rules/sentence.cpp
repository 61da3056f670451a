#include "rules/sentence.hpp"

#include "rules/claim.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

// A sentence has a clause for each entity that a feature mentions. The subject and its children come first,
// and what lies above them follows as the circumstances: "Colour shows a number, when the chart has bars."
namespace chartlore {
namespace {

bool is_any_child(const Step& step) { return step.move == Step::Move::child && !step.tag; }

bool has_own_phrases(const Test& test, const Domain& domain) {
    const auto wording = domain.wordings.find(test.property.key.label());
    return wording != domain.wordings.end() && !wording->second.values.empty();
}

/// Joins "at least 3" with "below 8", and "not bar" with "not line". Not through just any child, though,
/// since two conditions may be met by different children.
std::vector<Condition> merged(const std::vector<Condition>& conditions, const Domain& domain) {
    std::vector<Condition> result;
    for (const Condition& next : conditions) {
        const auto joins = [&](const Condition& other) {
            const Test& test = other.test;
            if (std::tie(other.path, test.form, test.property, other.negated) !=
                std::tie(next.path, next.test.form, next.test.property, next.negated)) {
                return false;
            }
            if (next.negated) return test.form == Test::Form::equals && !has_own_phrases(test, domain);
            return test.form == Test::Form::within && !(test.low && next.test.low) &&
                   !(test.high && next.test.high) && std::ranges::none_of(next.path, is_any_child);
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

/// "a node" is one of many, and "the x axis" and "colour" are not.
bool is_indefinite(const std::string& name) { return name.starts_with("a ") || name.starts_with("an "); }

std::string without_article(const std::string& name) {
    return is_indefinite(name) || name.starts_with("the ") ? name.substr(name.find(' ') + 1) : name;
}

Test test_of(const Attribute& tag) { return {Test::Form::equals, {.key = tag.key}, {tag.value}}; }

std::string name_for(Term kind, const std::optional<Attribute>& tag, const Domain& domain) {
    const std::string noun = noun_for(kind, domain);
    if (!tag) return noun.starts_with("the ") ? noun : with_article(noun);
    const std::string called = claim_of(test_of(*tag), false, domain).called;
    if (!called.empty()) return called;
    return with_article(
        fmt::format("{} {}", word_for(tag->value), noun.starts_with("the ") ? kind.label() : noun));
}

/// All that a feature says of one entity.
struct Mention {
    std::string name;
    std::vector<Claim> claims;
    bool is_circumstance = false;
    bool is_named = false; ///< Whether its name says more than its kind.
    bool is_any = false;   ///< Whether it is whichever child of the chart has its claim.
};

/// "has no bars" and "has no lines" make "has no bars or lines".
std::vector<std::string> joined_denials(std::vector<std::string> predicates) {
    for (const std::string_view start : {"has no ", "does not show ", "is not "}) {
        for (std::size_t p = predicates.size(); p-- > 1;) {
            if (!predicates[p].starts_with(start) || !predicates[p - 1].starts_with(start)) continue;
            predicates[p - 1] += " or " + predicates[p].substr(start.size());
            predicates.erase(predicates.begin() + static_cast<std::ptrdiff_t>(p));
        }
    }
    return predicates;
}

/// "has bars" and "has a legend" need the verb only once.
std::string two_predicates(const std::string& first, const std::string& second) {
    const std::string verb = first.substr(0, first.find(' ') + 1);
    const bool is_plain =
        !first.starts_with("has no ") && !mentions(first, "that") && !mentions(first, "whose");
    const bool shares_verb = is_plain && (verb == "has " || verb == "shows ") && second.starts_with(verb);
    return fmt::format("{} and {}", first, second.substr(shares_verb ? verb.size() : 0));
}

/// The parts of a list that say all of a mention: "a node's shape is star", "it is outlined".
std::vector<std::string> statements_of(const Mention& mention) {
    std::vector<std::string> statements;
    std::vector<std::string> predicates;
    const auto has_pronoun = [&] { return !statements.empty() && !mention.is_circumstance; };
    for (const Claim& claim : mention.claims) {
        if (claim.noun.empty()) {
            predicates.push_back(claim.predicate);
        } else {
            statements.push_back(fmt::format("{} {} {}", has_pronoun() ? "its" : mention.name + "'s",
                                             claim.noun, claim.predicate));
        }
    }
    predicates = joined_denials(std::move(predicates));
    if (predicates.size() == 2) predicates = {two_predicates(predicates[0], predicates[1])};
    if (!predicates.empty()) predicates.front().insert(0, has_pronoun() ? "it " : mention.name + " ");
    append(statements, predicates);
    return statements;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

class Describer {
  public:
    Describer(const Feature& feature, const Domain& domain) : feature_{&feature}, domain_{&domain} {
        mentions_.push_back({name_for(feature.subject, std::nullopt, domain)});
        std::vector<Condition> conditions = merged(feature.conditions, domain);
        // The first condition that can name the subject does, and a tag makes the best name.
        std::ranges::stable_partition(conditions, [&](const Condition& condition) {
            return is_tag(condition, feature.subject, domain);
        });
        for (const Condition& condition : conditions) add(condition);
    }

    RuleWords words() && {
        Mention& subject = mentions_.front();
        const auto is_main = [](const Mention& mention) {
            return !mention.is_circumstance && !mention.claims.empty();
        };
        const std::string title = title_of();
        if (subject.claims.empty() && (subject.is_named || std::ranges::none_of(mentions_, is_main))) {
            if (!subject.is_named && is_indefinite(subject.name))
                subject.name = "each " + without_article(subject.name);
            subject.claims.push_back({"", subject.is_named ? "is used" : "counts"});
        }
        std::array<std::vector<std::string>, 2> parts;
        for (const Mention& mention : mentions_)
            append(parts.at(mention.is_circumstance ? 1 : 0), statements_of(mention));
        const std::string sentence = one_line(capitalised(listed(parts[0])) +
                                              (parts[1].empty() ? "" : ", when " + listed(parts[1])) + ".");
        return {one_line(title), sentence, std::move(terms_)};
    }

  private:
    /// Entities with the same definite name are one, as a mark and its view may both be "the chart".
    Mention& mention_called(const std::string& name, bool is_circumstance) {
        const auto found = std::ranges::find_if(
            mentions_, [&](const Mention& mention) { return mention.name == name && !mention.is_any; });
        return found == mentions_.end() ? mentions_.emplace_back(Mention{name, {}, is_circumstance}) : *found;
    }

    Mention& mention_above(std::span<const Step> path) {
        if (path.empty()) return mentions_.front();
        const std::string name = name_for(path.back().name, std::nullopt, *domain_);
        const bool is_nested = path.size() > 1 && path[path.size() - 2].name == path.back().name;
        return mention_called(
            is_indefinite(name) ? (is_nested ? "its outer " : "its ") + without_article(name) : name, true);
    }

    /// The claim about an entity that a test of it makes, perhaps along a link.
    Claim claim_along(std::span<const Step> links, const Test& test, bool negated) {
        if (links.empty()) return noted(claim_of(test, negated, *domain_));
        const std::string link = word_for(links.front().name);
        if (test.form == Test::Form::exists && domain_->wordings.contains(links.front().name.label()))
            return claim_of({Test::Form::equals, {.key = links.front().name}, {true_term()}}, negated,
                            *domain_);
        if (test.form == Test::Form::exists)
            return {"", negated ? "has no " + link : "has " + with_article(link),
                    negated ? "no " + link : link};
        Claim claim = noted(claim_of(test, negated, *domain_));
        if (claim.noun.empty() && domain_->implied_links.contains(links.front().name)) return claim;
        return {claim.noun.empty() ? link : fmt::format("{}'s {}", link, claim.noun), claim.predicate,
                claim.title};
    }

    Claim noted(Claim claim) {
        terms_.merge(claim.terms);
        return claim;
    }

    void add(const Condition& condition) {
        const std::span<const Step> path = condition.path;
        const auto turn = std::ranges::find_if(path, [](const Step& step) {
            return step.move == Step::Move::child || step.move == Step::Move::link;
        });
        const std::span<const Step> above{path.begin(), turn};
        const std::span<const Step> below{turn, path.end()};
        if (below.empty() && condition.test.form == Test::Form::exists) {
            const std::string parent = name_for(path.back().name, std::nullopt, *domain_);
            const std::string words = (condition.negated ? "not in " : "in ") + parent;
            mention_above(above.first(above.size() - 1)).claims.push_back({"", "is " + words, words});
        } else if (!below.empty() && below.front().move == Step::Move::child) {
            add_about_child(above, below, condition);
        } else if (!above.empty() || !names_the_subject(condition)) {
            const Claim claim = claim_along(below, condition.test, condition.negated);
            (claim.of.empty() ? mention_above(above)
                              : mention_called(claim.of, !above.empty() || feature_->conditions.size() > 1))
                .claims.push_back(claim);
        }
    }

    bool names_the_subject(const Condition& condition) {
        Mention& subject = mentions_.front();
        if (subject.is_named || !condition.path.empty() || !is_indefinite(subject.name)) return false;
        const std::optional<Term> tag = demanded_tag(condition, feature_->subject, *domain_);
        const std::string name =
            tag ? name_for(feature_->subject, Attribute{condition.test.property.key, *tag}, *domain_)
                : claim_of(condition.test, condition.negated, *domain_).called;
        if (!name.empty()) subject.name = name;
        return subject.is_named = !name.empty();
    }

    void add_about_child(std::span<const Step> above, std::span<const Step> below,
                         const Condition& condition) {
        const Step& step = below.front();
        std::string name = name_for(step.name, step.tag, *domain_);
        const bool only_exists = below.size() == 1 && condition.test.form == Test::Form::exists;
        const bool is_the_same = noun_for(step.name, *domain_) == mention_above(above).name;
        if (is_the_same && (only_exists ? step.tag.has_value() : !step.tag || !condition.negated)) {
            std::vector<Claim>& claims = mention_above(above).claims;
            if (step.tag)
                claims.push_back(claim_of(test_of(*step.tag), only_exists && condition.negated, *domain_));
            if (!only_exists)
                claims.push_back(claim_along(below.subspan(1), condition.test, condition.negated));
            return;
        }
        if (is_the_same && !step.tag) name = with_article(step.name.label());
        if (!is_indefinite(name) && !only_exists) {
            Mention& child = mention_called(name, !above.empty());
            child.claims.push_back(claim_along(below.subspan(1), condition.test, condition.negated));
            return;
        }
        Claim inner = only_exists ? Claim{} : claim_along(below.subspan(1), condition.test, false);
        if (!step.tag && !inner.called.empty()) name = std::exchange(inner, {}).called;
        const std::string noun = without_article(name);
        if (!step.tag && !inner.predicate.empty() && !is_indefinite(mention_above(above).name)) {
            if (condition.negated) inner.title.insert(0, "no ");
            mentions_.push_back(
                {condition.negated ? "no " + noun : name, {inner}, !above.empty(), false, true});
            return;
        }
        const std::string title = fmt::format("{}{}", condition.negated ? "no " : "",
                                              inner.title.empty() ? noun
                                              : step.tag          ? noun + " with " + inner.title
                                                                  : inner.title + " " + noun);
        const std::string which = inner.predicate.empty() ? ""
                                  : inner.noun.empty()
                                      ? " that " + inner.predicate
                                      : fmt::format(" whose {} {}", inner.noun, inner.predicate);
        const std::string predicate = condition.negated     ? "has no " + noun
                                      : is_indefinite(name) ? "has " + name
                                                            : "uses " + name;
        mention_above(above).claims.push_back({"", predicate + which, title});
    }

    /// The first entity that has a name of its own, and then each claim in brief.
    [[nodiscard]] std::string title_of() const {
        std::string head;
        std::vector<std::string> details;
        for (const Mention& mention : mentions_) {
            const bool is_subject = &mention == &mentions_.front();
            const bool is_whole = mention.is_any || mention.name == noun_for(root_term(), *domain_) ||
                                  mention.name.starts_with("its ") ||
                                  (!mention.claims.empty() && !mention.claims.front().of.empty());
            const bool leads = head.empty() && !is_whole && (is_subject || !mention.is_circumstance);
            if (leads) head = without_article(mention.name);
            std::vector<std::string> own;
            for (const Claim& claim : mention.claims) {
                const bool needs_name = !leads && !is_whole;
                own.push_back(needs_name ? fmt::format("{} on {}", claim.title, without_article(mention.name))
                                         : claim.title);
            }
            details.insert(leads ? details.begin() : details.end(), own.begin(), own.end());
        }
        if (head.empty() && details.empty()) head = "any " + feature_->subject.label();
        return capitalised(fmt::format("{}{}{}", head, head.empty() || details.empty() ? "" : ": ",
                                       fmt::join(details, ", ")));
    }

    const Feature* feature_;
    const Domain* domain_;
    std::vector<Mention> mentions_; ///< The subject is the first.
    Terms terms_;
};

} // namespace

std::optional<Term> demanded_tag(const Condition& condition, Term subject, const Domain& domain) {
    if (condition.negated || !is_tag(condition, subject, domain)) return std::nullopt;
    return condition.test.values.front();
}

RuleWords describe(const Feature& feature, const Domain& domain) {
    RuleWords words = Describer{feature, domain}.words();
    for (const auto& term : domain.glossary) {
        if (mentions(words.title + " " + words.sentence, term.first)) words.terms.insert(term);
    }
    return words;
}

std::string sentence_of(const Feature& feature, const Domain& domain) {
    return Describer{feature, domain}.words().sentence;
}

bool mentions(const std::string& text, const std::string& term) {
    const auto spaced = [](const std::string& words) {
        return fmt::format(" {}", fmt::join(words_of(words), " "));
    };
    return spaced(text).find(spaced(term)) != std::string::npos;
}

} // namespace chartlore

#include "advise/recommend/space.hpp"

#include "asp/program.hpp"
#include "asp/solve.hpp"
#include "chartlore/error.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore {
namespace {

/// Requirements, or a search of the user's own, can widen a space far past its usual few hundred charts.
constexpr std::size_t most_listed = 3000;

/// An overview of a table needs about twenty. A list takes under a megabyte.
constexpr std::size_t most_lists = 128;

/// The text of a domain's own or inherited file. Only the built-in ones are known to be well formed.
std::string checked_text(const DomainFiles& files, const std::string& name) {
    const DomainFiles::File file = files.own_or_inherited(name).value_or(DomainFiles::File{});
    if (!files.is_built_in()) at_place({file.name}, [&] { (void)asp::parse_program(file.text); });
    return file.text + '\n';
}

} // namespace

SearchSpace::SearchSpace(DomainPtr domain) : domain_{std::move(domain)}, listed_{most_lists} {
    const DomainFiles& files = domain_->files();
    if (!files.own_or_inherited("search.lp"))
        throw InputError{
            fmt::format("the domain {} does not say which charts to propose", domain_->domain().name),
            fmt::format("give {} one that extends general, or a folder with search.lp", option("domain"))};
    const std::optional<DomainFiles> base = files.base();
    hard_ = checked_text(base.value_or(files), "hard.lp");
    has_own_hard_rules_ = !files.is_built_in() && (files.read("hard.lp") || !domain_->domain().rules.empty());
    is_anonymous_ = files.is_built_in() || !(files.read("search.lp") || files.read("constraints.lp"));
    search_ = checked_text(files, "search.lp");
    constraints_ = checked_text(files, "constraints.lp");
    words_ = asp::constants_in(search_);
    hint_finder_ = std::make_unique<asp::Deriver>(hard_ + checked_text(files, "fields.lp"),
                                                  std::vector<asp::Predicate>{{"hint", 1}});
}

std::string SearchSpace::hints_for(const Query& query, const SharedKnowledgeBase& rules) const {
    std::vector<std::string> facts = mapped(hint_finder_->derive(query.surveyed), [](const asp::Atom& hint) {
        return hint.arguments[0].asp() + ".\n";
    });
    std::ranges::sort(facts);
    for (const Term& word : words_) {
        if (rules.knows(word)) facts.push_back(fmt::format("_known({}).\n", word.asp()));
    }
    const std::optional<Term> task = value_of(query.given.entities.front(), key_of(root_term(), "task"));
    if (task && !rules.knows_task(*task)) facts.push_back(fmt::format("_task({}).\n", task->asp()));
    return fmt::to_string(fmt::join(facts, ""));
}

std::string SearchSpace::rules_for(const Query& query) const {
    return hard_ + search_ + (query.constraints.empty() ? "" : constraints_ + ":- _unmet(_).\n");
}

std::shared_ptr<const std::optional<std::vector<Proposal>>>
SearchSpace::proposals(const Query& query, const SharedKnowledgeBase& rules) const {
    const Chart facts = is_anonymous_ ? query.anonymous_facts() : query.facts();
    const std::string hints = hints_for(query, rules);
    return listed_.get(hints + facts_text(facts), [&]() -> std::optional<std::vector<Proposal>> {
        const auto answers = asp::all_answers(hints + rules_for(query) + ":- fault(_,_).\n", facts,
                                              proposal_predicates(), most_listed);
        if (!answers) return std::nullopt;
        std::vector<Proposal> all =
            mapped(*answers, [&](const auto& answer) { return proposal_in(answer, facts); });
        sort_unique(all);
        return all;
    });
}

Chart SearchSpace::chart_of(const Proposal& proposal, const Query& query) const {
    return is_anonymous_ ? query.chart_with_anonymous(proposal.facts) : query.chart_with(proposal.facts);
}

std::string SearchSpace::program(const Query& query, const SharedKnowledgeBase& rules) const {
    const std::string program = hints_for(query, rules) + rules_for(query);
    if (!has_own_hard_rules_) return program;
    // They may use the domain's helpers, which a knowledge base may define in its own way.
    return program +
           asp::with_private_predicates(domain_->hard_program(), "_own_", {"entity", "attribute", "fault"});
}

std::size_t SearchSpace::count_unmet(const Chart& chart, std::span<const Constraint> constraints) const {
    if (constraints.empty()) return 0;
    Chart constrained = chart;
    for (const Fact& fact : constraint_facts(constraints))
        constrained.entities.front().attributes.push_back({fact.name, fact.value});
    return checker_.get([&] { return asp::Deriver{hard_ + constraints_, {{"_unmet", 1}}}; })
        .derive(constrained)
        .size();
}

std::string SearchSpace::description_of(const std::string& rule) const {
    const std::map<std::string, std::string> descriptions = asp::descriptions_in(search_, "hard");
    return descriptions.contains(rule) ? descriptions.at(rule) : domain_->description_of(rule);
}

std::vector<std::string> SearchSpace::proposal_rules() const {
    return mapped(asp::descriptions_in(search_, "hard"), [](const auto& rule) { return rule.first; });
}

const std::vector<asp::Predicate>& proposal_predicates() {
    static const std::vector<asp::Predicate> all{{"entity", 3},  {"attribute", 3}, {"_trait", 1},
                                                 {"_oddity", 2}, {"_sort", 1},     {"_unusual", 1}};
    return all;
}

Proposal proposal_in(std::span<const asp::Atom> answer, const Chart& given) {
    enum Wanted : std::uint8_t { trait = 2, oddity, sort, unusual };
    Proposal proposal{design_in(answer, given)};
    for (const auto& [predicate, arguments] : answer) {
        if (predicate == trait) proposal.traits.push_back(arguments[0]);
        if (predicate == sort) proposal.sort.push_back(arguments[0]);
        if (predicate == unusual) ++proposal.departures;
        if (predicate == oddity)
            proposal.oddity += static_cast<std::int64_t>(arguments[0].as_number().value_or(0));
    }
    std::ranges::sort(proposal.facts);
    std::ranges::sort(proposal.traits);
    std::ranges::sort(proposal.sort);
    return proposal;
}

std::vector<Fact> design_in(std::span<const asp::Atom> answer, const Chart& given) {
    std::vector<Fact> facts;
    for (const auto& [predicate, arguments] : answer) {
        if (predicate > 1) continue;
        const bool is_entity = predicate == 0;
        if (std::ranges::find(given.entities, arguments[is_entity ? 2 : 1], &Entity::id) !=
            given.entities.end())
            continue;
        facts.push_back({is_entity ? Fact::Predicate::entity : Fact::Predicate::attribute, arguments[0],
                         arguments[1], arguments[2]});
    }
    return facts;
}

} // namespace chartlore

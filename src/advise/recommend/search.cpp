#include "advise/recommend/search.hpp"

#include "asp/solve.hpp"
#include "chart/nested.hpp"
#include "formats/document.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore {
namespace {

constexpr const char* no_faults = ":- fault(_,_).\n";
constexpr const char* usual_first = "#minimize { 1@2,Why : _unusual(Why) }.\n";
constexpr const char* plainest_first = "#minimize { Amount@0,Reason : _oddity(Amount,Reason) }.\n";

/// Two fields give some 80 charts, and three some 500. With four, clingo finds the best sooner than all can
/// be scored.
constexpr std::size_t most_fields_listed = 3;

struct Ranking {
    std::vector<Chart> charts; ///< For each proposal.
    std::vector<std::int64_t> costs;
    std::vector<std::size_t>
        order; ///< The most usual first, and of those the cheapest and then the plainest.
};

Ranking ranking_of(const std::vector<Proposal>& proposals, const Query& query, const SearchSpace& space,
                   const Scorer& scorer) {
    std::vector<Chart> charts =
        parallel_map(proposals.size(), [&](std::size_t p) { return space.chart_of(proposals[p], query); });
    std::vector<std::int64_t> costs = scorer.costs_of(charts);
    std::vector<std::size_t> order = indices(proposals.size());
    std::ranges::stable_sort(order, {}, [&](std::size_t p) {
        return std::tuple{proposals[p].departures, costs[p], proposals[p].oddity};
    });
    return {std::move(charts), std::move(costs), std::move(order)};
}

/// Each is the best of those that lack some trait of every earlier one.
std::vector<CostedChart> best_of(const std::vector<Proposal>& proposals, const Query& query,
                                 const SearchSpace& space, const Scorer& scorer, std::size_t count) {
    const auto [charts, costs, order] = ranking_of(proposals, query, space, scorer);
    std::vector<std::size_t> chosen;
    for (const std::size_t p : order) {
        if (chosen.size() == count) break;
        const auto varies = [&](std::size_t earlier) {
            return std::ranges::includes(proposals[p].traits, proposals[earlier].traits);
        };
        if (std::ranges::none_of(chosen, varies) &&
            scorer.domain->breaches_of({&charts[p], 1}).front().faults.empty())
            chosen.push_back(p);
    }
    return mapped(chosen, [&](std::size_t p) {
        return CostedChart{charts[p], costs[p], proposals[p].sort, proposals[p].departures};
    });
}

bool has_no_chart(const Query& query, const SearchSpace& space, const SharedKnowledgeBase& rules) {
    return asp::best_answers({space.program(query, rules) + no_faults + plainest_first}, query.facts(), {}, 1)
        .empty();
}

/// The rules that the least faulty chart that meets the constraints would break. One about what is wrong, or
/// about the task, says more than one about what is unusual. So it is cheaper to break, though not so cheap
/// that two beat one.
std::vector<std::string> broken_rules(const Query& query, const SearchSpace& space,
                                      const SharedKnowledgeBase& rules) {
    std::string program =
        space.program(query, rules) + plainest_first +
        "#defined _fails/2. #minimize { 2@1,R,E : fault(R,E), not _for_proposals(R) ; 3@1,R,E : fault(R,E), _for_proposals(R) }.\n";
    for (const std::string& rule : space.proposal_rules())
        program += fmt::format("_for_proposals({0}) :- not _fails(_,{0}).\n", Term::text(rule).asp());
    std::vector<std::string> broken;
    for (const auto& answer :
         asp::best_answers({program}, query.facts(), {{"entity", 3}, {"attribute", 3}, {"fault", 2}}, 1)) {
        const Reading reading{query.chart_with(design_in(answer, query.given))};
        for (const auto& [predicate, arguments] : answer) {
            if (predicate != 2) continue;
            const std::optional<std::string> field = reading.field_of(arguments[1]);
            const std::string& rule = arguments[0].label();
            broken.push_back(fmt::format("{}{}: {}", rule, field ? " on the field " + excerpt(*field) : "",
                                         space.description_of(rule)));
        }
    }
    sort_unique(broken);
    return broken;
}

} // namespace

std::vector<CostedChart> cheapest_charts(const Query& query, const SearchSpace& space, const Scorer& scorer,
                                         std::size_t count) {
    const std::size_t fields = query.given.entities.size() - 1;
    if (fields <= most_fields_listed && !scorer.rules->finder().needs_clingo()) {
        if (const auto proposals = space.proposals(query, *scorer.rules); proposals->has_value())
            return best_of(**proposals, query, space, scorer, count);
    }
    return optimal_charts(query, space, *scorer.rules, count);
}

std::vector<Chart> sound_charts(const Query& query, const SearchSpace& space, const Scorer& scorer) {
    const std::size_t fields = query.given.entities.size() - 1;
    const auto proposals =
        fields > 0 && fields <= most_fields_listed ? space.proposals(query, *scorer.rules) : nullptr;
    if (!proposals || !proposals->has_value()) return {};
    auto [charts, costs, order] = ranking_of(**proposals, query, space, scorer);
    const std::vector<Breaches> breaches = scorer.domain->breaches_of(charts);
    std::erase_if(order, [&](std::size_t p) { return !breaches[p].faults.empty(); });
    const std::size_t fewest = order.empty() ? 0 : (**proposals)[order.front()].departures;
    std::erase_if(order, [&](std::size_t p) { return (**proposals)[p].departures > fewest; });
    return mapped(order, [&](std::size_t p) { return std::move(charts[p]); });
}

std::vector<CostedChart> optimal_charts(const Query& query, const SearchSpace& space,
                                        const SharedKnowledgeBase& rules, std::size_t count) {
    std::string costs =
        soft_text(rules.kb()) + "#minimize { Weight@1,Rule,E : preference(Rule,E), _weight(Rule,Weight) }.\n";
    std::map<Term, int> weights;
    for (const Rule& rule : rules.kb().rules) {
        weights[Term::text(rule.name)] = rule.weight;
        costs += fmt::format("_weight({},{}).\n", rule.name, rule.weight);
    }
    std::vector<asp::Predicate> wanted = proposal_predicates();
    wanted.push_back({"preference", 2});
    const auto answers =
        asp::best_answers({space.program(query, rules) + no_faults + usual_first + plainest_first, costs},
                          query.facts(), wanted, count);
    return mapped(answers, [&](const std::vector<asp::Atom>& answer) {
        const Proposal proposal = proposal_in(answer, query.given);
        CostedChart found{query.chart_with(proposal.facts), 0, proposal.sort, proposal.departures};
        for (const auto& [predicate, arguments] : answer)
            found.cost += predicate + 1 == wanted.size() ? weights[arguments[0]] : 0;
        return found;
    });
}

std::string clash_in(const Query& query, const SearchSpace& space, const SharedKnowledgeBase& rules) {
    Query least = query;
    for (std::size_t c = least.constraints.size(); c-- > 0;) {
        Query without = least;
        without.constraints.erase(without.constraints.begin() + static_cast<std::ptrdiff_t>(c));
        if (has_no_chart(without, space, rules)) least = without;
    }
    const Json fields = nested_json(query.given).value("field", Json::array());
    std::vector<std::string> names = mapped(fields, [](const Json& field) { return field["name"].dump(); });
    std::ranges::sort(names);
    std::string clash = "no chart of " + listed(names);
    if (!least.constraints.empty())
        clash += fmt::format(" meets {}{}", least.constraints.size() == 2 ? "both " : "",
                             listed(mapped(least.constraints, &Constraint::text)));
    std::vector<std::string> broken = broken_rules(least, space, rules);
    // Many charts are as faulty. The one that was asked for is the one whose faults the user can follow.
    if (least.constraints.size() < query.constraints.size()) {
        std::vector<std::string> as_asked = broken_rules(query, space, rules);
        if (!as_asked.empty() && as_asked.size() <= broken.size()) broken = std::move(as_asked);
    }
    if (broken.empty()) return clash;
    return fmt::format("{}{} without breaking {}", clash, least.constraints.empty() ? " can be drawn" : "",
                       fmt::join(broken, " And "));
}

} // namespace chartlore

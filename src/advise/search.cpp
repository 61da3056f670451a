#include "advise/search.hpp"

#include "asp/optimise.hpp"
#include "asp/program.hpp"
#include "chart/nested.hpp"
#include "domain/files.hpp"
#include "formats/vegalite/source.hpp"
#include "formats/vegalite/time_unit.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chartlore {
namespace {

constexpr const char* no_faults = ":- fault(_,_).\n";
constexpr const char* plainest_first = "#minimize { Amount@0,Reason : _oddity(Amount,Reason) }.\n";

std::string field_id(std::size_t position) { return fmt::format("field{}", position + 1); }

std::string general_rules() {
    const DomainFiles files{"general"};
    return files.read("hard.lp")->text + files.read("search.lp")->text;
}

std::string open_program(const Space& space, const KnowledgeBase& kb) {
    std::string program = general_rules() + space.hints + demand_rules(space.demands);
    const std::string soft = soft_text(kb);
    for (const auto& [word, mention] :
         {std::pair{"boxplot", ",boxplot)"}, {"polar", ",polar)"}, {"zero", "(scale,zero)"}}) {
        if (soft.find(mention) != std::string::npos) program += fmt::format("_known({}).\n", word);
    }
    return program;
}

Chart chart_in(std::span<const asp::Atom> answer) {
    std::vector<Fact> facts;
    for (const auto& [predicate, arguments] : answer) {
        if (predicate > 1) continue;
        facts.push_back({predicate == 0 ? Fact::Predicate::entity : Fact::Predicate::attribute, arguments[0],
                         arguments[1], arguments[2]});
    }
    return chart_from_facts(facts);
}

bool is_empty(const Space& space, const KnowledgeBase& kb) {
    return asp::best_answers({space_program(space, kb) + plainest_first}, space.given, {}, 1).empty();
}

/// The rules that the least faulty chart that meets the demands would break. Those about what is wrong
/// say more than those about what is unusual, so they are broken first.
std::vector<std::string> broken_rules(const Space& space, const KnowledgeBase& kb) {
    const std::map<std::string, std::string> sentences = asp::descriptions_in(general_rules(), "hard");
    std::string program =
        open_program(space, kb) + plainest_first + ":- fault(demand(_),_).\n" +
        "#minimize { 2@1,R,E : fault(R,E), _wrong(R) ; 3@1,R,E : fault(R,E), not _wrong(R) }.\n";
    for (const auto& [name, sentence] :
         asp::descriptions_in(DomainFiles{"general"}.read("hard.lp")->text, "hard"))
        program += fmt::format("_wrong({}).\n", name);
    std::vector<std::string> broken;
    for (const auto& answer :
         asp::best_answers({program}, space.given, {{"entity", 3}, {"attribute", 3}, {"fault", 2}}, 1)) {
        const Chart chart = chart_in(answer);
        for (const auto& [predicate, arguments] : answer) {
            if (predicate != 2) continue;
            const Entity& entity = *std::ranges::find(chart.entities, arguments[1], &Entity::id);
            const std::optional<Term> field = value_of(entity, key_of(entity.kind, "field"));
            const std::string& rule = arguments[0].label();
            broken.push_back(fmt::format("{}{}: {}", rule,
                                         field ? " on the field " + excerpt(field->label()) : "",
                                         sentences.at(rule)));
        }
    }
    sort_unique(broken);
    return broken;
}

} // namespace

Space space_of(vegalite::Store& data, std::span<const Column* const> fields,
               const std::optional<std::string>& task, std::vector<Demand> demands) {
    const vegalite::Source source{&data};
    Json given{{"number_rows", data.table.rows}};
    if (task) given["task"] = *task;
    std::string hints;
    for (std::size_t f = 0; f < fields.size(); ++f) {
        const Column& column = *fields[f];
        given["field"].push_back(
            source.describe(vegalite::escaped_field(column.name), vegalite::Usage::category));
        given["field"].back()["__id__"] = field_id(f);
        hints += fmt::format("_order({},{}).\n", field_id(f), f);
        if (column.type == FieldType::number && !column.values.has_gaps() &&
            std::ranges::is_sorted(column.values.stored()))
            hints += fmt::format("_ascending({}).\n", field_id(f));
        if (const auto periods =
                column.type == FieldType::datetime ? vegalite::natural_periods(column) : std::nullopt)
            hints += fmt::format("_periods({},{},{}).\n", field_id(f), periods->unit, periods->count);
    }
    const std::vector<std::vector<std::size_t>> keys = minimal_keys(fields);
    for (std::size_t k = 0; k < keys.size(); ++k) {
        for (const std::size_t f : keys[k]) hints += fmt::format("_key({},{}).\n", k, field_id(f));
    }
    return {chart_from_facts(facts_of_nested(given)), hints, std::move(demands)};
}

std::string space_program(const Space& space, const KnowledgeBase& kb) {
    return open_program(space, kb) + no_faults;
}

std::vector<Found> cheapest_charts(const Space& space, const KnowledgeBase& kb, std::size_t count) {
    std::string costs =
        soft_text(kb) + "#minimize { Weight@1,Rule,E : preference(Rule,E), _weight(Rule,Weight) }.\n";
    std::map<Term, int> weights;
    for (const Rule& rule : kb.rules) {
        weights[Term::text(rule.name)] = rule.weight;
        costs += fmt::format("_weight({},{}).\n", rule.name, rule.weight);
    }
    const auto answers = asp::best_answers({space_program(space, kb) + plainest_first, costs}, space.given,
                                           {{"entity", 3}, {"attribute", 3}, {"preference", 2}}, count);
    return mapped(answers, [&](const std::vector<asp::Atom>& answer) {
        Found found{chart_in(answer)};
        for (const auto& [predicate, arguments] : answer)
            found.cost += predicate == 2 ? weights[arguments[0]] : 0;
        return found;
    });
}

std::string clash_in(const Space& space, const KnowledgeBase& kb) {
    Space least = space;
    for (std::size_t d = least.demands.size(); d-- > 0;) {
        Space without = least;
        without.demands.erase(without.demands.begin() + static_cast<std::ptrdiff_t>(d));
        if (is_empty(without, kb)) least = without;
    }
    const Json fields = nested_json(space.given).value("field", Json::array());
    std::vector<std::string> names = mapped(fields, [](const Json& field) { return field["name"].dump(); });
    std::ranges::sort(names);
    std::string clash = "no chart of " + listed(names);
    if (!least.demands.empty())
        clash += fmt::format(" meets {}{}", least.demands.size() == 2 ? "both " : "",
                             listed(mapped(least.demands, &Demand::text)));
    const std::vector<std::string> broken = broken_rules(least, kb);
    if (broken.empty()) return clash;
    return fmt::format("{}{} without breaking {}", clash, least.demands.empty() ? " can be drawn" : "",
                       fmt::join(broken, " And "));
}

} // namespace chartlore

#include "domain/prepared.hpp"

#include "asp/program.hpp"
#include "chartlore/error.hpp"
#include "domain/blanks.hpp"
#include "domain/compile.hpp"
#include "domain/rule_body.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

/// Adds the declared edits to `edits`, and returns the program that says where they apply. That is a
/// condition like any other, so the domain's compiler writes it.
std::string compile_edits(const Json& declarations, const Domain& domain, std::vector<Edit>& edits) {
    Json definition = parse_json(domain.json);
    std::string rules;
    for (const JsonView& declaration : JsonView{declarations}.items()) {
        const std::string condition = fmt::format("edit_{}", edits.size());
        definition["conditions"].push_back({{"name", condition},
                                            {"of", declaration["of"].json()},
                                            {"when", declaration.json().value("when", Json::object())}});
        for (Edit& edit : edits_of(declaration)) {
            rules += fmt::format("editable({},E) :- derived({},E,true).\n", edits.size(), condition);
            edits.push_back(std::move(edit));
        }
    }
    return compile_domain(definition).helpers + rules;
}

/// The domain's own rules that have a severity, as they would be written in hard.lp.
std::string written_checks(const Domain& domain) {
    std::string text;
    for (const WrittenRule& rule : domain.rules) {
        if (rule.weight != 0) continue;
        const RuleBody body = rule_body(rule.subject, rule.conditions);
        text += fmt::format(
            "% @{}({}) {}\n{}\n", rule.severity == "fault" ? "hard" : "warning", rule.name, rule.sentence,
            rule_text(fmt::format("{}({},{})", rule.severity, rule.name, body.subject), body));
    }
    return text;
}

} // namespace

PreparedDomain::PreparedDomain(const std::string& name_or_path)
    : files_{name_or_path}, domain_{load_domain(name_or_path)} {}

const Profiler& PreparedDomain::profiler() const {
    return profiler_.get([&] { return Profiler{domain_}; });
}

PreparedDomain::Checks PreparedDomain::checks_in(const std::string& file, const std::string& helpers) const {
    const std::optional<DomainFiles> base = files_.base();
    const DomainFiles::File own = files_.read(file).value_or(DomainFiles::File{});
    if (!files_.is_built_in()) at_place({own.name}, [&] { check_helpers(own.text); });
    const std::string inherited = base ? base->read(file).value_or(DomainFiles::File{}).text : "";
    const std::string written = file == "hard.lp" ? written_checks(domain_) : "";
    const std::string program = helpers + inherited + '\n' + own.text + '\n' + written;
    std::multimap<std::string, std::string> descriptions;
    for (const std::string& text : {written, own.text, inherited}) {
        for (const char* kind : {"hard", "warning"}) {
            for (auto& description : asp::all_descriptions_in(text, kind))
                descriptions.insert(std::move(description));
        }
    }
    return {program, std::move(descriptions), {program, {{"fault", 2}, {"warning", 2}}}};
}

const PreparedDomain::Checks& PreparedDomain::hard_rules() const {
    return hard_rules_.get([&] { return checks_in("hard.lp", domain_.helpers); });
}

const PreparedDomain::Checks& PreparedDomain::drawn_rules() const {
    return drawn_rules_.get([&] { return checks_in("drawn.lp", ""); });
}

void PreparedDomain::prepare_checks() const {
    (void)hard_rules();
    (void)drawn_rules();
}

std::vector<std::string> PreparedDomain::check_names() const {
    std::vector<std::string> names;
    for (const Checks* checks : {&hard_rules(), &drawn_rules()}) {
        for (const auto& [name, sentence] : checks->descriptions) names.push_back(name);
    }
    sort_unique(names);
    return names;
}

const PreparedDomain::Edits& PreparedDomain::edits() const {
    return edits_.get([&] {
        std::vector<Edit> edits;
        std::string program;
        if (const auto file = files_.own_or_inherited("edits.json"))
            program =
                at_place({file->name}, [&] { return compile_edits(parse_json(file->text), domain_, edits); });
        return Edits{std::move(edits), {program, {{"editable", 2}}}};
    });
}

std::vector<Breaches> PreparedDomain::breaches_of(std::span<const Chart> charts) const {
    std::vector<Breaches> breaches(charts.size());
    const Term drawn = key_of(root_term(), "drawn");
    hard_rules().deriver.derive(charts, [&](std::size_t chart, std::span<const asp::Atom> found) {
        std::vector<asp::Atom> atoms{found.begin(), found.end()};
        if (value_of(charts[chart].entities[root_index], drawn))
            append(atoms, drawn_rules().deriver.derive(charts[chart]));
        auto& [faults, warnings] = breaches[chart];
        for (const auto& [predicate, arguments] : atoms)
            (predicate == 0 ? faults : warnings).push_back({arguments[0].label(), arguments[1]});
        sort_unique(faults);
        sort_unique(warnings);
    });
    return breaches;
}

std::optional<std::string> PreparedDomain::warning() const {
    return warning_.get([&]() -> std::optional<std::string> {
        const std::optional<DomainFiles::File> own =
            files_.is_built_in() ? std::nullopt : files_.read("hard.lp");
        if (!own) return std::nullopt;
        const std::vector<std::string> harmless = asp::undefined_predicates(domain_.helpers);
        std::vector<std::string> undefined = asp::undefined_predicates(hard_program());
        std::erase_if(undefined, [&](const std::string& name) { return contains(harmless, name); });
        if (undefined.empty()) return std::nullopt;
        return fmt::format("{}: nothing defines {}, so rules that need it never apply", own->name,
                           listed(undefined, "or"));
    });
}

std::string PreparedDomain::description_of(const std::string& rule, const Json& figures) const {
    std::vector<const Checks*> files{&hard_rules()};
    if (!figures.is_null()) files.insert(files.begin(), &drawn_rules());
    std::string unfilled = rule;
    for (const Checks* checks : files) {
        for (auto [entry, end] = checks->descriptions.equal_range(rule); entry != end; ++entry) {
            if (const auto sentence = filled_text(entry->second, figures)) return *sentence;
            unfilled = entry->second;
        }
    }
    return unfilled;
}

std::vector<Fix> PreparedDomain::fixes_for(const std::string& rule) const {
    std::vector<Fix> fixes = fixes_.get([&] {
        std::vector<Fix> all;
        for (const std::optional<DomainFiles>& files : {std::optional{files_}, files_.base()}) {
            if (const auto file = files ? files->read("fixes.json") : std::nullopt)
                append(all, at_place({file->name}, [&] { return fixes_of(parse_json(file->text)); }));
        }
        return all;
    });
    std::erase_if(fixes, [&](const Fix& fix) { return fix.rule != rule; });
    return fixes;
}

std::vector<PlacedEdit> PreparedDomain::edits_for(const Chart& chart,
                                                  const std::map<Term, std::string>& places) const {
    const auto& [all, deriver] = edits();
    std::vector<std::vector<Term>> applications = mapped(deriver.derive(chart), &asp::Atom::arguments);
    std::ranges::sort(applications);
    std::set<std::pair<std::size_t, std::string>> seen; // repeated views share their places
    std::vector<PlacedEdit> placed;
    for (const std::vector<Term>& application : applications) {
        const auto edit = static_cast<std::size_t>(std::max(0.0, application[0].as_number().value_or(0)));
        const auto place = places.find(application[1]);
        if (edit < all.size() && place != places.end() && seen.emplace(edit, place->second).second)
            placed.push_back({all[edit], place->second});
    }
    return placed;
}

} // namespace chartlore

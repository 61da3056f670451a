#include "domain/conventions.hpp"

#include "asp/program.hpp"
#include "domain/compile.hpp"
#include "domain/files.hpp"
#include "support/error.hpp"

#include <fmt/format.h>

namespace chartlore {
namespace {

std::optional<DomainFiles::File> own_or_inherited(const std::string& name_or_path, const std::string& name) {
    const DomainFiles files{name_or_path};
    if (auto own = files.read(name)) return own;
    const Json definition = parse_json(files.read("domain.json")->text);
    return definition.contains("extends") ? own_or_inherited(definition["extends"], name) : std::nullopt;
}

/// Where an edit applies is a condition like any other, so the domain's compiler writes its rule.
void add_edits(const Json& declarations, Conventions& conventions) {
    Json definition = parse_json(conventions.domain.json);
    std::string rules;
    for (const JsonView& declaration : JsonView{declarations}.items()) {
        const std::string condition = fmt::format("edit_{}", conventions.edits.size());
        definition["conditions"].push_back({{"name", condition},
                                            {"of", declaration["of"].json()},
                                            {"when", declaration.json().value("when", Json::object())}});
        for (Edit& edit : edits_of(declaration)) {
            rules +=
                fmt::format("editable({},E) :- derived({},E,true).\n", conventions.edits.size(), condition);
            conventions.edits.push_back(std::move(edit));
        }
    }
    conventions.program = compile_domain(definition).helpers + rules;
}

} // namespace

Conventions load_conventions(const std::string& name_or_path, bool with_edits) {
    Conventions conventions{load_domain(name_or_path)};
    conventions.program = conventions.domain.helpers;
    if (const auto edits = own_or_inherited(name_or_path, "edits.json"); edits && with_edits)
        at_place({edits->name}, [&] { add_edits(parse_json(edits->text), conventions); });
    if (const auto hard = own_or_inherited(name_or_path, "hard.lp")) {
        at_place({hard->name}, [&] { check_helpers(hard->text); });
        conventions.program += hard->text + '\n';
        conventions.faults = asp::descriptions_in(hard->text, "hard");
    }
    return conventions;
}

} // namespace chartlore

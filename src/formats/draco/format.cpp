#include "formats/draco/format.hpp"

#include "chart/nested.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::draco {
namespace {

bool is_list_of_facts(const Json& spec) {
    return spec.is_array() && (spec.empty() || !spec.front().is_structured());
}

/// Whether some encoding in a tree names its channel, which is what tells Draco's nested form from other
/// JSON.
bool has_channel(const Json& tree) {
    if (!tree.is_structured()) return false;
    const auto names_channel = [](const Json& encoding) { return member(encoding, "channel").is_string(); };
    const Json& encodings = member(tree, "encoding");
    return names_channel(encodings) ||
           (encodings.is_array() && std::ranges::any_of(encodings, names_channel)) ||
           std::ranges::any_of(tree, has_channel);
}

std::vector<Fact> facts_in(const Json& spec, asp::FactReader& reader) {
    if (spec.is_structured() && !is_list_of_facts(spec)) return facts_of_nested(spec);
    std::vector<Fact> facts;
    if (spec.is_string()) reader.read(spec.get_ref<const std::string&>(), facts);
    for (std::size_t i = 0; spec.is_array() && i < spec.size(); ++i) {
        try {
            if (!spec[i].is_string())
                throw InputError{fmt::format("a JSON {} is not a fact", spec[i].type_name()),
                                 "write facts as text"};
            reader.read(spec[i].get_ref<const std::string&>(), facts);
        } catch (const InputError& error) {
            throw error.within({.part = fmt::format("fact {}", i + 1)});
        }
    }
    return facts;
}

/// Returns whether there was anything to correct.
bool correct_spelling(std::vector<Fact>& facts) {
    static const Term misspelt = key_of(Term::text("field"), "unqiue");
    static const Term meant = key_of(Term::text("field"), "unique");
    bool has_corrected = false;
    for (Fact& fact : facts) {
        if (fact.name != misspelt) continue;
        fact.name = meant;
        has_corrected = true;
    }
    return has_corrected;
}

/// A chart of facts with the statistics of `table` in place of its own.
Chart with_statistics(const Chart& chart, const SharedTable& data) {
    static const Term name_key = key_of(Term::text("field"), "name");
    std::map<std::string, Term> ids;
    Json described{{"number_rows", data.table.rows}, {"field", Json::array()}};
    for (const Entity& entity : chart.entities) {
        const std::optional<Term> shown = value_of(entity, key_of(entity.kind, "field"));
        if (!shown || !ids.emplace(shown->label(), *shown).second) continue;
        const Column* column = data.table.find(shown->label());
        if (column == nullptr)
            throw InputError{"the data has no field " + excerpt(shown->label()),
                             suggestion(shown->label(), mapped(data.table.columns, &Column::name))};
        described["field"].push_back(data.field_of(*column));
        described["field"].back()["__id__"] = "field " + shown->label();
    }
    std::vector<Fact> facts = facts_of_nested(described);
    for (Fact& fact : facts) {
        if (fact.name == name_key) fact.value = ids.at(fact.value.label());
    }
    for (const Fact& fact : facts_of(chart)) {
        const bool is_of_field = fact.name.label() == "field" || fact.name.label().starts_with("field.");
        if (!is_of_field && fact.name.label() != "number_rows") facts.push_back(fact);
        if (fact.name.label() != "field.interesting") continue;
        const auto name = value_of(*std::ranges::find(chart.entities, fact.owner, &Entity::id), name_key);
        if (name && ids.contains(name->label()))
            facts.push_back({fact.predicate, fact.name, Term::text("field " + name->label()), fact.value});
    }
    return chart_from_facts(facts);
}

class Draco final : public Format {
  public:
    [[nodiscard]] std::string name() const override { return "facts"; }

    [[nodiscard]] bool recognises(const Json& spec) const override {
        return spec.is_string() || is_list_of_facts(spec) || has_channel(spec);
    }

    [[nodiscard]] Document read(const Json& spec, const SpecOrigin& /*origin*/,
                                ReadContext& context) const override {
        std::vector<Fact> facts = facts_in(spec, context.facts);
        if (correct_spelling(facts)) ++context.respelt;
        Chart chart = chart_with_task(std::move(facts), context.task);
        return {.reading = {context.table ? with_statistics(chart, *context.table) : std::move(chart)}};
    }
};

} // namespace

const Format& format() {
    static const Draco instance;
    return instance;
}

} // namespace chartlore::draco

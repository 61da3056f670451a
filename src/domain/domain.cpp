#include "domain/domain.hpp"

#include "chartlore/error.hpp"
#include "domain/compile.hpp"
#include "domain/files.hpp"
#include "domain/when.hpp"
#include "support/embedded.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

namespace chartlore {
namespace {

/// Folds a folder's `helpers.lp`, and any domain that it extends, into the definition, so that a
/// knowledge base can carry it whole.
Json definition_of(const std::string& name_or_path) {
    const DomainFiles files{name_or_path};
    const DomainFiles::File own = *files.read("domain.json");
    Json definition = at_place({own.name}, [&] { return parse_json(own.text); });
    if (const auto helpers = files.read("helpers.lp"); helpers && definition.is_object()) {
        at_place({helpers->name}, [&] { check_helpers(helpers->text); });
        Json lines = mapped(JsonView{definition}.items("asp"), &JsonView::json);
        for (const std::string_view line : split(trimmed(helpers->text), '\n')) lines.push_back(line);
        definition["asp"] = lines;
    }
    return at_place({own.name}, [&] {
        const JsonView view{definition};
        if (!view.has("extends")) return definition;
        Json whole = definition_of(view["extends"].one_of(embedded_folders("domains"), "built-in domain"));
        whole["name"] = "custom"; // unless it has a name of its own, since it is no longer that domain
        for (const auto& [key, value] : definition.items()) {
            if (whole[key].is_array() && value.is_array()) {
                whole[key].insert(whole[key].end(), value.begin(), value.end());
            } else {
                whole[key].merge_patch(value);
            }
        }
        whole.erase("extends");
        return whole;
    });
}

std::vector<Term> recognising_keys(const Json& definition) {
    return mapped(JsonView{definition}.items("recognised_by"),
                  [](const JsonView& key) { return dotted_key(key.text()); });
}

/// For each built-in domain, the keys that it is recognised by.
const std::map<std::string, std::vector<Term>>& built_in_keys() {
    static const auto keys = [] {
        std::map<std::string, std::vector<Term>> by_name;
        for (const std::string& name : embedded_folders("domains"))
            by_name[name] = recognising_keys(parse_json(DomainFiles{name}.read("domain.json")->text));
        return by_name;
    }();
    return keys;
}

bool has_any_key(const Chart& chart, const std::vector<Term>& keys) {
    return std::ranges::any_of(chart.entities, [&](const Entity& entity) {
        return std::ranges::any_of(keys, [&](const Term& key) { return value_of(entity, key).has_value(); });
    });
}

bool is_named_like_a_name(Term key) {
    static const std::set<std::string> endings{"caption", "description", "field", "href", "id",  "name",
                                               "source",  "subtitle",    "title", "uri",  "url", "uuid"};
    const std::vector<std::string> words = words_of(key.label());
    return !words.empty() && endings.contains(words.back());
}

} // namespace

const Scope& Domain::scope(Term kind) const {
    static const Scope unrestricted;
    const auto found = scopes.find(kind);
    return found == scopes.end() ? unrestricted : found->second;
}

bool Domain::lists(Term key, Term value) const {
    const auto wording = wordings.find(key.label());
    return wording != wordings.end() && wording->second.values.contains(value.label());
}

bool Domain::is_design(const Attribute& attribute) const {
    if (ignored.contains(attribute.key)) return false;
    return declared.contains(attribute.key) || attribute.value == true_term() ||
           !is_named_like_a_name(attribute.key);
}

Domain load_domain(const std::string& name_or_path) {
    const Json definition = definition_of(name_or_path);
    return at_place({DomainFiles{name_or_path}.read("domain.json")->name},
                    [&] { return compile_domain(definition); });
}

std::string infer_domain(std::span<const Chart> charts) {
    for (const auto& [name, keys] : built_in_keys()) {
        const auto known =
            std::ranges::count_if(charts, [&](const Chart& chart) { return has_any_key(chart, keys); });
        if (2 * static_cast<std::size_t>(known) > charts.size()) return name;
    }
    return "none";
}

std::vector<std::string> built_in_kinds_of(const Json& definition) {
    const std::vector<Term> own = recognising_keys(definition);
    std::vector<std::string> kinds;
    for (const auto& [name, keys] : built_in_keys()) {
        if (std::ranges::find_first_of(own, keys) != own.end()) kinds.push_back(name);
    }
    return kinds;
}

void check_references(const Chart& chart, const Domain& domain) {
    for (const auto& [by, match] : domain.references) {
        std::vector<Term> names;
        for (const Entity& entity : chart.entities) {
            if (const auto name = value_of(entity, match)) names.push_back(*name);
        }
        for (const Entity& entity : chart.entities) {
            const std::optional<Term> name = value_of(entity, by);
            if (!name || names.empty() || contains(names, *name)) continue;
            throw InputError{fmt::format("{} is {}, which is no {}", by.label(), name->asp(), match.label()),
                             "use " + listed(mapped(names, &Term::asp), "or")};
        }
    }
}

Domain ignoring_names(Domain domain, std::span<const Chart> charts) {
    std::unordered_map<Term, bool> always_an_id;
    std::unordered_set<Term> holds_a_url;
    for (const Chart& chart : charts) {
        std::unordered_set<Term> ids;
        for (const Entity& entity : chart.entities) ids.insert(entity.id);
        for (const Entity& entity : chart.entities) {
            for (const auto& [key, value] : entity.attributes) {
                // Small numbers are ids and quantities alike, so they prove nothing.
                const bool is_id = !value.as_number() && value != entity.id && ids.contains(value);
                always_an_id.try_emplace(key, true).first->second &= is_id;
                if (value.label().find("://") != std::string::npos) holds_a_url.insert(key);
            }
        }
    }
    for (const auto& [key, is_id] : always_an_id) {
        if ((is_id || holds_a_url.contains(key)) && !domain.declared.contains(key))
            domain.ignored.insert(key);
    }
    return domain;
}

} // namespace chartlore

#include "domain/domain.hpp"

#include "domain/compile.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

/// Folds a folder's `helpers.lp` into the definition, so that a knowledge base can carry it whole.
Domain compile_with(Json definition, std::string_view raw_asp) {
    if (definition.is_object() && !raw_asp.empty()) {
        Json lines = Json::array();
        for (const JsonView& line : JsonView{definition}.items("asp")) lines.push_back(line.json());
        for (const std::string_view line : split(trimmed(raw_asp), '\n')) lines.push_back(line);
        definition["asp"] = lines;
    }
    return compile_domain(definition);
}

std::vector<std::string> built_in_names() {
    std::vector<std::string> names;
    for (const auto& [path, text] : embedded_files()) {
        if (path.starts_with("domains/") && path.ends_with("/domain.json"))
            names.emplace_back(split(path, '/')[1]);
    }
    return names;
}

Domain built_in(const std::string& name) {
    const auto& files = embedded_files();
    const auto helpers = files.find(fmt::format("domains/{}/helpers.lp", name));
    return compile_with(parse_json(files.at(fmt::format("domains/{}/domain.json", name))),
                        helpers == files.end() ? "" : helpers->second);
}

bool is_recognised(const Chart& chart, const Domain& domain) {
    return std::ranges::any_of(chart.entities, [&](const Entity& entity) {
        return std::ranges::any_of(domain.recognised_by,
                                   [&](Term key) { return value_of(entity, key).has_value(); });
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

bool Domain::is_design(const Attribute& attribute) const {
    if (ignored.contains(attribute.key)) return false;
    return declared.contains(attribute.key) || attribute.value == true_term() ||
           !is_named_like_a_name(attribute.key);
}

Domain load_domain(const std::string& name_or_path) {
    const std::vector<std::string> names = built_in_names();
    if (contains(names, name_or_path)) return built_in(name_or_path);
    const fs::path path{name_or_path};
    if (!fs::exists(path)) {
        throw InputError{"there is no domain " + excerpt(name_or_path),
                         fmt::format("name {}, or give a path", listed(names, "or"))};
    }
    const bool is_folder = fs::is_directory(path);
    const fs::path file = is_folder ? path / "domain.json" : path;
    const fs::path helpers = path / "helpers.lp";
    const Json definition = read_json(file);
    const std::string raw_asp = is_folder && fs::exists(helpers) ? read_file(helpers) : "";
    at_place({helpers.string()}, [&] { check_helpers(raw_asp); });
    return at_place({file.string()}, [&] { return compile_with(definition, raw_asp); });
}

Domain infer_domain(std::span<const Chart> charts) {
    for (const std::string& name : built_in_names()) {
        Domain domain = built_in(name);
        const auto known =
            std::ranges::count_if(charts, [&](const Chart& c) { return is_recognised(c, domain); });
        if (2 * static_cast<std::size_t>(known) > charts.size()) return domain;
    }
    return built_in("none");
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

#include "engine/call/resources.hpp"

#include "rules/compose.hpp"
#include "rules/load.hpp"

#include <fmt/format.h>

namespace chartlore {

KnowledgeBasePtr Resources::knowledge_base(const std::filesystem::path& folder_or_name,
                                           const Observer& observer) const {
    if (names_a_built_in(folder_or_name)) return built_in(folder_or_name.string());
    return std::make_shared<SharedKnowledgeBase>(load_knowledge_base(folder_or_name, observer));
}

KnowledgeBasePtr Resources::built_in(const std::string& name) const {
    return built_ins_.get(name, [&] { return built_in_knowledge_base(name); });
}

DomainPtr Resources::domain(const std::string& name_or_path) const {
    return domains_.get(DomainFiles{name_or_path}.identity(), [&] { return name_or_path; });
}

std::shared_ptr<const SearchSpace> Resources::search_space(const DomainPtr& domain) const {
    return spaces_.get(domain->files().identity(), [&] { return domain; });
}

Scorer Resources::scorer(const KnowledgeBasePtr& kb, const DomainPtr& domain) const {
    if (!has_weighted_rules(domain->domain())) return {kb, domain};
    // An entry holds on to the rules that it was made from, so that no others can get their address.
    const auto entry = composed_.get(fmt::format("{} {}", fmt::ptr(kb.get()), domain->domain().json), [&] {
        return Composed{
            kb, std::make_shared<SharedKnowledgeBase>(with_written_rules(kb->kb(), domain->domain()))};
    });
    return {entry->rules, domain};
}

} // namespace chartlore

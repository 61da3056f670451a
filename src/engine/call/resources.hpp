#pragma once

#include "advise/recommend/space.hpp"
#include "advise/score/scorer.hpp"
#include "formats/format.hpp"

namespace chartlore {

/// What an engine keeps from one request to the next. Threads may share it.
class Resources {
  public:
    explicit Resources(Formats formats) : formats_{std::move(formats)} {}

    [[nodiscard]] const Formats& formats() const { return formats_; }

    /// A folder is read afresh, since it may have been edited.
    [[nodiscard]] KnowledgeBasePtr knowledge_base(const std::filesystem::path& folder_or_name,
                                                  const Observer& observer) const;
    [[nodiscard]] KnowledgeBasePtr built_in(const std::string& name) const;

    // These are remembered by the content of the domain's files.
    [[nodiscard]] DomainPtr domain(const std::string& name_or_path) const;
    [[nodiscard]] std::shared_ptr<const SearchSpace> search_space(const DomainPtr& domain) const;

    /// With the domain's own weighted rules beside those of `kb`.
    [[nodiscard]] Scorer scorer(const KnowledgeBasePtr& kb, const DomainPtr& domain) const;

  private:
    /// More than the built-ins and the few domains that one person works with at a time.
    static constexpr std::size_t most_kept = 8;

    struct Composed {
        KnowledgeBasePtr original;
        KnowledgeBasePtr rules;
    };

    Formats formats_;
    Memo<SharedKnowledgeBase> built_ins_{most_kept};
    Memo<PreparedDomain> domains_{most_kept};
    Memo<SearchSpace> spaces_{most_kept};
    Memo<Composed> composed_{most_kept};
};

} // namespace chartlore

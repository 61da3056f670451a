#pragma once

#include "chartlore/error.hpp"
#include "chartlore/observer.hpp"
#include "chartlore/operation.hpp"
#include "chartlore/request.hpp"

#include <filesystem>

namespace chartlore {

class Format;
class Resources;

/// Runs Chartlore's operations. It keeps the built-in knowledge bases, and the last few domains and search
/// spaces, ready from one request to the next. Any number of threads may call it at once.
///
/// Bad input is thrown as InputError.
class Engine {
  public:
    /// `formats` are asked before the built-in ones, and must outlive the engine and its results.
    explicit Engine(const std::vector<const Format*>& formats = {});

    [[nodiscard]] Result run(const Request& request, const Observer& observer = {}) const;

    /// Reads a table with the options of `schema`.
    [[nodiscard]] TableHandle read_table(const Json& options, const Observer& observer = {}) const;

    /// The same for an `ArrowArrayStream` of Arrow's C interface, which it reads to the end. With
    /// `as_written`, text stays text and numbers stay numbers, as the factors of `layout fit` must.
    [[nodiscard]] TableHandle read_arrow_stream(void* stream, const Json& options, bool as_written = false,
                                                const Observer& observer = {}) const;

    /// A folder as it is now, or a built-in by its name.
    [[nodiscard]] KnowledgeBaseHandle load(const std::filesystem::path& folder_or_name,
                                           const Observer& observer = {}) const;

  private:
    std::shared_ptr<const Resources> resources_;
};

/// Saves it as `learn` does.
void save(const KnowledgeBaseHandle& knowledge_base, const std::filesystem::path& folder,
          const Observer& observer = {});

/// What its kb.json has.
[[nodiscard]] Json manifest_of(const KnowledgeBaseHandle& knowledge_base);

/// The text of its report.html. Empty unless it was learned in this process.
[[nodiscard]] const std::string& report_of(const KnowledgeBaseHandle& knowledge_base);

[[nodiscard]] std::string version();

} // namespace chartlore

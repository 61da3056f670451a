#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace chartlore {

/// The files of a domain, whether it is built in, a folder, or a lone definition.
class DomainFiles {
  public:
    struct File {
        std::string name; ///< For messages.
        std::string text;
    };

    /// Throws InputError if there is no such domain.
    explicit DomainFiles(const std::string& name_or_path);

    /// Such as "hard.lp". There always is a "domain.json", or else this throws InputError.
    [[nodiscard]] std::optional<File> read(const std::string& name) const;

  private:
    std::filesystem::path path_;
    bool is_built_in_;
};

} // namespace chartlore

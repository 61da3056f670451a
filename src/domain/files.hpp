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

    [[nodiscard]] bool is_built_in() const { return is_built_in_; }

    /// The files of the built-in domain that this one extends, if it extends one.
    [[nodiscard]] std::optional<DomainFiles> base() const;

    /// Its own file, or else that of its base.
    [[nodiscard]] std::optional<File> own_or_inherited(const std::string& name) const;

    /// A text that is the same for two domains only if all their files are.
    [[nodiscard]] std::string identity() const;

  private:
    std::filesystem::path path_;
    bool is_built_in_;
};

} // namespace chartlore

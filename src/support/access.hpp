#pragma once

#include "chartlore/error.hpp"

#include <filesystem>
#include <vector>

namespace chartlore {

using Paths = std::vector<std::filesystem::path>;

/// The files whose content may be shown. A corpus or a spec from someone else can name any file that the
/// user can read, so by default these are only the files in the folder of what the user named.
class AllowedFiles {
  public:
    AllowedFiles() = default;

    /// Allows all that is under the folders that the user `named`, under the folders of the files among them,
    /// and under `allowed`. Throws InputError if one of `allowed` does not exist.
    AllowedFiles(const Paths& named, const Paths& allowed);

    [[nodiscard]] bool has(const std::filesystem::path& file) const;

    /// The path of a file for a page: from the allowed folder that holds it, and so with no more of the
    /// user's folders than it takes.
    [[nodiscard]] std::string name_of(const std::filesystem::path& file) const;

    /// Runs `read`. If `file` is not allowed, a fault is reported without its cause, which may quote it.
    template <class Read>
    [[nodiscard]] auto read_discreetly(const std::filesystem::path& file, Read read) const {
        try {
            return read();
        } catch (const InputError&) {
            if (has(file) || !std::filesystem::is_regular_file(file)) throw;
            throw unquotable(file);
        }
    }

  private:
    static InputError unquotable(const std::filesystem::path& file);

    Paths paths_;
};

/// For messages about a file that is not allowed.
inline constexpr std::string_view lies_outside = "lies outside the folder of what you named";

/// A mention of the option that allows `file`.
[[nodiscard]] std::string allow_option(const std::filesystem::path& file);

} // namespace chartlore

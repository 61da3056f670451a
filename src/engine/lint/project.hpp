#pragma once

#include "advise/lint/finding.hpp"
#include "support/access.hpp"

namespace chartlore {

/// A team's settings for `lint`. The format is in docs/lint.md.
struct Project {
    std::filesystem::path file;    ///< Empty if there is none.
    std::optional<std::string> kb; ///< A path from the current folder, or a built-in's name. So is `domain`.
    std::optional<std::string> domain;
    Severities severities;
    std::optional<Severity> fail_on;
    bool requires_data = false;
    Paths excluded; ///< Patterns, from the file's folder.
    Paths allowed;

    /// Whether a file, or a folder around it, is excluded.
    [[nodiscard]] bool excludes(const std::filesystem::path& path) const;
};

/// Finds the project of each chart, and reads each file once. Throws InputError for a faulty one.
class Projects {
  public:
    /// If a file is `named`, it is every chart's project.
    explicit Projects(std::optional<std::filesystem::path> named) : named_{std::move(named)} {}

    /// That of the nearest chartlore.json in or above a folder.
    [[nodiscard]] const Project& around(const std::filesystem::path& folder);

  private:
    std::optional<std::filesystem::path> named_;
    std::map<std::filesystem::path, Project> by_file_;
};

[[nodiscard]] Severity severity_named(const JsonView& name);

} // namespace chartlore

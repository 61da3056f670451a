#pragma once

#include "support/json.hpp"

namespace chartlore::web {

/// A file of answers, one pair to a line. Every change replaces it whole, so it is never half written.
class LabelFile {
  public:
    /// Reads it if it exists. Throws InputError unless it holds pairs.
    explicit LabelFile(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const std::vector<Json>& pairs() const { return pairs_; }

    /// These return once the change is on disk. They throw InputError, and change nothing, if that fails or
    /// something else has written to the file.
    void add(Json pair);
    void remove(std::size_t position);

  private:
    [[nodiscard]] std::string on_disk() const;
    void write(std::string text);

    std::filesystem::path path_;
    std::string text_;
    std::vector<Json> pairs_;
};

} // namespace chartlore::web

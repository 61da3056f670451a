#pragma once

#include "support/json.hpp"

#include <functional>

namespace chartlore::label {

/// A file of answers, one pair to a line, as one source sees it. Other sources may be answering into it at
/// the same time. Every change replaces it whole, so it is never half written.
class LabelFile {
  public:
    /// Reads it if it exists. Throws InputError unless it holds pairs.
    LabelFile(std::filesystem::path path, std::string source);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Every source's, as of the last change.
    [[nodiscard]] const std::vector<Json>& pairs() const { return pairs_; }

    /// These return once the change is on disk. They throw InputError, and change nothing, if that fails or
    /// if anything but other sources' answers has changed in the file.
    void add(Json pair);
    void remove(const std::string& asked); ///< This source's answer about that pair.

  private:
    void read();
    [[nodiscard]] std::string on_disk() const;
    [[nodiscard]] std::vector<Json> without_other_sources() const;
    void change(const std::function<std::string()>& new_text);

    std::filesystem::path path_;
    std::string source_;
    std::string text_;
    std::vector<Json> pairs_;
};

} // namespace chartlore::label

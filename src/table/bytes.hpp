#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// From a file to UTF-8 text. Each function throws InputError.
namespace chartlore {

struct Bytes {
    std::string data;
    bool was_gzipped = false;
};

/// All of a file or a pipe, or of standard input if the path is "-".
[[nodiscard]] Bytes read_bytes(const std::filesystem::path& path);

[[nodiscard]] std::string to_utf8(std::string_view bytes, const std::string& encoding);

[[nodiscard]] bool is_utf8(std::string_view text);

/// Names the first line that is no UTF-8 text, with `remedy`.
void require_utf8(std::string_view text, const std::string& remedy = "save it as UTF-8");

/// A file that holds `bytes` for as long as this lives, and that only its owner can read.
class TemporaryFile {
  public:
    explicit TemporaryFile(std::string_view bytes);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    [[nodiscard]] std::filesystem::path path() const { return path_; }

  private:
    std::string path_;
};

} // namespace chartlore

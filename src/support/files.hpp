#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace chartlore {

inline constexpr std::uintmax_t max_file_size = std::uintmax_t{2} << 30U;

/// Throws InputError if a file, or what it unpacks to, is past the limit.
void check_file_size(std::uintmax_t size, const std::filesystem::path& path);

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);

/// A text file's content, without a byte-order mark. Throws InputError if it cannot be read.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

/// At most `count` bytes from the start of a file. None unless it is a regular file that can be read.
[[nodiscard]] std::string start_of_file(const std::filesystem::path& path, std::size_t count);

/// Whether `path` is `folder` or lies under it, once all links are followed.
[[nodiscard]] bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Throws InputError if writing to `path` would replace a file that is not of the output's own kind.
/// `kind` names that for the message, as in "layout model".
void check_replaceable(const std::filesystem::path& path, std::string_view kind,
                       const std::function<bool()>& is_of_kind);

/// Writes `text` and waits until it is on disk. Throws InputError on failure.
void write_file(const std::filesystem::path& path, std::string_view text);

/// Writes `text` beside `path` and then moves it there, so that the file is never half written.
void replace_file(const std::filesystem::path& path, std::string_view text);

/// The lower-case extension, with its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

/// The files directly in `folder` that have one of the extensions and are not hidden, by name.
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                                          const std::vector<std::string>& extensions);

/// The first "FOLDER/NAME-1", "FOLDER/NAME-2", ... that no file has with any of the endings. Makes the
/// folder, and an empty file with the first ending, so that no other thread or process gets the same.
[[nodiscard]] std::string unused_stem(const std::filesystem::path& folder, const std::string& name,
                                      const std::vector<std::string>& endings);

/// Has `fill` write a new folder beside `folder`, then swaps the two in one step. Whatever goes
/// wrong, `folder` is either whole as it was or whole as `fill` left it.
void replace_folder(const std::filesystem::path& folder,
                    const std::function<void(const std::filesystem::path&)>& fill);

} // namespace chartlore

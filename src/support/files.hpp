#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace chartlore {

/// A text file's content, without a byte-order mark. Throws InputError if it cannot be read.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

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
/// folder.
[[nodiscard]] std::string unused_stem(const std::filesystem::path& folder, const std::string& name,
                                      const std::vector<std::string>& endings);

/// Has `fill` write a new folder beside `folder`, then swaps the two in one step. Whatever goes
/// wrong, `folder` is either whole as it was or whole as `fill` left it.
void replace_folder(const std::filesystem::path& folder,
                    const std::function<void(const std::filesystem::path&)>& fill);

} // namespace chartlore

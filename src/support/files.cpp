#include "support/files.hpp"

#include "chartlore/error.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

InputError cannot_write(const fs::path& path, const std::error_code& code) {
    return {{path.string()},
            "cannot write here: " + code.message(),
            "check the path, its permissions and the free space"};
}

void flush_to_disk(const fs::path& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY);
    if (descriptor < 0) return;
    ::fsync(descriptor);
    ::close(descriptor);
}

fs::path scratch_beside(const fs::path& target) {
    return target.parent_path() / fmt::format(".chartlore-{:08x}", std::random_device{}());
}

void swap_folders(const fs::path& fresh, const fs::path& old) {
#ifdef __APPLE__
    if (::renamex_np(fresh.c_str(), old.c_str(), RENAME_SWAP) == 0) return;
#else
    if (::renameat2(AT_FDCWD, fresh.c_str(), AT_FDCWD, old.c_str(), RENAME_EXCHANGE) == 0) return;
#endif
    if (errno != EINVAL && errno != ENOSYS && errno != ENOTSUP) throw cannot_write(old, last_error());
    // Network file systems cannot swap. There the old folder steps aside for an instant, still whole.
    const fs::path aside = fresh.string() + "-old";
    fs::rename(old, aside);
    std::error_code failure;
    fs::rename(fresh, old, failure);
    fs::rename(aside, failure ? old : fresh);
    if (failure) throw cannot_write(old, failure);
}

} // namespace

void check_file_size(std::uintmax_t size, const fs::path& path) {
    if (size <= max_file_size) return;
    throw InputError{{path.string()},
                     "this is larger than 2 GB, which is the limit",
                     "split it, or save a table as Parquet"};
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\uFEFF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string read_file(const fs::path& path) {
    std::error_code code;
    if (!fs::exists(path, code)) throw InputError{{path.string()}, "no such file", "check the path"};
    if (!fs::is_regular_file(path)) throw InputError{{path.string()}, "this is not a file", "name a file"};
    check_file_size(fs::file_size(path), path);
    std::ifstream stream{path, std::ios::binary};
    std::string text(fs::file_size(path), '\0');
    if (!stream.read(text.data(), static_cast<std::streamsize>(text.size()))) {
        throw InputError{
            {path.string()}, "cannot read it: " + last_error().message(), "check its permissions"};
    }
    if (text.find('\0') != std::string::npos) {
        throw InputError{{path.string()}, "this is not UTF-8 text", "save it as UTF-8"};
    }
    text.erase(0, text.size() - without_byte_order_mark(text).size());
    return text;
}

std::string start_of_file(const fs::path& path, std::size_t count) {
    if (std::error_code code; !fs::is_regular_file(path, code)) return "";
    std::ifstream stream{path, std::ios::binary};
    std::string start(count, '\0');
    stream.read(start.data(), static_cast<std::streamsize>(count));
    start.resize(static_cast<std::size_t>(stream.gcount()));
    return start;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
    std::error_code code; // a path that cannot be resolved comes back empty
    const auto resolved = [&](const fs::path& any) {
        return fs::weakly_canonical(fs::current_path() / any, code);
    };
    const fs::path way = resolved(path).lexically_relative(resolved(folder));
    return !way.empty() && *way.begin() != "..";
}

void check_replaceable(const fs::path& path, std::string_view kind, const std::function<bool()>& is_of_kind) {
    if (!fs::is_regular_file(path) || fs::is_empty(path)) return;
    try {
        if (is_of_kind()) return;
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): what cannot be read is of another kind
    }
    throw InputError{{path.string()},
                     fmt::format("this exists and is no {}", kind),
                     "name a new file, or give " + option("force") + " to replace it"};
}

void write_file(const fs::path& path, std::string_view text) {
    std::ofstream stream{path, std::ios::binary};
    stream << text;
    stream.close();
    if (!stream) throw cannot_write(path, last_error());
    flush_to_disk(path);
}

void replace_file(const fs::path& path, std::string_view text) {
    std::error_code code;
    const fs::path target = fs::weakly_canonical(fs::absolute(path), code);
    if (fs::exists(path, code) && !fs::is_regular_file(path, code)) { // such as a pipe
        write_file(path, text);
        return;
    }
    const fs::path scratch = scratch_beside(target);
    try {
        write_file(scratch, text);
        if (fs::exists(target)) fs::permissions(scratch, fs::status(target).permissions());
        fs::rename(scratch, target);
    } catch (const fs::filesystem_error& error) {
        fs::remove(scratch, code);
        throw cannot_write(path, error.code());
    } catch (const InputError& error) {
        fs::remove(scratch, code);
        throw error.moved_to({path.string()});
    }
}

std::string extension_of(const fs::path& path) { return lowercase(path.extension().string()); }

std::vector<fs::path> files_in(const fs::path& folder, const std::vector<std::string>& extensions) {
    std::vector<fs::path> files;
    std::error_code code;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, code}) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (!hidden && !entry.is_directory() && contains(extensions, extension_of(entry.path()))) {
            files.push_back(entry.path());
        }
    }
    if (code)
        throw InputError{{folder.string()}, "cannot list it: " + code.message(), "check its permissions"};
    std::ranges::sort(files);
    return files;
}

std::string unused_stem(const fs::path& folder, const std::string& name,
                        const std::vector<std::string>& endings) {
    std::error_code ignored; // writing says what is wrong
    fs::create_directories(folder, ignored);
    for (std::size_t number = 1;; ++number) {
        std::string stem = (folder / fmt::format("{}-{}", name, number)).string();
        if (std::ranges::any_of(endings,
                                [&](const std::string& ending) { return fs::exists(stem + ending); }))
            continue;
        const int claim =
            ::open((stem + endings.front()).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (claim >= 0) ::close(claim);
        if (claim >= 0 || errno != EEXIST) return stem;
    }
}

void replace_folder(const fs::path& folder, const std::function<void(const fs::path&)>& fill) {
    fs::path scratch;
    const auto clean_up = [&] {
        std::error_code ignored;
        fs::remove_all(scratch, ignored);
    };
    try {
        fs::path target = fs::weakly_canonical(fs::absolute(folder));
        if (!target.has_filename()) target = target.parent_path();
        scratch = scratch_beside(target);
        fs::create_directories(scratch);
        const bool exists = fs::exists(target);
        if (exists) fs::permissions(scratch, fs::status(target).permissions());
        fill(scratch);
        flush_to_disk(scratch);
        if (exists) {
            swap_folders(scratch, target);
        } else {
            fs::rename(scratch, target);
        }
        flush_to_disk(target.parent_path());
    } catch (const fs::filesystem_error& error) {
        clean_up();
        throw cannot_write(folder, error.code());
    } catch (...) {
        clean_up();
        throw;
    }
    clean_up();
}

} // namespace chartlore

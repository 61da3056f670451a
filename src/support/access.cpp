#include "support/access.hpp"

#include "support/files.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chartlore {

namespace fs = std::filesystem;

AllowedFiles::AllowedFiles(const Paths& named, const Paths& allowed) {
    for (const fs::path& path : named) {
        if (!fs::is_directory(path)) paths_.push_back(path.has_parent_path() ? path.parent_path() : ".");
        if (fs::is_directory(path) || fs::is_symlink(path)) paths_.push_back(path);
    }
    for (const fs::path& path : allowed) {
        if (!fs::exists(path)) throw InputError{{path.string()}, "no such folder to allow", "check the path"};
        paths_.push_back(path);
    }
    sort_unique(paths_);
}

bool AllowedFiles::has(const fs::path& file) const {
    return std::ranges::any_of(paths_, [&](const fs::path& path) { return is_inside(file, path); });
}

std::string AllowedFiles::name_of(const fs::path& file) const {
    const auto holds_it = [&](const fs::path& path) {
        return fs::is_directory(path) && is_inside(file, path);
    };
    const auto folder = std::ranges::find_if(paths_, holds_it);
    return (folder == paths_.end() ? file.filename() : fs::relative(file, *folder)).generic_string();
}

InputError AllowedFiles::unquotable(const fs::path& file) {
    return {{file.string()},
            fmt::format("this cannot be read, and is not quoted because it {}", lies_outside),
            fmt::format("give {} to see the cause", allow_option(file))};
}

std::string allow_option(const fs::path& file) {
    return option("allow", fs::proximate(fs::weakly_canonical(fs::absolute(file)).parent_path()).string());
}

} // namespace chartlore

#include "support/glob.hpp"

#include <fnmatch.h>

#include <vector>

namespace chartlore {

bool has_wildcard(const std::filesystem::path& path) {
    return path.string().find_first_of("*?[") != std::string::npos;
}

bool matches_glob(const std::filesystem::path& path, const std::filesystem::path& pattern) {
    const std::filesystem::path tidy = path.lexically_normal();
    const std::vector<std::filesystem::path> names{tidy.begin(), tidy.end()};
    // For each number of names, whether the pattern so far fits just those.
    std::vector<bool> fits(names.size() + 1);
    fits[0] = true;
    for (const std::filesystem::path& step : pattern.lexically_normal()) {
        if (step.empty()) continue;
        std::vector<bool> next(fits.size());
        for (std::size_t n = 0; n < fits.size(); ++n) {
            next[n] = step == "**"
                          ? fits[n] || (n > 0 && next[n - 1])
                          : n > 0 && fits[n - 1] && ::fnmatch(step.c_str(), names[n - 1].c_str(), 0) == 0;
        }
        fits = std::move(next);
    }
    return fits.back();
}

} // namespace chartlore

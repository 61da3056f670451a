#include "formats/urls.hpp"

#include "support/json.hpp"

#include <fstream>

namespace chartlore {

namespace fs = std::filesystem;

namespace {

bool are_copies(const fs::path& a, const fs::path& b) {
    return fs::is_regular_file(a) && fs::is_regular_file(b) && fs::file_size(a) == fs::file_size(b) &&
           std::equal(std::istreambuf_iterator{std::ifstream{a, std::ios::binary}.rdbuf()}, {},
                      std::istreambuf_iterator{std::ifstream{b, std::ios::binary}.rdbuf()});
}

void move_each_url(Json& spec, const fs::path& from, const fs::path& to) {
    if (!spec.is_structured()) return;
    for (auto&& [key, part] : spec.items()) {
        if (key != "data" && key != "datasets" && key != "usermeta") move_each_url(part, from, to);
        for (const char* name : {"url", "indexUrl"}) {
            if (key != "data" || !member(part, name).is_string()) continue;
            const std::string url = part[name];
            if (is_remote(url) || url.starts_with('/')) continue;
            const fs::path file = fs::absolute(local_file(url, from).value_or(from / url));
            if (!are_copies(file, to / url)) part[name] = fs::proximate(file, to).generic_string();
        }
    }
}

} // namespace

bool is_remote(const std::string& url) {
    return url.find("://") != std::string::npos || url.starts_with("//") || url.starts_with("data:");
}

std::optional<fs::path> local_file(const std::string& url, const fs::path& folder) {
    for (const fs::path& base : {folder, folder / "..", fs::path{}}) {
        std::error_code ignored;
        if (!fs::is_regular_file(base / url, ignored)) continue;
        // After a link, ".." does not lead back to where the link is.
        const fs::path tidy = (base / url).lexically_normal();
        return fs::equivalent(tidy, base / url, ignored) && tidy != "-" ? tidy : fs::canonical(base / url);
    }
    return std::nullopt;
}

void move_urls(Json& spec, const fs::path& from, const fs::path& to) {
    const fs::path here = fs::current_path();
    if (std::error_code ignored; !fs::equivalent(here / from, here / to, ignored))
        move_each_url(spec, here / from, here / to);
}

} // namespace chartlore

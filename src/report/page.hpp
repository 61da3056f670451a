#pragma once

#include "report/pictures.hpp"

namespace chartlore::report {

struct Needs {
    bool vega = false;
    bool gosling = false;
    std::string connections = "'none'"; ///< Where the page may fetch from, as its security policy says it.
};

/// One self-contained HTML file, in which web/main.js shows `content` by its "page".
[[nodiscard]] std::string html_of(const Json& content, const Needs& needs);

/// The page of the given kind for a command's JSON `result`.
[[nodiscard]] std::string page_of(const std::string& kind, const Json& result, const Pictures& pictures = {});

/// The page for recommendations, as JSON, that all show `data`. The data of each spec is 0, its position.
[[nodiscard]] std::string gallery_of(Json recommendations, const Format& format, const TablePtr& data);

/// Throws InputError if `path` exists and is no page that Chartlore wrote, unless by `force`.
void check_page_destination(const std::optional<std::filesystem::path>& path, bool force);

void save_page(const std::string& html, const std::filesystem::path& path, bool force);

} // namespace chartlore::report

#include "report/page.hpp"

#include "report/scripts.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::report {
namespace {

constexpr std::string_view page_start = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Chartlore">
)";

} // namespace

std::string html_of(const Json& content, const Needs& needs) {
    std::string html{page_start};
    // Gosling compiles code as it runs, and starts workers. Vega is told to interpret its expressions
    // instead.
    html += fmt::format(
        R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'{}; )"
        R"(style-src 'unsafe-inline'; img-src data: blob:; font-src data:; connect-src {}; base-uri 'none'; form-action 'none'">)",
        needs.gosling ? " 'unsafe-eval' blob: data:" : "", needs.connections);
    html +=
        fmt::format(R"(
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Chartlore</title>
<style>{}</style>
<main></main>
<script type="application/json" id="content">{}</script>
)",
                    bundled_scripts().at("style.css"),
                    replaced(content.dump(-1, ' ', false, Json::error_handler_t::replace), "<", "\\u003c"));
    for (const auto& [name, is_needed] :
         {std::pair{"vega.js", needs.vega}, {"gosling.js", needs.gosling}, {"main.js", true}}) {
        if (is_needed) html += fmt::format("<script>{}</script>\n", bundled_scripts().at(name));
    }
    return html;
}

std::string page_of(const std::string& kind, const Json& result, const Pictures& pictures) {
    Json content = pictures.json();
    content["page"] = kind;
    content["result"] = result;
    return html_of(content, {pictures.has("vega"), pictures.has("gosling")});
}

std::string gallery_of(Json recommendations, const Format& format, const TablePtr& data) {
    Pictures pictures;
    for (Json& chart : recommendations) {
        pictures.add({}, {&format, chart["spec"].dump(), {data}});
        chart.erase("spec");
    }
    return page_of("gallery", recommendations, pictures);
}

void check_page_destination(const std::optional<std::filesystem::path>& path, bool force) {
    if (!path || force) return;
    check_replaceable(*path, "page that Chartlore wrote",
                      [&] { return start_of_file(*path, page_start.size()) == page_start; });
}

void save_page(const std::string& html, const std::filesystem::path& path, bool force) {
    check_page_destination(path, force); // another output of the same run may have taken the name
    replace_file(path, html);
}

} // namespace chartlore::report

#include "rules/save.hpp"

#include "chartlore/error.hpp"
#include "rules/manifest.hpp"
#include "support/files.hpp"
#include "support/json.hpp"

#include <fmt/format.h>

#include <mutex>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

/// The manifest of the knowledge base that is about to be replaced, or null if there is none.
Json old_manifest(const fs::path& folder) {
    if (folder.empty()) throw InputError{"the output path is empty", "name a folder"};
    if (!fs::exists(folder) || (fs::is_directory(folder) && fs::is_empty(folder))) return {};
    const fs::path file = folder / "kb.json";
    Json manifest = fs::exists(file) ? read_json(file) : Json::object();
    if (!manifest.contains("generator") || !manifest["generator"].dump().starts_with("\"chartlore ")) {
        throw InputError{{folder.string()},
                         "this exists and is no knowledge base that Chartlore wrote",
                         "name a new or empty folder"};
    }
    at_place({file.string()}, [&] { JsonView{manifest}.check_format(kb_format); });
    return manifest;
}

void copy_entry(const fs::path& from, const fs::path& to) {
    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
}

} // namespace

void check_destination(const fs::path& folder) { old_manifest(folder); }

void save_knowledge_base(const KnowledgeBase& kb, const fs::path& folder, const Observer& observer,
                         const std::string& report) {
    static std::mutex mutex; // or two threads could both find the folder absent
    const std::scoped_lock lock{mutex};
    const Json manifest = old_manifest(folder);
    const std::map<std::string, std::string> files{{"kb.json", manifest_text(kb, report)},
                                                   {"report.html", report},
                                                   {"soft.lp", soft_text(kb)},
                                                   {"weights.lp", weights_text(kb)}};
    std::vector<std::string> notices;
    replace_folder(folder, [&](const fs::path& fresh) {
        for (const auto& [name, text] : files) {
            if (!text.empty()) write_file(fresh / name, text);
        }
        if (manifest.is_null()) return;
        for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
            if (!files.contains(entry.path().filename().string()))
                copy_entry(entry, fresh / entry.path().filename());
        }
        for (const auto& [name, text] : files) {
            if (!fs::exists(folder / name) || is_unedited(manifest, name, read_file(folder / name))) continue;
            std::string kept = name + ".edited";
            for (int copy = 2; fs::exists(fs::symlink_status(fresh / kept)); ++copy)
                kept = fmt::format("{}.edited-{}", name, copy);
            copy_entry(folder / name, fresh / kept);
            notices.push_back(
                fmt::format("{} had been edited, and is kept as {}", (folder / name).string(), kept));
        }
    });
    for (const std::string& notice : notices) observer.notice(notice);
}

} // namespace chartlore

#include "engine/lint/project.hpp"

#include "support/embedded.hpp"
#include "support/files.hpp"
#include "support/glob.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

namespace fs = std::filesystem;

Project project_in(const fs::path& file) {
    const Json json = read_json(file);
    return at_place({file.string()}, [&] {
        const JsonView root{json};
        if (root.has("format")) root.check_format(1);
        root.allow_only({"format", "kb", "domain", "rules", "fail_on", "require_data", "exclude", "allow"});
        const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
        const auto named = [&](const char* key, const char* built_ins) -> std::optional<std::string> {
            if (!root.has(key)) return std::nullopt;
            return contains(embedded_folders(built_ins), root[key].text())
                       ? root[key].text()
                       : (folder / root[key].text()).string();
        };
        Project project{file, named("kb", "knowledge"), named("domain", "domains")};
        for (const auto& [rule, severity] : root.members("rules"))
            project.severities[rule] = severity_named(severity);
        if (root.has("fail_on")) {
            (void)root["fail_on"].one_of({"fault", "warning", "suggestion"}, "severity");
            project.fail_on = severity_named(root["fail_on"]);
        }
        project.requires_data = root.has("require_data") && root["require_data"].flag();
        for (const JsonView& pattern : root.items("exclude")) project.excluded.emplace_back(pattern.text());
        for (const JsonView& name : root.items("allow")) {
            // Whoever wrote this file may not be whoever runs it.
            if (!is_inside(folder / name.text(), folder))
                name.fail("this lies outside the project's folder", "name a folder inside it");
            project.allowed.push_back(folder / name.text());
        }
        return project;
    });
}

} // namespace

Severity severity_named(const JsonView& name) {
    const std::string word = name.one_of({severity_names.begin(), severity_names.end()}, "severity");
    return static_cast<Severity>(std::ranges::find(severity_names, word) - severity_names.begin());
}

bool Project::excludes(const fs::path& path) const {
    const fs::path inner = fs::absolute(path).lexically_normal().lexically_relative(
        fs::absolute(file.empty() ? "." : file).lexically_normal().parent_path());
    return std::ranges::any_of(excluded,
                               [&](const fs::path& pattern) { return matches_glob(inner, pattern / "**"); });
}

const Project& Projects::around(const fs::path& folder) {
    fs::path file = named_.value_or("");
    for (fs::path above = fs::absolute(folder / ".").lexically_normal().parent_path(); file.empty();
         above = above.parent_path()) {
        if (fs::is_regular_file(above / "chartlore.json"))
            file = (is_inside(fs::current_path(), above) || is_inside(above, ".") ? fs::proximate(above)
                                                                                  : above) /
                   "chartlore.json";
        if (above == above.parent_path()) break;
    }
    if (!by_file_.contains(file))
        by_file_[file] = file.empty() ? Project{} : project_in(file.lexically_normal());
    return by_file_[file];
}

} // namespace chartlore

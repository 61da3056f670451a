#include "domain/files.hpp"

#include "chartlore/error.hpp"
#include "support/embedded.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore {

namespace fs = std::filesystem;

DomainFiles::DomainFiles(const std::string& name_or_path)
    : path_{name_or_path}, is_built_in_{contains(embedded_folders("domains"), name_or_path)} {
    if (is_built_in_ || fs::exists(path_)) return;
    throw InputError{"there is no domain " + excerpt(name_or_path),
                     fmt::format("name {}, or give a path", listed(embedded_folders("domains"), "or"))};
}

std::optional<DomainFiles::File> DomainFiles::read(const std::string& name) const {
    if (is_built_in_) {
        const std::string path = fmt::format("domains/{}/{}", path_.string(), name);
        const auto found = embedded_files().find(path);
        return found == embedded_files().end() ? std::nullopt
                                               : std::optional{File{path, std::string{found->second}}};
    }
    const bool is_definition = name == "domain.json";
    const fs::path path = is_definition && !fs::is_directory(path_) ? path_ : path_ / name;
    if (!is_definition && !fs::exists(path)) return std::nullopt;
    return File{path.string(), read_file(path)};
}

std::optional<DomainFiles> DomainFiles::base() const {
    const Json definition = parse_json(read("domain.json")->text);
    const Json& name = member(definition, "extends");
    return name.is_string() ? std::optional{DomainFiles{name}} : std::nullopt;
}

std::optional<DomainFiles::File> DomainFiles::own_or_inherited(const std::string& name) const {
    if (auto own = read(name)) return own;
    const std::optional<DomainFiles> extended = base();
    return extended ? extended->read(name) : std::nullopt;
}

std::string DomainFiles::identity() const {
    std::string text = path_.string();
    if (is_built_in_) return text;
    for (const char* name : {"domain.json", "helpers.lp", "hard.lp", "drawn.lp", "edits.json", "fixes.json",
                             "search.lp", "fields.lp", "constraints.lp", "probes.json"}) {
        if (const std::optional<File> file = read(name))
            text += fmt::format("\n{} {}\n{}", name, file->text.size(), file->text);
    }
    return text;
}

} // namespace chartlore

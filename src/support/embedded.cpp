#include "support/embedded.hpp"

#include "support/sequence.hpp"
#include "support/text.hpp"

namespace chartlore {

std::vector<std::string> embedded_folders(std::string_view folder) {
    std::vector<std::string> names;
    for (const auto& [path, text] : embedded_files()) {
        const std::vector<std::string_view> steps = split(path, '/');
        if (steps.size() > 2 && steps.front() == folder) names.emplace_back(steps[1]);
    }
    sort_unique(names);
    return names;
}

} // namespace chartlore

#include "table/raw_table.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore {

Place RawTable::place_of(std::size_t row) const {
    return lines.empty() ? Place{.part = where(row)} : Place{.line = lines[row]};
}

std::string RawTable::where(std::size_t row) const {
    return lines.empty() ? fmt::format("row {}", row + 1) : fmt::format("line {}", lines[row]);
}

void settle_names(RawTable& table, const Observer& observer) {
    std::set<std::string> taken;
    std::vector<std::size_t> to_name;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const std::string& name = table.columns[i].name;
        if (name.empty() || !taken.insert(name).second) to_name.push_back(i);
    }
    for (const std::size_t i : to_name) {
        table.is_plain = false;
        RawColumn& column = table.columns[i];
        if (column.name.empty() && column.cells.all_empty() && column.values.empty()) continue;
        const std::string stem = column.name.empty() ? fmt::format("column {}", i + 1) : column.name;
        std::string name = stem;
        for (int copy = 2; !taken.insert(name).second; ++copy) name = fmt::format("{} ({})", stem, copy);
        if (!column.name.empty()) {
            observer.notice(fmt::format("the name {} occurs more than once, so column {} is called {}",
                                        excerpt(stem), i + 1, excerpt(name)));
        }
        column.name = name;
        column.path.clear();
    }
    std::erase_if(table.columns, [](const RawColumn& column) { return column.name.empty(); });
}

} // namespace chartlore

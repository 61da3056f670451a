#pragma once

#include "support/json.hpp"
#include "support/memo.hpp"
#include "table/table.hpp"

#include <filesystem>
#include <map>

namespace chartlore {

/// A table as charts, pages and threads share it, with where it came from and what has been worked out from
/// it. Linting reads one spec in many variants, and each asks for the same statistics.
struct SharedTable {
    Table table;
    std::string origin; ///< What a page calls the file that it comes from. Empty for rows inside a spec.
    std::optional<std::filesystem::path> outside_file; ///< That file, if its content may not be shown.
    std::optional<std::filesystem::path> path;         ///< If the user named the file.
    std::map<std::string, FieldType> types;            ///< Those that the user set, which specs remember.

    /// One chart needs a few for every view. The limit only bounds a table that is held for long.
    Memo<Json> statistics{4096};

    /// A column as a chart's field: `field_json`, with any guess about it.
    [[nodiscard]] Json field_of(const Column& column) const;

    [[nodiscard]] Role role_of(const Column& column) const;

    /// How many distinct values a column has.
    [[nodiscard]] std::size_t unique_in(const Column& column) const;

    /// The columns that identify a row; see `chartlore::row_key`.
    [[nodiscard]] std::vector<const Column*> row_key() const;
};

using TablePtr = std::shared_ptr<const SharedTable>;

} // namespace chartlore

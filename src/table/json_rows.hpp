#pragma once

#include "chartlore/json_fwd.hpp"
#include "table/raw_table.hpp"

#include <set>
#include <unordered_map>

namespace chartlore {

/// Gathers JSON rows into columns, which come as they first occur. The keys of nested objects are joined with
/// dots. A row takes room only in the columns that it has.
class RowCollector {
  public:
    /// As in Vega, a row that is no object is the column "data".
    void add_row(const Json& row);

    [[nodiscard]] RawTable finish(const Observer& observer) &&;

  private:
    void add_members(const Json& object, const std::string& prefix);
    void add_cell(const std::string& name, const Json& value);

    RawTable table_;
    std::unordered_map<std::string, std::size_t> positions_;
    std::set<std::string> parents_;
    std::vector<std::string_view> path_; ///< The keys that lead to the value at hand.
    std::size_t cells_in_row_ = 0;
};

/// A value as the text of a cell.
[[nodiscard]] std::string cell_text_of(const Json& value);

} // namespace chartlore

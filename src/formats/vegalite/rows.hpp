#pragma once

#include "formats/format.hpp"
#include "formats/vegalite/vocabulary.hpp"

#include <set>

// Giving a spec the rows of a table.
namespace chartlore::vegalite {

/// A column, by its position, and the keys that lead to it in a row.
struct RowPlace {
    std::size_t column = 0;
    Words keys;
    auto operator<=>(const RowPlace&) const = default;
};

/// Where a spec looks for the columns that its fields and expressions mention.
[[nodiscard]] std::set<RowPlace> places_read_by(const Json& spec, const Table& table);

[[nodiscard]] std::set<RowPlace> all_places(const Table& table);

/// Whether each mark stands for one row and depends on no other, so that a sample of rows is a sample of
/// marks.
[[nodiscard]] bool draws_rows_singly(const Json& spec);

/// The table as a list of rows that have only `places`. With `sample`, only those rows.
[[nodiscard]] Json rows_with(const std::set<RowPlace>& places, const Table& table,
                             const std::vector<std::size_t>* sample = nullptr);

/// Gives a spec its data: a name, an address that Vega can use, or the rows of the columns that it names. It
/// remembers the types and roles that the user set.
void attach_data(Json& spec, const SharedTable& data, const Attachment& attachment);

} // namespace chartlore::vegalite

#pragma once

#include "formats/context.hpp"

namespace chartlore::vegalite {

/// Where the rows of one `data` are.
struct DataOrigin {
    Json definition;    ///< As the spec has it, without its `values`.
    std::string values; ///< Their place, if the spec holds them.
    std::filesystem::path file;
    bool is_outside = false; ///< Whether that file may not be shown.
    bool is_given = false;   ///< Whether a table stands in for it.

    /// Whether Vega has rows for it though Chartlore has no table: it makes them, or reads them more loosely.
    bool needs_vega = false;
    std::string unknown; ///< Why nobody has its rows, if so.
};

/// A spec whose data has been read. It is small, because each `data` of a view is only a position in
/// `tables` and `origins`. A table is null if it cannot be known.
struct BoundSpec {
    Json spec;
    std::vector<TablePtr> tables;
    std::vector<DataOrigin> origins;
    std::map<std::string, DataOrigin> lookups; ///< By the place of their transform.
};

/// What a spec cannot say in Vega-Lite's own terms is kept under `usermeta.chartlore`.
[[nodiscard]] Json notes_of(const Json& spec);
void set_note(Json& spec, const std::string& key, const Json& value);

/// The roles that those notes give to columns.
[[nodiscard]] std::map<std::string, Role> roles_in(const Json& spec);

/// Reads the data that a spec holds or names. Nothing is fetched.
[[nodiscard]] BoundSpec bind_data(const Json& spec, const SpecOrigin& origin, ReadContext& context);

/// What parts the cells, if Vega takes the data for delimited text.
[[nodiscard]] std::optional<char> delimiter_of(const Json& definition);

/// The text of a file, or none if it is packed, binary or not UTF-8.
[[nodiscard]] std::optional<std::string> plain_text_of(const std::filesystem::path& file);

} // namespace chartlore::vegalite

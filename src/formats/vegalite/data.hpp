#pragma once

#include "formats/context.hpp"

namespace chartlore::vegalite {

/// A spec whose data has been read. It is small, because each `data` in it is only a position in
/// `tables`, where null stands for data that cannot be known.
struct BoundSpec {
    Json spec;
    std::vector<TablePtr> tables;
};

/// What a spec cannot say in Vega-Lite's own terms is kept under `usermeta.chartlore`.
[[nodiscard]] Json notes_of(const Json& spec);
void set_note(Json& spec, const std::string& key, const Json& value);

/// Reads the data that a spec holds or names. Nothing is fetched.
[[nodiscard]] BoundSpec bind_data(const Json& spec, const SpecOrigin& origin, ReadContext& context);

} // namespace chartlore::vegalite

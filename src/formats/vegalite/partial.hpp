#pragma once

#include "chartlore/json_fwd.hpp"
#include "formats/constraint.hpp"
#include "table/table.hpp"

// A spec that is only begun, for `recommend` to complete.
namespace chartlore::vegalite {

/// All that it states about its mark and channels. Throws InputError.
[[nodiscard]] std::vector<Constraint> constraints_of(const Json& partial, const Table& table);

/// Puts all that it says, but for its data, into a spec that meets those constraints.
void complete(Json& spec, Json partial);

} // namespace chartlore::vegalite

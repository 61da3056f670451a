#pragma once

#include "domain/when.hpp"

namespace chartlore {

/// Reads one of a domain's `rules`. A slip would silently keep it from ever applying, so this throws
/// InputError for any kind, property or value that the domain does not know.
[[nodiscard]] WrittenRule read_written_rule(const JsonView& json, const Domain& domain,
                                            const DefinedNames& names);

} // namespace chartlore

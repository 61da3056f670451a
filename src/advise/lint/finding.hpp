#pragma once

#include "advise/edit/variant.hpp"

namespace chartlore {

struct Finding {
    enum class Kind : std::uint8_t {
        fault,   ///< A hard rule is broken, or a field is missing.
        penalty, ///< A costly rule applies, and need not.
        reward,  ///< A rewarding rule does not apply, and could.
    };

    Kind kind = Kind::fault;
    std::string rule;
    std::string description;
    std::string place;
    std::optional<std::string> field;
    std::optional<AppliedEdit> fix;
    std::int64_t saving = 0; ///< By how much the fix lowers the cost.
};

/// A chart after some fixes, and the findings that they deal with. Each fix is for the spec as the earlier
/// ones leave it.
struct Fixed {
    Variant variant;
    std::vector<Finding> findings;
};

} // namespace chartlore

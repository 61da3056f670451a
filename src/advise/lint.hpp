#pragma once

#include "advise/variant.hpp"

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
    std::optional<Amendment> mend;
    std::int64_t saving = 0; ///< By how much the mend lowers the cost.
};

struct Lint {
    /// Faults, then soft findings. Each mend is for the spec as the earlier ones leave it.
    std::vector<Finding> findings;
    std::int64_t cost = 0;
    Variant mended;

    [[nodiscard]] bool has_faults() const {
        return !findings.empty() && findings.front().kind == Finding::Kind::fault;
    }
};

/// Finds every fault and at most `max_soft` soft findings, each with the smallest edit that mends it.
/// Where there is no spec or no edit to make, the soft findings are simply the heaviest penalties.
[[nodiscard]] Lint lint(const Document& document, const Judge& judge, std::size_t max_soft);

} // namespace chartlore

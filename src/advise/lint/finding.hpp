#pragma once

#include "advise/edit/variant.hpp"

namespace chartlore {

enum class Severity : std::uint8_t {
    fault,      ///< The chart is broken or wrong.
    warning,    ///< It misleads, or is hard to read.
    suggestion, ///< The knowledge base would rather see something else.
    off,
};

inline constexpr std::array severity_names{"fault", "warning", "suggestion", "off"};

/// What a team has decided for some rules, by their names.
using Severities = std::map<std::string, Severity>;

/// The one check that is no rule of a domain, since its fix needs the names of fields.
inline constexpr const char* unknown_field = "unknown_field";

struct Finding {
    enum class Kind : std::uint8_t {
        check,   ///< A domain's check fails, or a field is missing.
        penalty, ///< A costly rule of the knowledge base applies.
        reward,  ///< A rewarding rule does not apply, and could.
    };

    Kind kind = Kind::check;
    Severity severity = Severity::fault;
    std::string rule;
    std::string description;
    std::string place;
    std::optional<std::string> field;
    Json figures; ///< What its fixes may use.

    std::optional<AppliedEdit> fix;
    std::int64_t saving = 0; ///< By how much the fix lowers the cost.
    Terms terms;             ///< The domain's words in `description`.
    bool is_written = false; ///< Whether `description` is a team's own sentence.
};

/// That a rule of a knowledge base applies, if it is a penalty, or does not, if it is a reward.
[[nodiscard]] Finding finding_about(const Rule& rule, Severity severity = Severity::suggestion);

/// Tells what is to be reported of a chart.
struct Inspector {
    const Scorer* scorer = nullptr;
    Severities severities;

    /// All but suggestions of taste, the gravest first. Each place counts once, though a repeated view has it
    /// several times. Those that are turned off, or that the spec says to ignore, are left out.
    [[nodiscard]] std::vector<Finding> findings_of(const Reading& reading, const Score& score,
                                                   const Json& outline) const;

    [[nodiscard]] std::vector<Finding> findings_of(const Variant& variant) const {
        return findings_of(variant.reading, variant.score, variant.outline);
    }

    /// The severity of a rule at a place.
    [[nodiscard]] Severity severity_of(const std::string& rule, Severity usual, const std::string& place,
                                       const Json& outline) const;
};

/// The names that a spec lists under `usermeta.chartlore.ignore`, at its top or in a view.
[[nodiscard]] std::vector<std::string> ignored_at(const Json& view);

/// A chart after some fixes, and the findings that they deal with. Each fix is for the spec as the earlier
/// ones leave it.
struct Fixed {
    Variant variant;
    std::vector<Finding> findings;
};

} // namespace chartlore

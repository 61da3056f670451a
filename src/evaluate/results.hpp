#pragma once

#include "evaluate/audit.hpp"
#include "evaluate/trial.hpp"
#include "learn/coverage.hpp"

// The results of learning as JSON, which docs/commands.md describes.
namespace chartlore {

[[nodiscard]] Json summary_json(const Learned& learned, const Dataset& dataset);

[[nodiscard]] Json evaluation_json(const Evaluation& evaluation, std::span<const Split> splits);

[[nodiscard]] Json trial_json(const TrialResult& result);

/// All that an audit finds.
struct Findings {
    explicit Findings(const Dataset& audited)
        : dataset{audited}, pairs{audit_pairs(audited)}, coverage{coverage_of(audited)} {}

    [[nodiscard]] std::vector<std::string> ids(const PairList& list) const;

    /// How many pairs each has.
    [[nodiscard]] std::map<std::string, std::size_t> sources() const;

    const Dataset& dataset;
    PairAudit pairs;
    Coverage coverage;
    std::optional<RuleAudit> rules;
};

[[nodiscard]] Json findings_json(const Findings& found);

} // namespace chartlore

#pragma once

#include "advise/judge.hpp"
#include "formats/document.hpp"

namespace chartlore {

/// An edit that was made.
struct Amendment {
    std::string says;
    std::string place;
    Json patch; ///< The same as a JSON Patch (RFC 6902).
    int size = 1;
    bool is_last_resort = false;
};

/// A document after some changes, or none.
struct Variant {
    Json outline;
    std::vector<Amendment> changes;
    Reading reading;
    Judgement judgement;

    [[nodiscard]] std::size_t fault_count() const { return judgement.faults.size() + reading.missing.size(); }

    /// The document's whole spec with the changes made.
    [[nodiscard]] Json spec_from(const Document& document) const;
};

struct PlacedEdit {
    Edit edit;
    std::string place;
};

[[nodiscard]] Variant unchanged(const Document& document, const Judge& judge);

/// The domain's edits, wherever they apply to `variant`.
[[nodiscard]] std::vector<PlacedEdit> all_edits(const Variant& variant, const Judge& judge);

/// Those of them that are not meant to degrade a chart.
[[nodiscard]] std::vector<PlacedEdit> open_edits(const Variant& variant, const Judge& judge);

/// `from` after an edit, if that gives a valid spec of another chart. It has no judgement yet.
[[nodiscard]] std::optional<Variant> variant_of(const Variant& from, const PlacedEdit& placed,
                                                const Document& document);

void pass_judgement(std::vector<Variant>& variants, const Judge& judge);

/// `from` after each one of `edits` that gives a valid spec of another chart, in order.
[[nodiscard]] std::vector<Variant> variants_of(const Variant& from, std::span<const PlacedEdit> edits,
                                               const Document& document, const Judge& judge);

} // namespace chartlore

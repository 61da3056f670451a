#pragma once

#include "advise/score/scorer.hpp"
#include "formats/format.hpp"

namespace chartlore {

struct AppliedEdit : PlacedEdit {
    Json patch; ///< The same as a JSON Patch (RFC 6902).
};

/// A document after some changes, or none.
struct Variant {
    Json outline;
    std::vector<AppliedEdit> changes;
    Reading reading;
    Score score;

    [[nodiscard]] std::size_t fault_count() const { return score.faults.size() + reading.missing.size(); }

    /// Whether it breaks no hard rule that `other` keeps.
    [[nodiscard]] bool has_no_new_kind_of_fault(const Variant& other) const;

    /// The document's whole spec with the changes made.
    [[nodiscard]] Json spec_from(const Document& document) const;
};

/// Makes and scores variants of one document.
class Editor {
  public:
    /// Both must outlive it.
    Editor(const Document& document, const Scorer& scorer) : document_{&document}, scorer_{&scorer} {}

    [[nodiscard]] const Document& document() const { return *document_; }
    [[nodiscard]] const Scorer& scorer() const { return *scorer_; }

    [[nodiscard]] Variant original() const;

    /// The variant with this outline and no record of changes. None if it is no valid spec.
    [[nodiscard]] std::optional<Variant> read(Json outline) const;

    /// The same with all that is seen of it, if the document is drawn. None if it cannot be.
    [[nodiscard]] std::optional<Variant> see(Json outline) const;

    /// The domain's edits, wherever they apply to `variant`.
    [[nodiscard]] std::vector<PlacedEdit> all_edits(const Variant& variant) const;

    /// Those of them that are not meant to degrade a chart.
    [[nodiscard]] std::vector<PlacedEdit> helpful_edits(const Variant& variant) const;

    /// `from` after an edit, if that gives a valid spec of another chart. It has no score yet.
    [[nodiscard]] std::optional<Variant> unscored(const Variant& from, const PlacedEdit& placed) const;
    void score(std::span<Variant> variants) const;

    /// `from` after each one of `edits` that gives a valid spec of another chart, in order.
    [[nodiscard]] std::vector<Variant> after(const Variant& from, std::span<const PlacedEdit> edits) const;

  private:
    [[nodiscard]] std::optional<Reading> reading_of(const Json& outline) const;

    const Document* document_;
    const Scorer* scorer_;
};

} // namespace chartlore

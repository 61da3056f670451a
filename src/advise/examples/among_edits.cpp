#include "advise/examples/alternatives.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

/// A large chart allows the same edit in many places, which all say much the same.
constexpr std::size_t places_per_edit = 3;

/// The place of the list or object that holds a part.
std::string_view holder_of(std::string_view place) { return place.substr(0, place.rfind('/')); }

class Undoer {
  public:
    Undoer(const Editor& editor, const Variant& original) : editor_{&editor}, design_{design_of(original)} {}

    [[nodiscard]] bool changes_design(const Variant& variant) const { return design_of(variant) != design_; }

    /// Whether some edit near the last one leads back.
    [[nodiscard]] bool can_undo(const Variant& variant) const {
        const std::string& place = variant.changes.back().place;
        std::vector<PlacedEdit> edits = editor_->all_edits(variant);
        std::erase_if(edits, [&](const PlacedEdit& other) {
            return other.edit.is_last_resort ||
                   !(other.place == place || holder_of(other.place) == holder_of(place));
        });
        std::ranges::stable_partition(edits, [&](const PlacedEdit& other) { return other.place == place; });
        return std::ranges::any_of(edits, [&](const PlacedEdit& other) {
            const std::optional<Variant> back = editor_->unscored(variant, other);
            return back && !changes_design(*back);
        });
    }

  private:
    [[nodiscard]] std::uint64_t design_of(const Variant& variant) const {
        return editor_->scorer()
            .domain->profiler()
            .profiles_of({&variant.reading.chart, 1})
            .front()
            .fingerprint;
    }

    const Editor* editor_;
    std::uint64_t design_;
};

} // namespace

Choice choice_among_edits(const Document& example, const Scorer& scorer, std::uint64_t seed) {
    Choice choice{{example.reading.chart, example.drawing}};
    if (example.spec.is_null()) return choice;
    const Editor editor{example, scorer};
    const Variant original = editor.original();
    std::vector<PlacedEdit> edits = editor.all_edits(original);
    Random{seed}.shuffle(edits);
    std::map<std::string, std::size_t> uses;
    std::erase_if(edits, [&](const PlacedEdit& placed) {
        return placed.edit.is_last_resort || ++uses[placed.edit.says] > places_per_edit;
    });

    const Undoer undoer{editor, original};
    for (const Variant& variant : editor.after(original, edits)) {
        if (!variant.has_no_new_kind_of_fault(original) || !undoer.changes_design(variant) ||
            !undoer.can_undo(variant))
            continue;
        Drawing drawing = example.drawing;
        if (!drawing.outline.empty()) drawing.outline = variant.outline.dump();
        choice.passed_over.push_back({variant.reading.chart, std::move(drawing)});
    }
    return choice;
}

} // namespace chartlore

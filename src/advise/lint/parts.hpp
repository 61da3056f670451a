#pragma once

#include "formats/format.hpp"

// A chart of n views has some n edits, and scoring it takes time n. So an edit is first tried on a spec that
// has only the view that it changes, and the whole is scored just for the few edits that are chosen.
namespace chartlore {

/// Whether the JSON pointer `place` is `part` or lies under it.
[[nodiscard]] bool lies_in(std::string_view place, std::string_view part);

/// A spec with one part, and with none of the list items beside it or beside what holds it.
struct Excerpt {
    Json outline;
    std::string outer; ///< The part's place in the whole spec.
    std::string inner; ///< Its place here.

    // Both take a place in the part.
    [[nodiscard]] std::string to_inner(const std::string& place) const {
        return inner + place.substr(outer.size());
    }
    [[nodiscard]] std::string to_outer(const std::string& place) const {
        return outer + place.substr(inner.size());
    }
};

/// The empty place stands for the whole.
[[nodiscard]] Excerpt excerpt_of(const Json& outline, const std::string& part);

/// The parts of a spec that its format can draw alone.
class Parts {
  public:
    Parts(const Format& format, const Json& outline);

    /// In the order of the spec.
    [[nodiscard]] const std::vector<std::string>& places() const { return places_; }

    /// The smallest part that `place` lies in, or else the empty place.
    [[nodiscard]] std::string holding(std::string place) const;

  private:
    std::vector<std::string> places_;
    std::set<std::string> lookup_;
};

} // namespace chartlore

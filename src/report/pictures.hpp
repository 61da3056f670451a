#pragma once

#include "chartlore/observer.hpp"
#include "formats/document.hpp"
#include "formats/vegalite/rows.hpp"

#include <span>

namespace chartlore::report {

/// The charts on a page, in the form that web/charts.js draws.
class Pictures {
  public:
    /// Returns the picture's position. Nothing of a file that is not allowed gets into it.
    std::size_t add(const Chart& chart, const Drawing& drawing);

    /// The same for a chart that is drawn already. `svg` is empty if it could not be, for the `reason` given.
    std::size_t add_drawn(const std::string& svg, const std::string& reason, const Drawing& drawing);

    /// `pictures`, the `tables` that they share, and the `files` whose rows these hold. A table has only the
    /// columns that some spec mentions.
    [[nodiscard]] Json json() const;

    /// Whether some picture is of the kind "vega" or "gosling", and so needs that script.
    [[nodiscard]] bool has(std::string_view kind) const;

  private:
    struct Use {
        TablePtr table;
        bool is_sample = false;
        std::set<vegalite::RowPlace> places;
    };

    Json vega_picture(const Json& whole, const Chart& chart, const Drawing& drawing);
    void name_tables(Json& view, const Json& whole, const Drawing& drawing);

    std::vector<Json> pictures_;
    std::vector<Use> tables_;
    std::set<std::string> files_;
};

/// Says which of the charts' files no page will show, and how to allow them.
void note_withheld(std::span<const Drawing> drawings, const Observer& observer);

} // namespace chartlore::report

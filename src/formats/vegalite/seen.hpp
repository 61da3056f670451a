#pragma once

#include "formats/document.hpp"
#include "formats/vegalite/views.hpp"

namespace chartlore::vegalite {

/// What Vega's run of a spec showed, as `draw::observe` gives it, for the importer to add to the chart.
class Seen {
  public:
    /// `observed` must outlive it, and is null if Vega has not run. Unless `has_facts`, it only says which
    /// fields are missing. With `withholds`, nothing is quoted from the data.
    Seen(const Json& observed, bool has_facts, bool withholds);

    /// The record of the next mark of this view, which has several if it is repeated. Null if there is none.
    [[nodiscard]] const Json& next_unit(const std::string& view_place);

    /// Gives an entity in Draco's nested form the facts of a record, and the reading its figures.
    void add(const Json& record, Json& entity, Reading& reading) const;

    /// Gives the root what was seen of the whole, and an entity for each message.
    void add_chart(Json& root, Reading& reading) const;

    /// Notes a field that a channel names and that no row has.
    void note_missing(const Channel& channel, const Source& source, const Json& unit, Reading& reading) const;

    [[nodiscard]] bool has_facts() const { return has_facts_; }

  private:
    void add_missing(MissingField missing, Reading& reading) const;

    const Json* observed_;
    bool has_facts_;
    bool withholds_;
    std::map<std::string, std::vector<const Json*>> units_; ///< By place, the last first.
};

/// Adds what a channel shows, which a fix must keep. `unit` is its mark's record, or null.
void add_claims(const Channel& channel, const Json& unit, Shown& shown);

} // namespace chartlore::vegalite

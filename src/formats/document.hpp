#pragma once

#include "formats/vegalite/import.hpp"

namespace chartlore {

using vegalite::MissingField;

/// A chart, and where in its spec each part of it comes from.
struct Reading {
    Chart chart;
    std::map<Term, std::string> places;
    std::vector<MissingField> missing;

    /// A JSON pointer, or for a chart of facts the entity's id. An entity with no place of its own has its
    /// parent's.
    [[nodiscard]] std::string place_of(Term id) const;

    /// The name of the field that an entity shows, if it shows one.
    [[nodiscard]] std::optional<std::string> field_of(Term id) const;
};

enum class Grammar : std::uint8_t {
    facts, ///< Draco's, as facts or in its nested form.
    vega_lite,
    gosling,
    layout,
    tree, ///< Any other JSON.
};

/// What a page needs to draw a chart as it was written. Facts and plain trees need nothing.
struct Drawing {
    Grammar grammar = Grammar::facts;
    std::string outline; ///< As JSON text, which takes little room.
    std::vector<std::shared_ptr<vegalite::Store>> stores;
    std::string origin; ///< What a page calls the file that holds the chart, if one does.
    std::optional<std::filesystem::path> outside_file; ///< That file, if its content may not be shown.

    /// The files that the chart comes from, as a spec or as data, whose content may not be shown.
    [[nodiscard]] std::vector<std::filesystem::path> withheld_files() const;

    /// Whether the chart's attributes with this key would give away values from those files.
    [[nodiscard]] bool withholds(Term key) const;
};

/// A chart as a person wrote it.
struct Document {
    std::string name;
    Reading reading;
    Grammar grammar = Grammar::facts;
    std::string text; ///< Of the file, if the spec was read from one.
    Json spec;        ///< Null for facts and layouts.
    Json statistics;  ///< What was given beside a Gosling spec, or null.

    /// The spec without its data, which is quick to copy and edit. A patch for it also fits `spec`.
    Json outline;

    /// Reads an edited outline. Throws InputError if it is no longer a valid spec.
    std::function<Reading(const Json& outline)> read_variant;

    std::map<std::string, Json> defaults; ///< What the spec leaves unsaid, by place.

    Drawing drawing;
};

/// Throws InputError for the first field that the chart names but its data lacks.
void check_fields(const Reading& reading);

} // namespace chartlore

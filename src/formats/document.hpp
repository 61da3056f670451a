#pragma once

#include "chart/chart.hpp"
#include "draw/draw.hpp"
#include "support/access.hpp"
#include "table/shared_table.hpp"

#include <functional>
#include <set>

namespace chartlore {

class Format;

/// A field that a spec names but its data lacks.
struct MissingField {
    std::string place; ///< Of the name.
    std::string field;
    std::vector<std::string> known;
    std::optional<std::string> meant; ///< The one of those that it most likely stands for.
    bool is_shown = true;   ///< If not, it is only read on the way, and the chart can still be scored.
    bool loses_rows = true; ///< If not, it only sorts, groups, filters or fills a tooltip.
};

/// What a mark shows of the data.
struct Shown {
    std::set<std::string> claims; ///< A chart with the same data and meaning makes all of these too.
    std::size_t marks = 0;        ///< How many were drawn.
};

/// A chart, and where in its spec each part of it comes from.
struct Reading {
    Chart chart;
    std::map<Term, std::string> places;
    std::vector<MissingField> missing;

    /// For some entities, what sentences and fixes may say of them beyond their attributes.
    std::map<Term, Json> figures;
    std::map<std::string, Shown> shown;  ///< By the place of a mark's view.
    std::vector<std::string> not_judged; ///< Each is a phrase with its reason.
    bool fails_to_draw = false;

    /// The places of views that are built of layers, transforms or text. A change to one channel there cannot
    /// be known to keep what they say, so none is suggested as a matter of taste.
    std::set<std::string> constructions;

    /// A JSON pointer, or for a chart of facts the entity's id. An entity with no place of its own has its
    /// parent's.
    [[nodiscard]] std::string place_of(Term id) const;

    /// The name of the field that an entity shows, if it shows one.
    [[nodiscard]] std::optional<std::string> field_of(Term id) const;
};

/// What a page needs to draw a chart as it was written.
struct Drawing {
    const Format* format = nullptr;
    std::string outline; ///< As JSON text, which takes little room. Empty if the format draws from none.
    std::vector<TablePtr> tables; ///< Those that the outline names by position. Null for unknown data.
    std::string origin;           ///< What a page calls the file that holds the chart, if one does.
    std::optional<std::filesystem::path> outside_file; ///< That file, if its content may not be shown.

    Paths outside_data; ///< Files that are drawn from and are no tables, whose content may not be shown.

    /// The files that the chart comes from, as a spec or as data, whose content may not be shown.
    [[nodiscard]] std::vector<std::filesystem::path> withheld_files() const;

    /// Whether the chart's attributes with this key would give away values from those files.
    [[nodiscard]] bool withholds(Term key) const;
};

/// Draws a document, or an edit of its outline, on any thread. Throws InputError.
class Renderer {
  public:
    virtual ~Renderer() = default;

    /// The chart with all that is seen of it.
    [[nodiscard]] virtual Reading see(const Json& outline) const = 0;

    [[nodiscard]] virtual draw::Picture picture(const Json& outline, draw::Picture::Kind kind, double scale,
                                                const Observer& observer) const = 0;
};

/// A chart as a person wrote it.
struct Document {
    std::string name;
    Reading reading;
    std::string text; ///< If the spec was read from one.
    Json spec;        ///< Null if it cannot be edited, as facts and layouts cannot.
    Json statistics;  ///< What was said of its data beside the spec, or null.

    /// The spec without its data, which is quick to copy and edit. A patch for it also fits `spec`.
    Json outline;

    /// Reads an edited outline, on any thread. Throws InputError if it is no longer a valid spec.
    std::function<Reading(const Json& outline)> read_variant;

    Drawing drawing;

    /// Null unless its format can be drawn and the context asked for that.
    std::shared_ptr<const Renderer> renderer;

    /// Adds what is seen to its reading, if it can be drawn.
    void see();

    [[nodiscard]] const Format& format() const { return *drawing.format; }
};

/// Throws InputError for the first field that the chart shows but its data lacks.
void check_fields(const Reading& reading);

} // namespace chartlore

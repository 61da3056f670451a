#pragma once

#include "chart/chart.hpp"
#include "table/preparation.hpp"

namespace chartlore {

/// What one encoding or facet shows. A word that does not apply is empty.
struct Encoded {
    std::string channel;
    std::string field; ///< Empty for a count.
    std::string end_field;
    std::string aggregate;
    std::string time_unit;
    std::string scale;
    std::string stack;
    int bins = 0; ///< Or periods, if it has a time unit.
    bool is_grouped = false;

    [[nodiscard]] bool is_axis() const { return channel == "x" || channel == "y"; }
    [[nodiscard]] bool is_panel() const { return channel == "row" || channel == "col"; }
    [[nodiscard]] bool is_discrete() const {
        return is_panel() || scale == "ordinal" || scale == "categorical";
    }
    [[nodiscard]] bool is_logarithmic() const { return scale == "log" || scale == "symlog"; }
    [[nodiscard]] bool has_bins() const { return bins > 0 && time_unit.empty(); }
};

/// A chart in Draco's vocabulary, read for what a writer or a sentence needs.
struct Encodings {
    std::vector<std::string> marks; ///< With "arc" for a polar bar, and without an added layer.
    std::string layer;              ///< What that layer is for: see `_fits` in search.lp.
    bool is_map = false;
    std::vector<Encoded> all; ///< The axes first.

    [[nodiscard]] const std::string& mark() const { return marks.front(); }
    [[nodiscard]] const Encoded* on(std::string_view channel) const;
    [[nodiscard]] bool is_summarised() const;
};

[[nodiscard]] Encodings encodings_of(const Chart& chart);

/// The chart without its added layer.
[[nodiscard]] Chart without_layer(const Chart& chart);

struct Caption {
    std::string title;
    std::vector<std::string> notes; ///< What the reader must know, such as that rows are left out.
};

/// In pixels.
struct Extent {
    int width = 0;
    int height = 0;
};

/// A proposal, with all that a writer needs to make it fit for a report.
struct Presentation {
    Chart chart;
    Preparation preparation;
    TablePtr table; ///< As the user gave it.
    TablePtr shown; ///< As it is prepared.
    Caption caption;

    /// The column of `shown` that an encoding shows, or null for a count.
    [[nodiscard]] const Column* column_of(const Encoded& encoded) const {
        return shown->table.find(encoded.field);
    }
};

/// In pixels, at the size of an axis's labels.
[[nodiscard]] int label_width(std::string_view text);

/// That of an encoding's widest label. Numbers and times are taken to be short.
[[nodiscard]] int label_width(const Encoded& encoded, const Presentation& presentation);

/// "temp_max" and "tempMax" as "temp max".
[[nodiscard]] std::string readable(const std::string& name);

/// With a capital first letter, unless the first word is written in a way of its own, as "pH" and "log(x)"
/// are.
[[nodiscard]] std::string capitalised(std::string text);

/// What an encoding shows, in words for the middle of a sentence: "total sales", "number of rows".
[[nodiscard]] std::string phrase_for(const Encoded& encoded, const Presentation& presentation);

} // namespace chartlore

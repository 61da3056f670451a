#pragma once

#include "formats/presentation.hpp"
#include "formats/vegalite/fields.hpp"

// The steps that make a proposal fit for a report. present.cpp takes them in order.
namespace chartlore::vegalite {

inline constexpr const char* main_colour = "#3572a5";
inline constexpr const char* accent_colour = "#d55e00";
inline constexpr const char* text_colour = "#333333";

/// A proposal's spec while it is being finished.
struct Plot {
    const Presentation& presentation;
    Encodings encodings;
    Json mark;
    Json encoding; ///< Panels are under "row" and "column".
    Json params = Json::array();
    Json transforms = Json::array();
    Json under = Json::array(); ///< Layers, each with an encoding of its own.
    Json over = Json::array();
    Json rest = Json::object(); ///< Other keys of the spec.
    Extent size;                ///< Of one panel, without its axes.
    int columns = 0;            ///< Of panels that wrap.
    bool has_fixed_size = false;
    int title_width = 0; ///< At which its title wraps.
    Words notes;

    /// Vega-Lite's name for an encoding's channel.
    [[nodiscard]] std::string channel_of(const Encoded& encoded) const;
    [[nodiscard]] Json& definition_of(const Encoded& encoded) { return encoding[channel_of(encoded)]; }
    [[nodiscard]] const Column* column_of(const Encoded& encoded) const {
        return presentation.column_of(encoded);
    }

    /// How many categories, bins or periods an encoding has. A gap in a column is one more.
    [[nodiscard]] int count_of(const Encoded& encoded) const;

    /// The axis of the values that bars, lines or boxes show, and the other one. Either may be null.
    [[nodiscard]] const Encoded* value_axis() const;
    [[nodiscard]] const Encoded* base_axis() const;

    /// Whether an encoding has the names of folded columns.
    [[nodiscard]] bool names_columns(const Encoded& encoded) const;

    /// An encoding's values for the groups that the chart draws, as far as bins and periods allow.
    [[nodiscard]] std::vector<double> values_of(const Encoded& encoded) const;
};

[[nodiscard]] inline bool are_whole(const std::vector<double>& values) {
    return std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
}

/// An expression for a row's value in a column.
[[nodiscard]] std::string datum_of(const Column& column);

/// An expression that writes a number with a k, M, B or T.
[[nodiscard]] std::string abbreviated(const std::string& number, int digits);

/// A name for something that a transform works out, which no column has.
[[nodiscard]] std::string working_name(std::string name, const Table& table);

/// Vega does not wrap text. One line stays a string.
[[nodiscard]] Json wrapped(const std::string& text, int characters);

/// Whether a column holds shares as fractions of 1.
[[nodiscard]] bool is_fraction(const Column& column, const SharedTable& data);

/// Hues for so many categories. Up to ten can be told apart with the common kinds of colour blindness.
[[nodiscard]] Json hues_for(std::size_t count);

/// The labels of a column that has no order of its own, from the highest summary to the lowest.
[[nodiscard]] Words ranked_labels(const Column& category, const Column* measure, std::string_view aggregate);

/// A column's distinct values as a scale would list them, with null for any gaps.
[[nodiscard]] Json values_in_order(const Column& column);

[[nodiscard]] Json transforms_for(const Preparation& preparation, const Table& table);

void bin_logarithmically(Plot& plot);
void choose_size(Plot& plot);
void sort_categories(Plot& plot);
void word_guides(Plot& plot);
void choose_colours(Plot& plot);
void style_mark(Plot& plot);
void add_map(Plot& plot);
void add_layer(Plot& plot);

/// The proposal after all those steps. With `room`, its plot has that size.
[[nodiscard]] Plot finished_plot(const Presentation& presentation, std::optional<Extent> room = std::nullopt);

/// A view with no data or config.
[[nodiscard]] Json view_of(Plot plot);

[[nodiscard]] Json report_config();

} // namespace chartlore::vegalite

#pragma once

#include "columnar/frame.hpp"
#include "table/raw_table.hpp"

#include <functional>

namespace chartlore {

/// How to read the cells of one of Arrow's types that are not null.
struct Decoder {
    Stored stored = Stored::unchartable;

    /// For numbers, booleans and times, as in Column.
    std::function<double(const columnar::Array&, std::size_t row)> value;

    /// For text, and for whole numbers, which may have more digits than a value holds.
    std::function<std::string(const columnar::Array&, std::size_t row)> text;

    std::string zone;
};

/// `field` is no struct of columns and has no dictionary. Throws InputError for an unknown kind of period.
[[nodiscard]] Decoder decoder_for(const columnar::Field& field);

/// Whether it is one of pandas' intervals, which is a struct but one value.
[[nodiscard]] bool is_interval(const columnar::Field& field);

/// A cell of any type as a label.
[[nodiscard]] std::string label_at(const Decoder& decoder, const columnar::Array& array, std::size_t row);

/// The value of a whole number of the given format.
[[nodiscard]] __int128 integer_at(char format, const columnar::Array& array, std::size_t row);

} // namespace chartlore

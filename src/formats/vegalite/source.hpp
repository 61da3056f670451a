#pragma once

#include "formats/vegalite/stages.hpp"
#include "formats/vegalite/vocabulary.hpp"

#include <set>

namespace chartlore::vegalite {

/// How a mark reads a field, from the least demanding to the most.
enum class Usage : std::uint8_t { category, quantity, time };

/// The data that reaches a view.
class Source {
  public:
    Source() = default;
    explicit Source(const SharedTable* data) : data_{data}, is_whole_{data != nullptr} {}

    /// Data that is only described: `notes` may have `number_rows` and a list `field`, in Draco's form.
    explicit Source(const Json& notes) : described_{&notes} {}

    explicit Source(const Stage& stage) : data_{stage.table.get()}, is_sample_{stage.is_sample} {}

    /// Whether it is a table or a description as the user gave it, before any transform.
    [[nodiscard]] bool is_as_given() const { return is_whole_ || described_ != nullptr; }

    [[nodiscard]] std::optional<std::size_t> row_count() const;

    /// Whether the data certainly has no such field. `field` is as the spec writes it.
    [[nodiscard]] bool lacks(const std::string& field) const;

    /// All fields that it is known to have, as a spec would write them.
    [[nodiscard]] Words fields() const;

    /// The field in Draco's nested form, with whichever statistics are known.
    [[nodiscard]] Json describe(const std::string& field, Usage usage) const;

    /// How many periods of a time unit the field's values fall in, if that is known.
    [[nodiscard]] std::optional<std::size_t> periods(const std::string& field, const std::string& unit,
                                                     int step) const;

  private:
    [[nodiscard]] const Column* column_named(const std::string& name) const;

    const SharedTable* data_ = nullptr;
    const Json* described_ = nullptr;
    bool is_whole_ = false; ///< Whether the table has all the fields.
    bool is_sample_ = false;
};

/// The name of the field entity for a field as a spec writes it.
[[nodiscard]] std::string field_name(const std::string& field);

} // namespace chartlore::vegalite

#pragma once

#include "formats/vegalite/data.hpp"
#include "formats/vegalite/vocabulary.hpp"

#include <set>

namespace chartlore::vegalite {

/// How a mark reads a field, from the least demanding to the most.
enum class Usage : std::uint8_t { category, quantity, time };

/// The data that reaches a view, as far as it can be known without running Vega.
class Source {
  public:
    Source() = default;
    explicit Source(const SharedTable* data) : data_{data}, is_open_{data == nullptr} {}

    /// Data that is only described: `notes` may have `number_rows` and a list `field`, in Draco's form.
    explicit Source(const Json& notes) : described_{&notes} {}

    /// Follows one transform. Returns false if the statistics can no longer be known because of it.
    bool apply(const JsonView& transform);

    [[nodiscard]] std::optional<std::size_t> row_count() const;

    /// Whether the data certainly has no such field. `field` is as the spec writes it.
    [[nodiscard]] bool lacks(const std::string& field) const;

    /// All fields that it is known to have, as a spec would write them.
    [[nodiscard]] Words fields() const;

    /// The same for a message about a missing field. Of a file that is not allowed, only what that nearly
    /// spells.
    [[nodiscard]] Words fields_to_suggest(const std::string& missing) const;

    /// The field in Draco's nested form, with whichever statistics are known.
    [[nodiscard]] Json describe(const std::string& field, Usage usage) const;

    /// How many periods of a time unit the field's values fall in, if that is known.
    [[nodiscard]] std::optional<std::size_t> periods(const std::string& field, const std::string& unit,
                                                     int step) const;

  private:
    enum class Knowledge : std::uint8_t {
        rows,   ///< The rows are those of the table that pass the filters.
        values, ///< They were grouped or repeated, so only each column's set of values is known.
        none,
    };

    [[nodiscard]] const Column* column_named(const std::string& name) const;
    [[nodiscard]] Column selected(const Column& column) const;
    bool filter(const Json& predicate);
    void add_made(const JsonView& owner);

    const SharedTable* data_ = nullptr;
    const Json* described_ = nullptr;
    std::string filters_; ///< Those that narrow the rows, as a key to what the table remembers.
    std::shared_ptr<const std::vector<std::size_t>> selection_; ///< The rows that pass them, or null for all.
    Knowledge knowledge_ = Knowledge::rows;
    bool is_open_ = true;                       ///< Whether there may be fields that cannot be listed.
    std::set<std::string> made_;                ///< By transforms.
    std::optional<std::set<std::string>> kept_; ///< The table's columns that outlive an aggregate.
};

/// The name of the field entity for a field as a spec writes it.
[[nodiscard]] std::string field_name(const std::string& field);

} // namespace chartlore::vegalite

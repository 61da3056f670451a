#pragma once

#include "asp/fact_reader.hpp"
#include "chart/chart.hpp"
#include "support/json_fwd.hpp"

#include <filesystem>
#include <set>

namespace chartlore {

/// Reads charts in any form that Chartlore knows. Faults are thrown as InputError.
class ChartReader {
  public:
    /// A list of facts, a text of facts, Draco's nested form, or the path of a file from `folder`.
    [[nodiscard]] Chart read(const Json& chart, const std::filesystem::path& folder);

    /// A JSON file, or else a file of facts.
    [[nodiscard]] Chart read_file(const std::filesystem::path& path);

    /// How many charts spelt `unique` as `unqiue`, as Draco's public data does, and were corrected.
    [[nodiscard]] std::size_t respelt() const { return respelt_; }

    /// Whether `path` has been read as a chart.
    [[nodiscard]] bool has_read(const std::filesystem::path& path) const;

  private:
    Chart read_inline(const Json& chart);
    Chart read_text(std::string_view text);
    Chart assemble(std::vector<Fact> facts);

    asp::FactReader fact_reader_;
    std::set<std::filesystem::path> files_;
    std::size_t respelt_ = 0;
};

} // namespace chartlore

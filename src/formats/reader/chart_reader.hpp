#pragma once

#include "asp/fact_reader.hpp"
#include "formats/document.hpp"
#include "formats/gosling/statistics.hpp"

#include <filesystem>
#include <set>

namespace chartlore {

/// Reads charts in any form that Chartlore knows. Faults are thrown as InputError.
class ChartReader {
  public:
    explicit ChartReader(Observer observer = {}, TableOptions options = {}, AllowedFiles allowed = {})
        : observer_{std::move(observer)}, data_{std::move(options), std::move(allowed)} {}

    [[nodiscard]] const AllowedFiles& allowed() const { return data_.allowed(); }

    /// From now on every chart shows this table, in place of its own data or statistics.
    void use_table(std::shared_ptr<vegalite::Store> table) { data_.replace_data(std::move(table)); }

    /// From now on every chart has this task, in place of its own.
    void use_task(const std::string& task) { task_ = task; }

    /// From now on every Gosling spec has these statistics, in place of those in the file beside it.
    void use_statistics(const Json& statistics) { statistics_ = gosling::Statistics{statistics}; }

    /// A list of facts, a text of facts, any JSON tree, or the path of a file from `folder`. All its fields
    /// must be in its data. This is for a chart that a corpus names, so no message quotes a file that is not
    /// allowed.
    [[nodiscard]] Document read_document(const Json& chart, const std::filesystem::path& folder);

    [[nodiscard]] Chart read(const Json& chart, const std::filesystem::path& folder) {
        return read_document(chart, folder).reading.chart;
    }

    /// A JSON file, or else a file of facts. "-" is standard input. Notices about it are left out if it is
    /// not allowed.
    [[nodiscard]] Document open(const std::filesystem::path& path);

    /// A JSON chart whose files are sought from `folder`. Notices start with `name`, unless that is empty.
    [[nodiscard]] Document open(const Json& spec, const std::filesystem::path& folder,
                                const std::string& name);

    /// How many charts spelt `unique` as `unqiue`, as Draco's public data does, and were corrected.
    [[nodiscard]] std::size_t respelt() const { return respelt_; }

    /// Whether `path` has been read as a chart or as its data.
    [[nodiscard]] bool has_read(const std::filesystem::path& path) const;

  private:
    Document open_json(const Json& spec, const std::filesystem::path& folder, const std::string& name,
                       const Observer& observer);
    Document open_vega_lite(Json spec, const std::filesystem::path& folder, const Observer& observer);
    Document open_gosling(const Json& spec, const std::string& name, const Observer& observer);
    Document open_tree(const Json& tree);
    Chart read_list(const Json& chart);
    Chart read_text(std::string_view text);
    Chart assemble(std::vector<Fact> facts);

    Observer observer_;
    vegalite::DataReader data_;
    std::optional<std::string> task_;
    gosling::Statistics statistics_;
    asp::FactReader fact_reader_;
    std::set<std::filesystem::path> files_;
    std::size_t respelt_ = 0;
};

} // namespace chartlore

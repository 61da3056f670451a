#pragma once

#include "formats/reader/built_in.hpp"

namespace chartlore {

/// Reads charts in any of some formats. Faults are thrown as InputError.
class ChartReader {
  public:
    explicit ChartReader(Observer observer = {}, ReadContext context = {},
                         Formats formats = built_in_formats())
        : observer_{std::move(observer)}, context_{std::move(context)}, formats_{std::move(formats)} {}

    [[nodiscard]] const ReadContext& context() const { return context_; }

    /// From now on every Gosling spec has these statistics, in place of those in the file beside it.
    void use_statistics(const Json& statistics);

    /// The first of the formats that recognises `spec`, or null.
    [[nodiscard]] const Format* format_of(const Json& spec) const;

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

    /// Whether `path` has been read as a chart or as its data.
    [[nodiscard]] bool has_read(const std::filesystem::path& path) const {
        return context_.files.contains(std::filesystem::weakly_canonical(path));
    }

  private:
    Document read_spec(const Json& spec, const SpecOrigin& origin);

    Observer observer_;
    ReadContext context_;
    Formats formats_;
};

} // namespace chartlore

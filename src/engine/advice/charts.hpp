#pragma once

#include "advise/score/scorer.hpp"
#include "engine/call/call.hpp"
#include "formats/reader/chart_reader.hpp"

// What the operations that read charts share.
namespace chartlore {

namespace options {

[[nodiscard]] Option table(); ///< The one that an operation is about.
[[nodiscard]] Option task();
[[nodiscard]] Option kb();
[[nodiscard]] Option domain();
[[nodiscard]] Option no_draw();

/// `charts`, or `chart` if there is just one, with `data`, `stats`, `task`, `allow` and the options for
/// reading a table.
[[nodiscard]] Options charts(std::size_t most = Option::many);

} // namespace options

/// Whether a chart in a request is a path, and no spec.
[[nodiscard]] bool is_path(const Json& chart);

/// A reader with the call's options. It may show the files in the folders of what is `named`, and in
/// `allowed`.
[[nodiscard]] ChartReader reader_for(const Call& call, const Paths& named, const Paths& allowed,
                                     const TablePtr& table, bool draws);

/// Reads a chart that a request gives as a value, or as a spec's text.
[[nodiscard]] Document document_of(const Json& chart, const std::string& name, ChartReader& reader);

/// Reads the charts under one option of a call.
class ChartInputs {
  public:
    /// Every chart shows `table`, unless that is null. `call` must outlive this. With `draws`, documents get
    /// a renderer.
    ChartInputs(const Call& call, const std::string& name, const TablePtr& table, bool draws = false);

    [[nodiscard]] std::size_t size() const { return charts_.size(); }
    [[nodiscard]] const ChartReader& reader() const { return reader_; }

    /// Its path, or "chart 2".
    [[nodiscard]] std::string name_of(std::size_t position) const;

    [[nodiscard]] Document read(std::size_t position);

    /// Those with a renderer have been seen.
    [[nodiscard]] std::vector<Document> read_all();

  private:
    std::vector<const Json*> charts_;
    ChartReader reader_;
};

/// The scorer that suits some charts: `kb` or else their built-in, and `domain`, or else the call's or
/// theirs. Throws InputError if these do not fit each other, or a chart refers to something that it lacks.
[[nodiscard]] Scorer scorer_for(std::span<const Document> documents, KnowledgeBasePtr kb, const Call& call,
                                DomainPtr domain = nullptr);

/// Throws InputError if a chart names a field that its data lacks.
[[nodiscard]] std::vector<Score> scores_of(std::span<const Document> documents, const Scorer& scorer);

/// The path by which a spec in `folder` can name a table, if the table is too large to hold.
[[nodiscard]] std::optional<std::string> url_for(const SharedTable& data,
                                                 const std::filesystem::path& folder);

/// The folder from which a chart's own paths lead.
[[nodiscard]] inline std::filesystem::path folder_of(const Document& document) {
    return std::filesystem::path{document.name}.parent_path();
}

} // namespace chartlore

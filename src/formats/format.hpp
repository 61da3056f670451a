#pragma once

#include "domain/edit.hpp"
#include "formats/constraint.hpp"
#include "formats/context.hpp"
#include "formats/document.hpp"
#include "formats/presentation.hpp"
#include "layout/geometry/layout.hpp"

namespace chartlore {

class Writer;
struct Dashboard;

/// How a spec is to get its rows.
struct Attachment {
    std::optional<std::string>
        url;                  ///< Where the spec can find the table. It holds the rows if that will not do.
    bool is_by_name = false;  ///< Whether it only names its data, for a program to fill in.
    bool is_proposal = false; ///< If so, its transforms name columns as its channels do.
};

/// A way to write a chart or a layout down. It has no state, so threads may share it. Only the first three
/// functions are needed. Those that are given a spec throw InputError with a JSON pointer.
class Format {
  public:
    virtual ~Format() = default;

    // Recognising and reading

    /// As users name it: "vega-lite".
    [[nodiscard]] virtual std::string name() const = 0;

    /// Whether `spec` has the shape of a chart in this format, be it valid or not.
    [[nodiscard]] virtual bool recognises(const Json& spec) const = 0;

    /// The caller fills in the document's name, text and format.
    [[nodiscard]] virtual Document read(const Json& spec, const SpecOrigin& origin,
                                        ReadContext& context) const = 0;

    /// The built-in domain of its charts. If there is none, it is inferred from each chart.
    [[nodiscard]] virtual std::optional<std::string> domain() const { return std::nullopt; }

    /// Whether all of a file becomes attributes, whatever it holds, and so may turn up in rules and pages.
    [[nodiscard]] virtual bool takes_any_json() const { return false; }

    /// How web/charts.js is to draw it: `{"kind": "vega" or "gosling", "spec": ...}` or
    /// `{"kind": "sketch", "svg": ...}`. Null leaves that to the chart's facts.
    [[nodiscard]] virtual Json picture(const Drawing& /*drawing*/) const { return {}; }

    // Editing. A domain declares the edits, and they apply to any document that has a `spec`.

    /// The places of list items, at any depth, that are drawn the same without the items beside them. Lint
    /// tries an edit on such a part alone, so that its time grows no faster than the chart.
    [[nodiscard]] virtual std::vector<std::string> independent_parts(const Json& /*outline*/) const {
        return {};
    }

    /// Makes the paths in a spec in the folder `from` lead to the same files from the folder `to`.
    virtual void move_paths(Json& /*spec*/, const std::filesystem::path& /*from*/,
                            const std::filesystem::path& /*to*/) const {}

    // Writing

    /// Null if charts cannot be written in this format.
    [[nodiscard]] virtual const Writer* writer() const { return nullptr; }

    // Layouts

    /// The views of a spec with their boxes, if it is a layout in this format. `cell` is the width over the
    /// height of a unit, for a format that leaves that open.
    [[nodiscard]] virtual std::optional<layout::Layout> layout_of(const Json& /*spec*/, double /*cell*/,
                                                                  const Observer& /*observer*/) const {
        return std::nullopt;
    }

    /// `spec` with its views moved from `before` to `after`. Null if it cannot be written.
    [[nodiscard]] virtual Json rearranged(const Json& /*spec*/, std::span<const layout::View> /*before*/,
                                          std::span<const layout::View> /*after*/) const {
        return {};
    }

    /// How the files that it writes end.
    [[nodiscard]] virtual std::string extension() const { return ".json"; }
};

/// Writes charts of tables in a format, for `convert` and `recommend`. Only the first function is needed.
class Writer {
  public:
    virtual ~Writer() = default;

    /// The spec of a chart in the format's domain, with no data. What it cannot say is named in a notice.
    [[nodiscard]] virtual Json write(const Chart& chart, const Observer& observer) const = 0;

    /// A spec of this format, with all that it leaves to defaults spelt out.
    [[nodiscard]] virtual Json with_defaults(const Document& document) const { return document.spec; }

    /// The spec of a proposal, with no data, and with all that makes it fit for a report.
    [[nodiscard]] virtual Json present(const Presentation& presentation) const {
        return write(without_layer(presentation.chart), {});
    }

    /// One spec, with no data, for all the views of a dashboard. Null if the format has no such thing.
    [[nodiscard]] virtual Json present_all(const Dashboard& /*dashboard*/) const { return {}; }

    virtual void attach_table(Json& /*spec*/, const SharedTable& /*table*/,
                              const Attachment& /*attachment*/) const {}

    /// Gives a spec that has no table what the chart says of its fields instead.
    virtual void describe_data(Json& /*spec*/, const Chart& /*chart*/) const {}

    /// All that a partial spec states about its mark and channels.
    [[nodiscard]] virtual std::vector<Constraint> constraints_of(const Json& /*partial*/,
                                                                 const Table& /*table*/) const {
        return {};
    }

    /// Puts all that a partial spec says into one that was written to meet its constraints.
    virtual void complete(Json& spec, const Json& partial) const { spec.update(partial, true); }

    /// The edits that would make a chart show one more column.
    [[nodiscard]] virtual std::vector<PlacedEdit>
    additions_of(const Column& /*column*/, const Json& /*outline*/, const Reading& /*reading*/) const {
        return {};
    }
};

/// In the order in which they are asked whether they recognise a spec.
using Formats = std::vector<const Format*>;

} // namespace chartlore

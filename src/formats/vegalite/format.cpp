#include "formats/vegalite/format.hpp"

#include "formats/urls.hpp"
#include "formats/vegalite/additions.hpp"
#include "formats/vegalite/concat.hpp"
#include "formats/vegalite/export.hpp"
#include "formats/vegalite/loaded.hpp"
#include "formats/vegalite/partial.hpp"
#include "formats/vegalite/present/dashboard.hpp"
#include "formats/vegalite/present/present.hpp"
#include "formats/vegalite/rows.hpp"
#include "formats/vegalite/views.hpp"
#include "support/option.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {
namespace {

class VegaLiteWriter final : public Writer {
  public:
    [[nodiscard]] Json write(const Chart& chart, const Observer& observer) const override {
        return export_spec(chart, observer);
    }

    [[nodiscard]] Json with_defaults(const Document& document) const override {
        Json spec = document.spec;
        const BoundSpec bound{.tables = document.drawing.tables,
                              .origins = std::vector<DataOrigin>(document.drawing.tables.size())};
        const Json not_observed;
        Imported imported = import_spec(document.outline, bound, {}, {not_observed, false, false});
        for (auto& [place, defaults] : imported.defaults) {
            Json& stated = spec[Json::json_pointer{place}];
            if (member(stated, "bin") == true) stated["bin"] = defaults["bin"];
            defaults.update(stated, true);
            stated.update(defaults);
        }
        return spec;
    }

    [[nodiscard]] Json present(const Presentation& presentation) const override {
        return vegalite::present(presentation);
    }

    [[nodiscard]] Json present_all(const Dashboard& dashboard) const override {
        return dashboard_spec(dashboard);
    }

    void attach_table(Json& spec, const SharedTable& data, const Attachment& attachment) const override {
        attach_data(spec, data, attachment);
    }

    void describe_data(Json& spec, const Chart& chart) const override {
        vegalite::describe_data(spec, chart);
    }

    [[nodiscard]] std::vector<Constraint> constraints_of(const Json& partial,
                                                         const Table& table) const override {
        return vegalite::constraints_of(partial, table);
    }

    void complete(Json& spec, const Json& partial) const override { vegalite::complete(spec, partial); }

    [[nodiscard]] std::vector<PlacedEdit> additions_of(const Column& column, const Json& outline,
                                                       const Reading& reading) const override {
        return vegalite::additions_of(column, outline, reading);
    }
};

void add_concatenated(const JsonView& spec, std::vector<std::string>& places) {
    if (member(spec.json(), "spec").is_object()) add_concatenated(spec["spec"], places);
    const char* key = concat_key(spec.json());
    if (key == nullptr) return;
    for (const JsonView& view : spec.items(key)) {
        places.push_back(view.path());
        add_concatenated(view, places);
    }
}

class VegaLite final : public Format {
  public:
    [[nodiscard]] std::string name() const override { return "vega-lite"; }
    [[nodiscard]] std::string extension() const override { return ".vl.json"; }
    [[nodiscard]] std::optional<std::string> domain() const override { return "general"; }
    [[nodiscard]] bool recognises(const Json& spec) const override { return is_spec(spec); }

    [[nodiscard]] Document read(const Json& spec, const SpecOrigin& origin,
                                ReadContext& context) const override {
        Document document{.spec = spec};
        if (context.task) set_note(document.spec, "task", *context.task);
        const auto loaded = std::make_shared<const LoadedSpec>(
            document.spec, bind_data(document.spec, origin, context), context.draws);
        document.outline = loaded->bound().spec;
        document.drawing = {.outline = document.outline.dump(),
                            .tables = loaded->bound().tables,
                            .outside_data = loaded->outside_files()};
        document.read_variant = [loaded](const Json& outline) { return loaded->read(outline).reading; };
        Imported imported = loaded->glance(); // which refuses what is no Vega-Lite, with its place
        if (context.draws) {
            document.renderer = loaded;
        } else {
            if (loaded->needs_run()) imported = loaded->read(document.outline);
            for (const std::string& reason : loaded->unknown_data())
                origin.observer.notice(
                    fmt::format("{}, so its fields have no statistics and are not checked; {} gives a table",
                                reason, option("data")));
            for (const std::string& notice : imported.notices) origin.observer.notice(notice);
            imported.reading.not_judged = {"what it draws, since it was not drawn"};
        }
        document.reading = std::move(imported.reading);
        return document;
    }

    [[nodiscard]] Json picture(const Drawing& drawing) const override {
        return {{"kind", "vega"}, {"spec", Json::parse(drawing.outline)}};
    }

    [[nodiscard]] std::vector<std::string> independent_parts(const Json& outline) const override {
        std::vector<std::string> places;
        add_concatenated(JsonView{outline}, places);
        return places;
    }

    void move_paths(Json& spec, const std::filesystem::path& from,
                    const std::filesystem::path& to) const override {
        move_urls(spec, from, to);
    }

    [[nodiscard]] const Writer* writer() const override { return &writer_; }

    [[nodiscard]] std::optional<layout::Layout> layout_of(const Json& spec, double /*cell*/,
                                                          const Observer& /*observer*/) const override {
        return concat_key(spec) != nullptr ? std::optional{concat_layout(spec)} : std::nullopt;
    }

    [[nodiscard]] Json rearranged(const Json& spec, std::span<const layout::View> /*before*/,
                                  std::span<const layout::View> after) const override {
        return rearranged_concat(spec, after);
    }

  private:
    VegaLiteWriter writer_;
};

} // namespace

const Format& format() {
    static const VegaLite instance;
    return instance;
}

} // namespace chartlore::vegalite

#include "formats/gosling/format.hpp"

#include "formats/gosling/check.hpp"
#include "formats/gosling/import.hpp"
#include "formats/gosling/layout.hpp"
#include "formats/urls.hpp"

namespace chartlore::gosling {
namespace {

namespace fs = std::filesystem;

/// Rules about linked and aligned views cannot be seen in one part alone. Up to this many parts, trying each
/// edit on the whole spec is quick enough.
constexpr std::size_t most_parts_judged_whole = 12;

/// "peaks.stats.json" for "peaks.json" and for "peaks.gos.json".
fs::path statistics_beside(fs::path spec) {
    spec.replace_extension();
    if (spec.extension() == ".gos" || spec.extension() == ".gosling") spec.replace_extension();
    return spec += ".stats.json";
}

/// Those of the request or the pair, or else those in the file beside the spec. Null if there are none.
Json given_statistics(const std::string& spec_name, ReadContext& context) {
    const fs::path beside = statistics_beside(spec_name);
    if (!context.statistics.is_null() || spec_name.empty() || !fs::exists(beside)) return context.statistics;
    context.files.insert(fs::canonical(beside));
    return context.allowed.read_discreetly(beside, [&] {
        return at_place({beside.string()}, [&] { return Statistics{read_json(beside)}.given(); });
    });
}

/// Tracks that are drawn over one another, or brushed, only make sense together.
bool has_independent_tracks(const Json& view) {
    const auto leans_on_another = [](const Json& track) {
        return member(track, "overlayOnPreviousTrack") == true || member(track, "mark") == "brush";
    };
    return member(view, "alignment") != "overlay" &&
           std::ranges::none_of(member(view, "tracks"), leans_on_another);
}

void add_parts(const JsonView& view, std::vector<std::string>& places) {
    for (const JsonView& inner : view.items("views")) {
        places.push_back(inner.path());
        add_parts(inner, places);
    }
    if (!has_independent_tracks(view.json())) return;
    for (const JsonView& track : view.items("tracks")) places.push_back(track.path());
}

class Gosling final : public Format {
  public:
    [[nodiscard]] std::string name() const override { return "gosling"; }
    [[nodiscard]] std::optional<std::string> domain() const override { return "genomics"; }
    [[nodiscard]] bool recognises(const Json& spec) const override { return is_spec(spec); }

    [[nodiscard]] Document read(const Json& spec, const SpecOrigin& origin,
                                ReadContext& context) const override {
        if (context.table) throw InputError{"a Gosling spec names its own data", "leave out the table"};
        Json given = given_statistics(origin.name, context);
        if (context.task) given["task"] = *context.task;
        const Statistics statistics{given};
        Imported imported = import_spec(spec, statistics);
        for (const std::string& notice : imported.notices) origin.observer.notice(notice);
        const auto read_variant = [statistics](const Json& outline) {
            return import_spec(outline, statistics).reading;
        };
        imported.reading.not_judged = {"what it draws, since Gosling specs are not drawn"};
        return {.reading = std::move(imported.reading),
                .spec = spec,
                .statistics = given,
                .outline = spec,
                .read_variant = read_variant,
                .drawing = {.outline = spec.dump()}};
    }

    [[nodiscard]] Json picture(const Drawing& drawing) const override {
        return {{"kind", "gosling"}, {"spec", Json::parse(drawing.outline)}};
    }

    [[nodiscard]] std::vector<std::string> independent_parts(const Json& outline) const override {
        std::vector<std::string> places;
        add_parts(JsonView{outline}, places);
        if (places.size() <= most_parts_judged_whole) places.clear();
        return places;
    }

    void move_paths(Json& spec, const fs::path& from, const fs::path& to) const override {
        move_urls(spec, from, to);
    }

    [[nodiscard]] std::optional<layout::Layout> layout_of(const Json& spec, double /*cell*/,
                                                          const Observer& /*observer*/) const override {
        return is_spec(spec) ? std::optional{view_boxes(spec)} : std::nullopt;
    }
};

} // namespace

const Format& format() {
    static const Gosling instance;
    return instance;
}

} // namespace chartlore::gosling

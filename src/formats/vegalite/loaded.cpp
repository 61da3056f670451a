#include "formats/vegalite/loaded.hpp"

#include "formats/vegalite/rows.hpp"
#include "support/option.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "table/read.hpp"

#include <fmt/format.h>

namespace chartlore::vegalite {
namespace {

/// Vega takes a second or two for this many rows.
constexpr std::size_t most_measured_rows = 20'000;

/// More single marks than this only hide one another.
constexpr std::size_t most_single_marks = 50'000;
constexpr std::size_t most_drawn_rows = 1'000'000;

/// A narrow table is given whole, so that a fix can show another of its columns.
constexpr std::size_t most_spare_cells = 200'000;

const Json not_run;

std::vector<const DataOrigin*> all_origins(const BoundSpec& bound) {
    std::vector<const DataOrigin*> origins = addresses_of(bound.origins);
    for (const auto& [place, origin] : bound.lookups) origins.push_back(&origin);
    return origins;
}

draw::Source typed_source(const Table& table, const Json& outline, std::size_t most_rows) {
    const std::size_t rows = std::min(table.rows, most_rows);
    std::set<RowPlace> places = places_read_by(outline, table);
    if (rows * table.columns.size() <= most_spare_cells) places.merge(all_places(table));
    const std::vector<std::size_t> sample =
        table.rows > most_rows ? sample_of(table.rows, most_rows) : std::vector<std::size_t>{};
    draw::Source source = draw::source_of(rows_with(places, table, sample.empty() ? nullptr : &sample)
                                              .dump(-1, ' ', false, Json::error_handler_t::replace));
    source.is_typed = true;
    source.sample_of = sample.empty() ? 0 : table.rows;
    return source;
}

/// The number of rows of the largest data that was sampled, or 0.
std::size_t sampled_rows(const draw::Spec& spec) {
    std::size_t most = 0;
    for (const draw::Data& data : spec.data) most = std::max(most, data.source ? data.source->sample_of : 0);
    return most;
}

} // namespace

LoadedSpec::LoadedSpec(const Json& spec, BoundSpec bound, bool draws)
    : bound_{std::move(bound)}, withholds_{!outside_files().empty()} {
    const auto is_known = [](const DataOrigin& origin) { return origin.unknown.empty(); };
    needs_run_ =
        std::ranges::any_of(bound_.origins, is_known) && !stage_keys(bound_.spec, bound_.origins).empty();
    if (!draws && !needs_run_) return;
    for (const DataOrigin* origin : all_origins(bound_)) {
        if (origin->values.empty() || held_.contains(origin->values)) continue;
        const Json& values = spec[Json::json_pointer{origin->values}];
        held_[origin->values] = values.is_string()
                                    ? values.get<std::string>()
                                    : values.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
}

Words LoadedSpec::unknown_data() const {
    if (notes_of(bound_.spec).contains("field")) return {};
    if (bound_.origins.empty()) return {"the spec has no data"};
    Words reasons;
    for (const DataOrigin* origin : all_origins(bound_)) {
        if (!origin->unknown.empty() && !contains(reasons, origin->unknown))
            reasons.push_back(origin->unknown);
    }
    return reasons;
}

Paths LoadedSpec::outside_files() const {
    Paths files;
    for (const DataOrigin* origin : all_origins(bound_)) {
        if (origin->is_outside) files.push_back(origin->file);
    }
    return files;
}

draw::SourcePtr LoadedSpec::source_of(const DataOrigin& origin, const TablePtr& table,
                                      std::size_t most_rows) const {
    if (!origin.is_given && origin.values.empty() && origin.file.empty()) return nullptr;
    std::optional<std::string> text;
    if (!origin.is_given) text = origin.file.empty() ? held_.at(origin.values) : plain_text_of(origin.file);
    if (!text)
        return table ? std::make_shared<draw::Source>(typed_source(table->table, bound_.spec, most_rows))
                     : nullptr;
    if (table && table->table.rows <= most_rows)
        return std::make_shared<draw::Source>(draw::source_of(std::move(*text)));
    return std::make_shared<draw::Source>(
        draw::sampled_source(std::move(*text), delimiter_of(origin.definition), most_rows));
}

draw::Spec LoadedSpec::with_sources(std::size_t most_rows) const {
    draw::Spec spec;
    std::map<std::string, draw::SourcePtr> made; // many views may name one file
    const auto data_of = [&](const DataOrigin& origin, const TablePtr& table, std::size_t most) {
        const auto [entry, is_new] = made.try_emplace(
            fmt::format("{} {} {} {}", origin.is_given, most, origin.values, origin.file.string()));
        if (is_new) entry->second = source_of(origin, table, most);
        draw::Data data{origin.definition, entry->second};
        if (data.source && data.source->is_typed) data.definition["format"] = {{"type", "json"}};
        return data;
    };
    for (std::size_t d = 0; d < bound_.origins.size(); ++d)
        spec.data.push_back(data_of(bound_.origins[d], bound_.tables[d], most_rows));
    // A sample of what is looked up would leave most rows without a match.
    for (const auto& [place, origin] : bound_.lookups)
        spec.lookups[place] = data_of(origin, nullptr, std::numeric_limits<std::size_t>::max());
    return spec;
}

const draw::Spec& LoadedSpec::measured_spec() const {
    return measured_spec_.get([&] { return with_sources(most_measured_rows); });
}

LoadedSpec::Run LoadedSpec::run(const Json& outline) const {
    draw::Spec spec = measured_spec();
    spec.outline = outline;
    std::map<std::string, std::size_t> numbers;
    for (const auto& [place, key] : stage_keys(outline, bound_.origins))
        spec.stages[place] = numbers.try_emplace(key, numbers.size()).first->second;
    Run result{draw::observe(spec)};
    const TableOptions options{.roles = roles_in(outline), .day_first = false, .is_literal = true};
    for (const auto& [key, number] : numbers) {
        const Json& stage = member(result.observed["stages"], std::to_string(number));
        if (!stage.is_null()) result.stages[key] = stage_of(stage, options);
    }
    result.observed.erase("stages");
    return result;
}

const LoadedSpec::Run& LoadedSpec::original_run() const {
    return original_run_.get([&] { return run(bound_.spec); });
}

Imported LoadedSpec::glance() const {
    return import_spec(bound_.spec, bound_, {}, {not_run, false, withholds_});
}

Imported LoadedSpec::read(const Json& outline) const {
    if (!needs_run_) return import_spec(outline, bound_, {}, {not_run, false, withholds_});
    const Run& original = original_run();
    return import_spec(outline, bound_, original.stages,
                       {outline == bound_.spec ? original.observed : not_run, false, withholds_});
}

Words LoadedSpec::not_judged(const Json& observed) const {
    Words gaps =
        mapped(unknown_data(), [](const std::string& reason) { return "the marks, since " + reason; });
    if (notes_of(bound_.spec).contains("field") && std::ranges::all_of(bound_.tables, std::logical_not{}))
        gaps.emplace_back("the marks, since the data is only described");
    if (const std::size_t rows = sampled_rows(measured_spec()); rows > 0)
        gaps.push_back(fmt::format("the rows outside a random sample of {} of {}",
                                   fmt::group_digits(most_measured_rows), fmt::group_digits(rows)));
    if (member(observed, "isInteractive") == true)
        gaps.emplace_back("what it shows once a reader selects or sets something");
    if (member(observed, "hasImages") == true) gaps.emplace_back("its images, which are not loaded");
    if (member(observed, "hasCustomFormats") == true)
        gaps.emplace_back("its custom formats, which are left out");
    return gaps;
}

Reading LoadedSpec::see(const Json& outline) const {
    const auto reading_of = [&](const Run& ran) {
        Reading reading = import_spec(outline, bound_, ran.stages, {ran.observed, true, withholds_}).reading;
        reading.not_judged = not_judged(ran.observed);
        return reading;
    };
    return outline == bound_.spec ? reading_of(original_run()) : reading_of(run(outline));
}

draw::Picture LoadedSpec::picture(const Json& outline, draw::Picture::Kind kind, double scale,
                                  const Observer& observer) const {
    if (withholds_) {
        const std::filesystem::path file = outside_files().front();
        throw InputError{fmt::format("its data {} {}", file.string(), lies_outside),
                         fmt::format("give {} to draw it", allow_option(file))};
    }
    const auto is_unknown = [](const DataOrigin& origin) { return !origin.unknown.empty(); };
    if (!bound_.origins.empty() && std::ranges::all_of(bound_.origins, is_unknown))
        throw InputError{"there is nothing to draw, since " + bound_.origins.front().unknown,
                         "give a table with " + option("data")};
    const bool may_sample = draws_rows_singly(outline);
    draw::Spec spec = with_sources(may_sample ? most_single_marks : most_drawn_rows);
    spec.outline = outline;
    const std::size_t rows = sampled_rows(spec);
    // Sums and lines of a sample would be wrong.
    if (rows > 0 && !may_sample)
        throw InputError{fmt::format("it needs all {} rows, and the limit is {}", fmt::group_digits(rows),
                                     fmt::group_digits(most_drawn_rows)),
                         "summarise the table first"};
    if (rows > 0)
        observer.notice(fmt::format("it shows a random sample of {} of {} rows",
                                    fmt::group_digits(most_single_marks), fmt::group_digits(rows)));
    for (const std::string& reason : unknown_data())
        observer.notice(reason + ", so the marks of that data are left out");
    return draw::picture_of(spec, kind, scale, observer);
}

} // namespace chartlore::vegalite

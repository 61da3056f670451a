#include "layout/model/observation.hpp"

#include "chartlore/error.hpp"
#include "layout/geometry/view_types.hpp"
#include "support/json.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"
#include "table/write.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore::layout {
namespace {

/// A factor with more levels is most likely a name.
constexpr std::size_t most_levels = 30;

const std::vector<std::string> stored_columns{"area ratio", "aspect ratio", "arrangement", "view_type"};

std::string cell_text(const Column& column, std::size_t row) {
    const Json value = cell_json(column, row);
    return value.is_null() ? "" : value.is_string() ? value.get<std::string>() : value.dump();
}

/// What a layout may be called in a column: its value of that factor, or else its file's name.
std::vector<std::string> names_in(const Column& column, const Layout& layout) {
    if (const auto own = layout.factors.find(column.name); own != layout.factors.end()) return {own->second};
    const std::filesystem::path file = layout.file;
    return {layout.file, file.filename().string(), file.stem().string()};
}

using Rows = std::vector<std::optional<std::size_t>>;

/// The column that names the most layouts, and each layout's row by it.
std::pair<const Column*, Rows> join(const std::vector<Layout>& layouts, const Table& table) {
    std::pair<const Column*, Rows> best;
    for (std::size_t most = 0; const Column& column : table.columns) {
        std::map<std::string, std::size_t> rows;
        for (std::size_t row = 0; row < table.rows; ++row) rows.emplace(cell_text(column, row), row);
        if (rows.size() < table.rows) continue; // it would be ambiguous
        const Rows found = mapped(layouts, [&](const Layout& layout) -> std::optional<std::size_t> {
            for (const std::string& name : names_in(column, layout)) {
                if (rows.contains(name)) return rows.at(name);
            }
            return std::nullopt;
        });
        const std::size_t matches =
            found.size() - static_cast<std::size_t>(std::count(found.begin(), found.end(), std::nullopt));
        if (matches > most) best = {&column, found};
        most = std::max(most, matches);
    }
    if (best.first == nullptr)
        throw InputError{
            "no column of the factors names the layouts",
            "add one with their file names, or with a key that they have, and use each value once"};
    return best;
}

/// The columns "coordination_1" and "coordination_2" are one factor, whose value is a set.
void add_factors(Layout& layout, const Table& table, const Column* key, std::size_t row) {
    std::map<std::string, std::vector<std::string>> words;
    for (const Column& column : table.columns) {
        if (&column == key || contains(stored_columns, column.name)) continue;
        const std::size_t end = column.name.find_last_not_of("0123456789");
        const bool is_numbered =
            end + 1 < column.name.size() && end != std::string::npos && column.name[end] == '_';
        words[is_numbered ? column.name.substr(0, end) : column.name].push_back(cell_text(column, row));
    }
    for (const auto& [factor, values] : words) {
        const std::string level = level_of(factor, values);
        if (level.empty() || !layout.factors.emplace(factor, level).second || factor != "cell") continue;
        const double cell = ratio_of(level);
        for (View& view : layout.views)
            view.box = {view.box.x * cell, view.box.y, view.box.w * cell, view.box.h};
    }
}

Bins stored_bins(const Table& table, std::size_t row) {
    Json cells = Json::object();
    for (const std::string& name : std::span{stored_columns}.first(3)) {
        if (table.find(name) == nullptr)
            throw InputError{"the factors have no column " + excerpt(name),
                             "add it, or leave out " + option("metrics", "stored")};
        cells[name] = cell_json(*table.find(name), row);
    }
    return at_place({.part = fmt::format("row {} of the factors", row + 1)}, [&] {
        const JsonView view{cells};
        const std::vector<std::string> names =
            mapped(indices(3), [](std::size_t bin) { return bin_name(2, bin); });
        const auto topology =
            std::ranges::find(names, view["arrangement"].one_of(names, "arrangement")) - names.begin();
        return bins_of(
            {view["area ratio"].number(), view["aspect ratio"].number(), static_cast<Topology>(topology)});
    });
}

void add_stored_types(Factors& factors, const std::string& list) {
    const auto types = mapped(split(list, ','), type_named);
    for (const std::string& type : view_types())
        factors["has_" + type] = contains(types, type) ? "yes" : "no";
}

void keep_factors(std::vector<Observation>& observations, const std::vector<std::string>& kept,
                  const Observer& observer) {
    const auto levels = levels_in(observations);
    const std::vector<std::string> known = mapped(levels, [](const auto& entry) { return entry.first; });
    for (const std::string& factor : kept) {
        if (!levels.contains(factor))
            throw InputError{"no factor that varies is called " + excerpt(factor), suggestion(factor, known)};
    }
    std::vector<std::string> names;
    std::set<std::string> useful;
    for (const auto& [factor, values] : levels) {
        const bool is_a_name = values.size() > most_levels || values.size() == observations.size();
        if (factor == "views" || factor.starts_with("has_") || contains(kept, factor) ||
            (kept.empty() && !is_a_name)) {
            useful.insert(factor);
        } else if (kept.empty()) {
            names.push_back(factor);
        }
    }
    useful.erase("cell");
    if (!names.empty())
        observer.notice(fmt::format("left out {}, for having too many values; {} keeps a factor",
                                    listed(names), option("by")));
    for (Observation& observation : observations)
        std::erase_if(observation.factors, [&](const auto& entry) { return !useful.contains(entry.first); });
}

} // namespace

std::vector<Observation> observe(std::vector<Layout> layouts, const Sampling& sampling,
                                 const Observer& observer) {
    if (layouts.empty()) throw InputError{"there are no layouts", "give some"};
    const Table* table = sampling.table;
    if (sampling.stored_metrics && table == nullptr)
        throw InputError{"stored metrics come from a table", "give " + option("factors")};
    const auto [key, rows] = table == nullptr ? std::pair<const Column*, Rows>{} : join(layouts, *table);
    std::vector<Observation> observations;
    for (std::size_t i = 0; i < layouts.size(); ++i) {
        if (table != nullptr && !rows[i]) continue;
        if (table != nullptr) add_factors(layouts[i], *table, key, *rows[i]);
        Observation observation{factors_of(layouts[i]), bins_of(measure(layouts[i].views)), layouts[i].views};
        if (sampling.stored_metrics) {
            observation.bins = stored_bins(*table, *rows[i]);
            if (const Column* types = table->find("view_type"))
                add_stored_types(observation.factors, cell_text(*types, *rows[i]));
        }
        observations.push_back(std::move(observation));
    }
    if (observations.size() < layouts.size())
        observer.notice(fmt::format("left out {} with no row among the factors",
                                    counted(layouts.size() - observations.size(), "layout")));
    keep_factors(observations, sampling.kept, observer);
    return observations;
}

std::map<std::string, std::vector<std::string>> levels_in(std::span<const Observation> observations) {
    std::map<std::string, std::vector<std::string>> levels;
    for (const Observation& observation : observations) {
        for (const auto& [factor, level] : observation.factors) levels[factor].push_back(level);
    }
    for (auto& [factor, values] : levels) sort_unique(values);
    std::erase_if(levels, [](const auto& entry) { return entry.second.size() < 2; });
    return levels;
}

std::vector<std::size_t> codes_of(std::span<const Observation> observations, const std::string& factor,
                                  const std::vector<std::string>& levels) {
    return mapped(observations, [&](const Observation& observation) {
        const auto own = observation.factors.find(factor);
        return own == observation.factors.end()
                   ? levels.size()
                   : static_cast<std::size_t>(std::ranges::lower_bound(levels, own->second) - levels.begin());
    });
}

} // namespace chartlore::layout

#include "corpus/corpus.hpp"

#include "support/random.hpp"

#include <fmt/format.h>

#include <bit>

namespace chartlore {
namespace {

/// Enough to tell two tables apart.
constexpr std::size_t values_hashed = 100;

// Both hashes are sums, so that the order of the columns does not count. Nor do their names.
std::uint64_t hash_of_values(const Table& table) {
    std::uint64_t sum = 0;
    for (const Column& column : table.columns) {
        std::uint64_t hash = table.rows;
        for (const double value : column.values.stored() | std::views::take(values_hashed))
            hash = mix(hash, std::bit_cast<std::uint64_t>(value));
        sum += hash;
    }
    return sum;
}

std::uint64_t hash_of_statistics(const Chart& chart) {
    static const Term field = Term::text("field");
    static const Term rows = key_of(root_term(), "number_rows");
    std::uint64_t sum = 0;
    for (const Entity& entity : chart.entities) {
        std::uint64_t hash = 0;
        for (const auto& [key, value] : entity.attributes) {
            if (key == rows || (entity.kind == field && value.as_number() && property_of(key) != "name"))
                hash = mix(mix(hash, key.hash()), value.hash());
        }
        sum += hash;
    }
    return sum;
}

} // namespace

std::string table_of(const Document& document) {
    std::uint64_t hash = 0;
    for (const TablePtr& data : document.drawing.tables) hash += data ? hash_of_values(data->table) : 0;
    if (hash == 0) hash = hash_of_statistics(document.reading.chart);
    return hash == 0 ? "" : fmt::format("table {:08x}", hash >> 32U);
}

ChartId CorpusBuilder::add_chart(Chart chart, Drawing drawing) {
    const std::uint64_t hash = hash_of(chart);
    for (auto [entry, end] = by_hash_.equal_range(hash); entry != end; ++entry) {
        if (corpus_.charts[index_of(entry->second)] == chart) return entry->second;
    }
    return by_hash_.emplace(hash, add_copy(std::move(chart), std::move(drawing)))->second;
}

ChartId CorpusBuilder::add_copy(Chart chart, Drawing drawing) {
    corpus_.charts.push_back(std::move(chart));
    corpus_.drawings.push_back(std::move(drawing));
    return static_cast<ChartId>(corpus_.charts.size() - 1);
}

} // namespace chartlore

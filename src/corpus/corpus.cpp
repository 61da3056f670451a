#include "corpus/corpus.hpp"

namespace chartlore {

ChartId CorpusBuilder::add_chart(Chart chart) {
    const std::uint64_t hash = hash_of(chart);
    for (auto [entry, end] = by_hash_.equal_range(hash); entry != end; ++entry) {
        if (corpus_.charts[index_of(entry->second)] == chart) return entry->second;
    }
    const auto id = static_cast<ChartId>(corpus_.charts.size());
    corpus_.charts.push_back(std::move(chart));
    by_hash_.emplace(hash, id);
    return id;
}

} // namespace chartlore

#include "corpus/corpus.hpp"

namespace chartlore {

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

#pragma once

#include "chartlore/error.hpp"
#include "formats/document.hpp"

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace chartlore {

/// A position in `Corpus::charts`.
enum class ChartId : std::uint32_t {};

[[nodiscard]] constexpr std::size_t index_of(ChartId id) { return static_cast<std::size_t>(id); }

/// One judgement that a chart is better than another.
struct RankedPair {
    ChartId better{};
    ChartId worse{};
    double weight = 1;
    std::string source;
    std::string id;   ///< Its file's stem, `#`, and its position in that file from 0.
    Place place;      ///< Where it was read.
    std::string seed; ///< The chart that it was made from, if that is recorded.
};

struct Corpus {
    std::vector<Chart> charts;     ///< Each distinct chart once.
    std::vector<Drawing> drawings; ///< For each chart.
    std::vector<RankedPair> pairs;
    std::size_t respelt = 0; ///< Charts read that spelt `unique` as `unqiue`.
};

/// Builds a corpus in which equal charts share an id.
class CorpusBuilder {
  public:
    ChartId add_chart(Chart chart, Drawing drawing = {});

    /// Adds a chart even if it is there, since two specs of one chart may not look alike.
    ChartId add_copy(Chart chart, Drawing drawing);

    void add_pair(RankedPair pair) { corpus_.pairs.push_back(std::move(pair)); }
    [[nodiscard]] Corpus finish() && { return std::move(corpus_); }

  private:
    Corpus corpus_;
    std::unordered_multimap<std::uint64_t, ChartId> by_hash_;
};

} // namespace chartlore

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
    std::string id;     ///< Its file's stem, `#`, and its position in that file from 0.
    Place place;        ///< Where it was read.
    std::string seed;   ///< The chart that it was made from, if that is recorded.
    std::string table;  ///< Equal for pairs that show the same data. Empty if nothing is known of their data.
    std::string author; ///< Who judged it or made its example, if that is recorded.

    /// Whether nobody judged it, and it only says that the example `seed` was chosen over an alternative.
    bool is_inferred = false;

    [[nodiscard]] bool is_rule_derived() const { return source.starts_with("rule-derived"); }
};

/// A name for the data that a chart shows, from its values or else from its fields' statistics. Empty if it
/// has neither.
[[nodiscard]] std::string table_of(const Document& document);

/// What became of the charts that were given as examples.
struct ExampleCounts {
    std::size_t read = 0;
    std::size_t unreadable = 0; ///< Beside those.
    std::size_t copies = 0;
    std::size_t used = 0;     ///< Those that are no copies, and have an alternative.
    std::size_t in_space = 0; ///< Of those, the ones whose alternatives are proposals, and not edits.
    std::size_t authors = 0;
};

struct Corpus {
    std::vector<Chart> charts;     ///< Each distinct chart once.
    std::vector<Drawing> drawings; ///< For each chart.
    std::vector<RankedPair> pairs;
    std::size_t respelt = 0; ///< Charts read that spelt `unique` as `unqiue`.
    ExampleCounts examples;
};

/// Builds a corpus in which equal charts share an id.
class CorpusBuilder {
  public:
    /// The charts that `start` has are not shared with later ones.
    explicit CorpusBuilder(Corpus start = {}) : corpus_{std::move(start)} {}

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

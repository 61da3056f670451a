#pragma once

#include "chartlore/json_fwd.hpp"
#include "chartlore/observer.hpp"

#include <optional>
#include <vector>

// Other ways to write a corpus, each turned into pairs in our own form.
namespace chartlore {

/// Whether a pair's charts stand under "charts", because nobody has said that one is better.
[[nodiscard]] bool is_unlabelled(const Json& pair);

/// A pair with its charts under "positive" and "negative", as they come or the other way round.
[[nodiscard]] Json ranked(Json pair, bool first_is_better);

/// A pair with its charts under "charts".
[[nodiscard]] Json unranked(Json pair);

/// The version of what `label` writes, which each of its pairs has under "labels_format".
inline constexpr int labels_format = 1;

/// Throws InputError if a pair was written by a newer Chartlore.
void check_labels_format(const Json& pair);

/// Whether a file's JSON is a corpus in Draco 1's format: `{"source": ..., "data": [PAIR, ...]}`.
[[nodiscard]] bool is_draco1_corpus(const Json& json);

[[nodiscard]] std::vector<Json> draco1_pairs(const Json& corpus);

/// If the pair describes its data beside its charts, as Draco 1's do, moves that into each Vega-Lite spec.
[[nodiscard]] Json with_described_data(Json pair);

/// The rows of a table of pairs, each with its line. None if it has neither `positive` nor `negative`.
[[nodiscard]] std::optional<std::vector<std::pair<Json, std::size_t>>> csv_pairs(std::string_view text,
                                                                                 const Observer& observer);

} // namespace chartlore

#pragma once

#include "chartlore/observer.hpp"
#include "draw/source.hpp"
#include "support/json.hpp"

#include <map>

// Runs the real Vega-Lite and Vega on a spec. Each function throws InputError past a limit.
namespace chartlore::draw {

/// One `data` of a spec.
struct Data {
    Json definition;  ///< As the spec has it, without its `values`.
    SourcePtr source; ///< Null if Vega makes the rows itself, or if they are not to be had.
};

struct Spec {
    Json outline; ///< Each `data` of a view is a position in `data`.
    std::vector<Data> data;
    std::map<std::string, Data> lookups; ///< By the place of their transform.

    /// Views whose rows are wanted as their transforms leave them. Those with the same number have the same.
    std::map<std::string, std::size_t> stages;
};

/// What is seen, as script/measure/measure.js gives it:
///
/// - `chart`, and each of `units` and of their `channels`, has `facts`, `figures` and `quotes`.
/// - A unit has its `place`, the fields that it `lacks`, the `names` of those it has, and a digest of what is
/// `shown`.
/// - `messages` have a `kind` and a `place`. `neverMade` are the fields that transforms lack.
/// - `stages` has the number of `rows` and the `columns` of each stage.
[[nodiscard]] Json observe(const Spec& spec);

struct Picture {
    enum class Kind : std::uint8_t { svg, png };

    std::string bytes;
    double width = 0; ///< In the chart's own pixels.
    double height = 0;
};

/// Throws InputError if Vega cannot draw it. `scale` is for a PNG.
[[nodiscard]] Picture picture_of(const Spec& spec, Picture::Kind kind, double scale,
                                 const Observer& observer);

} // namespace chartlore::draw

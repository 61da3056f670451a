#pragma once

#include "chartlore/observer.hpp"
#include "layout/geometry/metrics.hpp"
#include "table/table.hpp"

namespace chartlore::layout {

/// What one layout tells the model.
struct Observation {
    Factors factors;
    Bins bins{};
    std::vector<View> views;
};

struct Sampling {
    const Table* table = nullptr;  ///< Further factors. The format is in docs/layouts.md.
    bool stored_metrics = false;   ///< Whether the metrics and view types are the table's.
    std::vector<std::string> kept; ///< The stated factors to keep. If empty, all that have few levels.
};

/// Throws InputError if the table fits no layout, or lacks what is asked of it.
[[nodiscard]] std::vector<Observation> observe(std::vector<Layout> layouts, const Sampling& sampling,
                                               const Observer& observer = {});

/// The values that each factor takes, for the factors that vary.
[[nodiscard]] std::map<std::string, std::vector<std::string>>
levels_in(std::span<const Observation> observations);

/// For each observation, the position in `levels` of its value, or their number if it has none.
[[nodiscard]] std::vector<std::size_t> codes_of(std::span<const Observation> observations,
                                                const std::string& factor,
                                                const std::vector<std::string>& levels);

} // namespace chartlore::layout

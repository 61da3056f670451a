#include "engine/learning/trace.hpp"

#include "support/files.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"

namespace chartlore {
namespace {

Json column_json(const std::pair<const std::size_t, Differences>& entry) {
    const Differences& column = entry.second;
    return {{"feature", entry.first},
            {"rows", column.nonzero},
            {"values", mapped(column.nonzero,
                              [&](std::uint32_t row) { return static_cast<int>(column.values[row]); })}};
}

Json traced_trial_json(const Trace::Trial& trial) {
    return {{"added", trial.change.added},
            {"removed", trial.change.removed},
            {"score", trial.score.mean},
            {"standard_error", trial.score.standard_error},
            {"accepted", trial.accepted}};
}

} // namespace

Json trace_json(const Trace& trace) {
    return {{"row_weights", mapped(trace.rows, &Row::weight)},
            {"folds",
             mapped(trace.folds, [](const Fold& fold) { return mapped(fold.held_back, &Entry::index); })},
            {"columns", mapped(trace.columns, column_json)},
            {"initial", trace.initial},
            {"trials", mapped(trace.trials, traced_trial_json)},
            {"selected", trace.selected},
            {"fold_weights", trace.weights}};
}

bool is_trace(const std::filesystem::path& path) {
    constexpr std::string_view opening = R"([{"row_weights":)";
    const std::string start = start_of_file(path, opening.size());
    return start == opening || start == "[]";
}

} // namespace chartlore

#include "learn/greedy/tuning.hpp"

#include "support/sequence.hpp"

#include <cmath>
#include <map>

namespace chartlore {
namespace {

/// s in E. A row with a margin of 0.2 counts about an eighth of an error, so E moves smoothly from size to
/// size.
constexpr double error_steepness = 10;

/// E(k) is averaged over the sizes within k / this, so that a lucky dip is not taken for the best size.
constexpr std::size_t smoothing_divisor = 6;

/// However little the groups vary, a shorter list may make this many more errors than the best: half a row.
constexpr double error_tolerance = 0.5;

/// Rules beat chance if their errors are this many standard deviations below those of guessing.
constexpr double deviations_from_chance = 3;

std::size_t sizes_in(std::span<const SelectionPath> paths) {
    return std::ranges::max(mapped(paths, &SelectionPath::size));
}

std::vector<double> smoothed_errors(std::span<const SelectionPath> paths) {
    return mapped(indices(sizes_in(paths)), [&](std::size_t size) {
        const std::size_t radius = size / smoothing_divisor;
        double sum = 0;
        for (std::size_t near = size - radius; near <= size + radius; ++near) {
            for (const SelectionPath& path : paths) sum += snapshot_at(path, near).error;
        }
        return sum / static_cast<double>((2 * radius) + 1);
    });
}

/// Of E(a) − E(b).
double standard_error(std::span<const SelectionPath> paths, std::size_t a, std::size_t b) {
    double sum = 0;
    double squares = 0;
    double groups = 0;
    for (const SelectionPath& path : paths) {
        const std::vector<float>& first = snapshot_at(path, a).errors;
        const std::vector<float>& second = snapshot_at(path, b).errors;
        for (std::size_t g = 0; g + 1 < first.size(); ++g) {
            const double difference = first[g] - second[g];
            sum += difference;
            squares += difference * difference;
            ++groups;
        }
    }
    return std::sqrt(std::max(0.0, squares - (sum * sum / std::max(groups, 1.0))));
}

bool ranks_as_well(const Snapshot& model, const Snapshot& other) {
    return model.accuracy >= other.accuracy && model.errors.back() <= other.errors.back();
}

} // namespace

std::vector<double> leads_of(const Svm& svm, std::span<const Row> rows) {
    return mapped(indices(rows.size()),
                  [&](std::size_t r) { return svm.margins()[r] - rows[r].offset + rows[r].lead; });
}

Snapshot snapshot_of(const RuleSet& rules, const Svm& svm, const Fold& fold, const Training& training) {
    const std::vector<double> leads = leads_of(svm, training.rows);
    std::map<std::uint64_t, float> by_group;
    for (const auto& [row, weight] : fold.held_back)
        by_group[training.rows[row].group] +=
            static_cast<float>(weight / (1 + std::exp(error_steepness * leads[row])));
    std::vector<float> errors = mapped(by_group, [](const auto& entry) { return entry.second; });
    errors.push_back(0);
    for (std::size_t row = training.judged_rows().size(); row < leads.size(); ++row)
        errors.back() += static_cast<float>(leads[row] > 0 ? 0 : training.rows[row].weight);
    const double error = std::accumulate(errors.begin(), errors.end(), 0.0);
    return {rules, std::move(errors), error, accuracy_on(fold, leads)};
}

const Snapshot& snapshot_at(const SelectionPath& path, std::size_t size) {
    return path[std::min(size, path.size() - 1)];
}

Curve curve_of(std::span<const SelectionPath> paths) {
    return {"rules", mapped(indices(sizes_in(paths)), [&](std::size_t size) {
                double sum = 0;
                for (const SelectionPath& path : paths) sum += snapshot_at(path, size).accuracy;
                return std::pair{size, sum / static_cast<double>(paths.size())};
            })};
}

std::size_t shortest_as_good(std::span<const SelectionPath> paths, double standard_errors) {
    const std::vector<double> errors = smoothed_errors(paths);
    const auto best = static_cast<std::size_t>(std::ranges::min_element(errors) - errors.begin());
    std::size_t size = 0;
    while (errors[size] - errors[best] >
           std::max(error_tolerance, standard_errors * standard_error(paths, size, best)))
        ++size;
    return size;
}

std::size_t size_on_own_rows(const SelectionPath& path, std::size_t size, double accuracy) {
    while (size + 1 < path.size() && path[size].accuracy < accuracy) ++size;
    const auto is_enough = [&](const Snapshot& model) {
        return ranks_as_well(model, snapshot_at(path, size));
    };
    return static_cast<std::size_t>(std::ranges::find_if(path, is_enough) - path.begin());
}

std::size_t size_for_anchors(const SelectionPath& path, std::size_t size) {
    const auto anchor_errors = [](const Snapshot& model) { return model.errors.back(); };
    const auto larger = std::span{path}.subspan(size);
    return size +
           static_cast<std::size_t>(std::ranges::min_element(larger, {}, anchor_errors) - larger.begin());
}

RuleSet simplest_as_good(Snapshot model, const ForwardBackwardSelector& selector,
                         std::span<const Chains> chains, const Fold& whole, const SelectionTask& task) {
    Svm svm = fit(model.rules, whole.costs, task.offsets);
    const auto try_change = [&](std::size_t position, const SharedRule& replacement) {
        Svm trial = svm;
        RuleSet rules = model.rules;
        trial.remove(std::array{position});
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(position));
        if (replacement) trial.add(rules.emplace_back(replacement)->column);
        if (task.penalties_only && std::ranges::min(trial.weights()) <= 0) return false;
        Snapshot simpler = snapshot_of(rules, trial, whole, task.training);
        if (!ranks_as_well(simpler, model)) return false;
        svm = std::move(trial);
        model = std::move(simpler);
        return true;
    };
    const auto try_dropping = [&](std::size_t r) {
        const auto is_penalty = [](double weight) { return weight > 0; };
        const bool is_last_penalty = task.revises && is_penalty(svm.weights()[r]) &&
                                     std::ranges::count_if(svm.weights(), is_penalty) == 1;
        return model.rules.size() > 1 && !is_last_penalty && try_change(r, nullptr);
    };
    const auto try_shortening = [&](std::size_t r) {
        const Candidate rule = model.rules[r]->candidate;
        return std::ranges::any_of(
            shorter_variants(rule, chains[rule.subject]), [&](const Candidate& shorter) {
                const SharedRule replacement = selector.rule_for(shorter);
                const auto is_its_twin = [&](const SharedRule& other) {
                    return other != model.rules[r] && selector.are_duplicates(*replacement, *other);
                };
                return replacement && std::ranges::none_of(model.rules, is_its_twin) &&
                       try_change(r, replacement);
            });
    };
    while (true) {
        std::vector<std::size_t> weakest_first = indices(model.rules.size());
        std::ranges::stable_sort(
            weakest_first, {}, [&](std::size_t r) { return svm.loss_without(r) * model.rules[r]->discount; });
        if (!std::ranges::any_of(weakest_first, try_dropping) &&
            !std::ranges::any_of(weakest_first, try_shortening))
            return model.rules;
    }
}

bool beats_chance(std::span<const Fold> folds, std::span<const SelectionPath> paths) {
    double weight = 0;
    for (const Fold& fold : folds) {
        for (const Entry& row : fold.held_back) weight += row.value;
    }
    // Guessing makes weight / 2 errors, with a standard deviation of √weight / 2.
    return std::ranges::min(smoothed_errors(paths)) <=
           (weight - (deviations_from_chance * std::sqrt(weight))) / 2;
}

} // namespace chartlore

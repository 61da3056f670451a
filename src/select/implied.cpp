#include "select/implied.hpp"

#include "select/folds.hpp"
#include "select/svm.hpp"
#include "support/sequence.hpp"

#include <map>
#include <set>

namespace chartlore {
namespace {

/// A group is closely knit if it is of moderate size, and has more rows than it takes to connect it.
constexpr std::size_t min_designs = 8;
constexpr std::size_t max_designs = 30;
constexpr double min_rows_per_design = 1.1;

constexpr double regularisation = 3;
constexpr double min_gap = 0.65;

/// The rows of each connected group of designs.
std::map<std::size_t, std::vector<Row>> groups_of(const Training& training) {
    std::vector<std::size_t> leader = indices(training.designs.size());
    const auto find = [&](std::size_t design) {
        while (leader[design] != design) design = leader[design] = leader[leader[design]];
        return design;
    };
    for (const Row& row : training.rows) {
        const std::size_t better = find(row.better);
        leader[better] = find(row.worse);
    }
    std::map<std::size_t, std::vector<Row>> groups;
    for (const Row& row : training.rows) groups[find(row.better)].push_back(row);
    return groups;
}

void add_implied(std::span<const Row> rows, std::vector<Row>& implied) {
    std::vector<std::uint32_t> designs = mapped(rows, &Row::better);
    append(designs, mapped(rows, &Row::worse));
    sort_unique(designs);
    if (designs.size() < min_designs || designs.size() > max_designs ||
        static_cast<double>(rows.size()) < min_rows_per_design * static_cast<double>(designs.size()))
        return;

    // The same SVM, with one rule for each design: "is this design".
    std::vector<Column> columns(designs.size(), Column{std::vector<float>(rows.size())});
    std::set<std::pair<std::uint32_t, std::uint32_t>> ranked;
    double weight = 0;
    for (std::uint32_t r = 0; r < rows.size(); ++r) {
        for (const std::uint32_t design : {rows[r].better, rows[r].worse}) {
            Column& column = columns[static_cast<std::size_t>(std::ranges::lower_bound(designs, design) -
                                                              designs.begin())];
            column.values[r] = design == rows[r].worse ? 1 : -1;
            column.nonzero.push_back(r);
        }
        ranked.insert(std::minmax(rows[r].better, rows[r].worse));
        weight = r == 0 ? rows[r].weight : std::min(weight, rows[r].weight);
    }
    if (ranked.size() < rows.size()) return; // a group that contradicts itself implies nothing

    const std::vector<double> costs = costs_of(rows, regularisation);
    const Svm svm{costs, addresses_of(columns)};
    for (std::size_t a = 0; a < designs.size(); ++a) {
        for (std::size_t b = 0; b < designs.size(); ++b) {
            const bool is_clear = svm.weights()[b] - svm.weights()[a] >= min_gap;
            if (is_clear && !ranked.contains(std::minmax(designs[a], designs[b])))
                implied.push_back({designs[a], designs[b], weight});
        }
    }
}

} // namespace

std::vector<Row> implied_rows(const Training& training) {
    std::vector<Row> implied;
    for (const auto& [leader, rows] : groups_of(training)) add_implied(rows, implied);
    return implied;
}

} // namespace chartlore

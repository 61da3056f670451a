#include "layout/model/independence.hpp"

#include "layout/model/dirichlet.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"

#include <boost/math/special_functions/gamma.hpp>

#include <numbers>

namespace chartlore::layout {
namespace {

constexpr int permutations = 4999;

using Codes = std::vector<std::size_t>;
using Counts = std::vector<std::vector<double>>;

struct Variable {
    std::string name;
    Codes codes;
    std::size_t levels = 0; ///< Also the code for no value.

    [[nodiscard]] bool is_view_type() const { return name.starts_with("has_"); }
};

Variable metric_variable(std::span<const Observation> observations, std::size_t metric) {
    return {std::string{metric_names.at(metric)},
            mapped(observations, [&](const Observation& o) { return o.bins.at(metric); }),
            bin_counts.at(metric)};
}

/// Renumbers the codes that occur from 0, and returns how often each does.
std::vector<double> compact(Codes& codes) {
    Codes seen = codes;
    sort_unique(seen);
    std::vector<double> totals(seen.size());
    for (std::size_t& code : codes) {
        code = static_cast<std::size_t>(std::ranges::lower_bound(seen, code) - seen.begin());
        ++totals[code];
    }
    return totals;
}

struct Contingency {
    Codes rows;
    Codes columns;
    std::vector<double> row_totals;
    std::vector<double> column_totals;

    Contingency(const Variable& a, const Variable& b) {
        for (std::size_t i = 0; i < a.codes.size(); ++i) {
            if (a.codes[i] == a.levels || b.codes[i] == b.levels) continue;
            rows.push_back(a.codes[i]);
            columns.push_back(b.codes[i]);
        }
        row_totals = compact(rows);
        column_totals = compact(columns);
    }

    [[nodiscard]] Counts counts() const {
        Counts counts(row_totals.size(), std::vector<double>(column_totals.size()));
        for (std::size_t i = 0; i < rows.size(); ++i) ++counts[rows[i]][columns[i]];
        return counts;
    }

    [[nodiscard]] double expected(std::size_t row, std::size_t column) const {
        return row_totals[row] * column_totals[column] / static_cast<double>(rows.size());
    }

    [[nodiscard]] double chi2() const {
        double sum = 0;
        const Counts observed = counts();
        for (std::size_t r = 0; r < row_totals.size(); ++r) {
            for (std::size_t c = 0; c < column_totals.size(); ++c)
                sum += std::pow(observed[r][c] - expected(r, c), 2) / expected(r, c);
        }
        return sum;
    }

    [[nodiscard]] std::size_t df() const {
        return rows.empty() ? 0 : (row_totals.size() - 1) * (column_totals.size() - 1);
    }

    [[nodiscard]] double p() const {
        return df() == 0 ? 1 : boost::math::gamma_q(static_cast<double>(df()) / 2, chi2() / 2);
    }

    /// Cochran's rule.
    [[nodiscard]] bool is_thin() const {
        std::size_t thin = 0;
        for (std::size_t r = 0; r < row_totals.size(); ++r) {
            for (std::size_t c = 0; c < column_totals.size(); ++c) {
                if (expected(r, c) < 1) return true;
                if (expected(r, c) < 5) ++thin;
            }
        }
        return 5 * thin > row_totals.size() * column_totals.size();
    }
};

/// Besag and Clifford's sequential form, which stops early once the result is plainly usual.
double permutation_p(Contingency table, double observed, Random random) {
    constexpr int enough = 200;
    int as_large = 0;
    for (int done = 1; done <= permutations; ++done) {
        random.shuffle(table.columns);
        if (table.chi2() >= observed - 1e-9 && ++as_large == enough)
            return static_cast<double>(enough) / done;
    }
    return (as_large + 1.0) / (permutations + 1);
}

IndependenceTest test_of(const Variable& a, const Variable& b, double prior, std::uint64_t seed) {
    const Contingency table{a, b};
    IndependenceTest test{a.name, b.name, table.chi2(), table.df(), table.p()};
    if (test.df == 0) return test;
    if (table.is_thin())
        test.p_permutation = permutation_p(table, test.chi2, Random{mix(seed, hash_text(a.name + b.name))});
    test.p_adjusted = test.p_permutation.value_or(test.p);
    const Dirichlet belief{std::vector<double>(table.column_totals.size(), prior)};
    double log = -belief.log_evidence(table.column_totals);
    for (const std::vector<double>& row : table.counts()) log += belief.log_evidence(row);
    test.log10_bayes_factor = log / std::numbers::ln10;
    return test;
}

void correct_for_view_types(std::vector<IndependenceTest>& tests) {
    std::map<std::string, std::vector<IndependenceTest*>> families;
    for (IndependenceTest& test : tests) {
        if (test.a.starts_with("has_")) families[test.b].push_back(&test);
    }
    for (auto& [b, family] : families) {
        std::ranges::sort(family, {}, &IndependenceTest::p_adjusted);
        double floor = 0;
        for (std::size_t rank = 0; rank < family.size(); ++rank) {
            floor = std::max(floor, family[rank]->p_adjusted * static_cast<double>(family.size() - rank));
            family[rank]->p_adjusted = std::min(floor, 1.0);
        }
    }
}

} // namespace

std::vector<IndependenceTest> test_independence(std::span<const Observation> observations, double prior,
                                                std::uint64_t seed) {
    std::vector<Variable> variables;
    for (const auto& [factor, levels] : levels_in(observations))
        variables.push_back({factor, codes_of(observations, factor, levels), levels.size()});
    std::ranges::stable_partition(variables, &Variable::is_view_type);
    const std::size_t factors = variables.size();
    for (std::size_t m = 0; m < metric_names.size(); ++m)
        variables.push_back(metric_variable(observations, m));

    std::vector<std::pair<std::size_t, std::size_t>> wanted;
    for (std::size_t a = 0; a < factors; ++a) {
        for (std::size_t b = a + 1; b < variables.size(); ++b) {
            if (!variables[b].is_view_type()) wanted.emplace_back(a, b);
        }
    }
    std::vector<IndependenceTest> tests = parallel_map(wanted.size(), [&](std::size_t t) {
        return test_of(variables[wanted[t].first], variables[wanted[t].second], prior, seed);
    });
    std::erase_if(tests, [](const IndependenceTest& test) { return test.df == 0; });
    correct_for_view_types(tests);
    return tests;
}

double p_of_effect(std::span<const Observation> observations, const std::string& factor, std::size_t metric) {
    const std::vector<std::string> levels = levels_in(observations)[factor];
    return Contingency{{factor, codes_of(observations, factor, levels), levels.size()},
                       metric_variable(observations, metric)}
        .p();
}

} // namespace chartlore::layout

#include "layout/search/plan.hpp"

#include "support/sequence.hpp"

#include <cmath>

namespace chartlore::layout {
namespace {

/// Simple ratios, so that edges tend to line up.
constexpr std::array plan_weights{0.25, 1 / 3.0, 0.5, 2 / 3.0, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0};

/// The positions [first, last) of a plan, which cuts at `level` divide.
struct Run {
    std::size_t first = 0;
    std::size_t last = 0;
    int level = Plan::new_strip;

    [[nodiscard]] bool goes_down(const Plan& plan) const {
        return (level == Plan::new_cell) != plan.has_rows;
    }

    template <class Visit>
    void for_parts(const Plan& plan, Visit visit) const {
        for (std::size_t start = first, end = first + 1; end <= last; ++end) {
            if (end == last || plan.cuts[end - 1] == level)
                visit(Run{std::exchange(start, end), end, level + 1});
        }
    }

    [[nodiscard]] double weight(const Plan& plan) const {
        double sum = 0;
        for (std::size_t i = first; i < last; ++i) sum += plan.weights[plan.order[i]];
        return sum;
    }
};

void lay_out_run(const Plan& plan, Run run, const Box& room, const Box& cell, std::vector<View>& views) {
    if (run.last - run.first == 1) {
        views[plan.order[run.first]].box = room;
        return;
    }
    const auto [start, length] =
        run.goes_down(plan) ? std::pair{&Box::y, &Box::h} : std::pair{&Box::x, &Box::w};
    const double total = run.weight(plan);
    double weight = 0;
    double used = 0;
    run.for_parts(plan, [&](Run part) {
        weight += part.weight(plan);
        double end = room.*length * weight / total;
        if (cell.*length > 0) end = std::round(end / cell.*length) * cell.*length;
        if (part.last == run.last) end = room.*length;
        Box box = room;
        box.*start += used;
        box.*length = end - std::exchange(used, end);
        lay_out_run(plan, part, box, cell, views);
    });
}

/// Adds the run's parts, where `down` is the direction of the cuts around it. Cuts in one direction merge.
void describe(const Plan& plan, Run run, bool down, std::vector<std::string>& parts) {
    if (run.last - run.first == 1) {
        parts.emplace_back(".");
        return;
    }
    const bool is_cut =
        contains(std::span{plan.cuts}.subspan(run.first, run.last - run.first - 1), run.level);
    if (!is_cut || run.goes_down(plan) == down) {
        run.for_parts(plan, [&](Run part) { describe(plan, part, down, parts); });
        return;
    }
    std::vector<std::string> inner;
    describe(plan, run, !down, inner);
    std::ranges::sort(inner);
    parts.push_back(std::accumulate(inner.begin(), inner.end(), std::string{"("}) + ")");
}

} // namespace

Plan plain_plan(std::span<const View> views, Random& random) {
    const std::size_t count = views.size();
    Plan plan{
        .has_rows = random.below(3) > 0, .order = indices(count), .weights = std::vector<double>(count, 1)};
    std::ranges::stable_sort(plan.order, {}, [&, lot = random.below(1000)](std::size_t v) {
        return mix(lot, hash_text(views[v].type));
    });
    const std::size_t strips =
        1 + random.below(std::min(count, static_cast<std::size_t>(2 * std::sqrt(count))));
    for (std::size_t i = 1; i < count; ++i)
        plan.cuts.push_back(i * strips / count == (i - 1) * strips / count ? Plan::new_cell
                                                                           : Plan::new_strip);
    return plan;
}

void perturb(Plan& plan, std::span<const View> views, Random& random) {
    if (plan.cuts.empty()) return;
    const std::size_t here = random.below(plan.order.size());
    const std::size_t gap = random.below(plan.cuts.size());
    const double weight = plan_weights.at(random.below(plan_weights.size()));
    const auto weigh_around = [&](Plan::Cut edge) {
        std::size_t first = here;
        while (first > 0 && plan.cuts[first - 1] > edge) --first;
        for (std::size_t i = first; i == first || (i < plan.order.size() && plan.cuts[i - 1] > edge); ++i)
            plan.weights[plan.order[i]] = weight;
    };
    switch (random.below(8)) {
    case 0:
    case 1: plan.cuts[gap] = static_cast<Plan::Cut>(random.below(3)); break;
    case 2: std::swap(plan.cuts[gap], plan.cuts[(gap + 1) % plan.cuts.size()]); break;
    case 3: std::swap(plan.order[here], plan.order[gap]); break;
    case 4: // two views change places, and the boxes stay
        std::swap(plan.weights[plan.order[here]], plan.weights[plan.order[gap]]);
        std::swap(plan.order[here], plan.order[gap]);
        break;
    case 5: plan.weights[here] = weight; break;
    case 6: weigh_around(static_cast<Plan::Cut>(random.below(2))); break;
    default:
        for (std::size_t v = 0; v < views.size(); ++v) {
            if (views[v].type == views[here].type) plan.weights[v] = weight;
        }
    }
}

void lay_out(const Plan& plan, const Box& room, const Box& cell, std::vector<View>& views) {
    lay_out_run(plan, {0, plan.order.size()}, room, cell, views);
}

std::string structure_of(const Plan& plan) {
    std::vector<std::string> parts;
    describe(plan, {0, plan.order.size()}, true, parts);
    std::ranges::sort(parts);
    return std::accumulate(parts.begin(), parts.end(), std::string{});
}

} // namespace chartlore::layout

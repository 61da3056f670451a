#include "layout/search/suggest.hpp"

#include "chartlore/error.hpp"
#include "layout/geometry/view_types.hpp"
#include "layout/model/score.hpp"
#include "layout/search/plan.hpp"
#include "support/json.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace chartlore::layout {
namespace {

constexpr std::size_t searches = 16;
constexpr double focus_lead = 1.5;

/// The best arrangement seen for each structure and bin of MAR.
using Finds = std::map<std::pair<std::string, std::size_t>, Suggestion>;

/// One section's views, and the room that they are to fill.
struct Problem {
    Layout layout;
    Box room;
    Box cell;
    std::optional<std::size_t> focus;
    std::vector<Box> least;
};

/// How far an arrangement is from being allowed, which is 0 if it is.
double shortfall(std::span<const View> views, const Problem& problem) {
    const std::optional<std::size_t> focus = problem.focus;
    double missing = 0;
    for (std::size_t v = 0; focus && v < views.size(); ++v) {
        if (v != *focus)
            missing =
                std::max(missing, (focus_lead * views[v].box.area() / views[*focus].box.area()) - 1 - 1e-9);
    }
    for (std::size_t v = 0; v < problem.least.size(); ++v)
        missing += std::max(0.0, 1 - (views[v].box.w / problem.least[v].w)) +
                   std::max(0.0, 1 - (views[v].box.h / problem.least[v].h));
    return missing;
}

/// Simulated annealing from one plain plan.
Finds anneal(const Problem& problem, const Scorer& score, std::uint64_t seed) {
    constexpr double hottest = 1.5;
    constexpr double coldest = 0.05;
    constexpr double hopeless = -1e9;
    std::vector<View> views = problem.layout.views;
    const std::size_t steps = 600 * std::min<std::size_t>(views.size(), 20);
    Random random{seed};
    Plan plan = plain_plan(views, random);
    Finds finds;
    double current = hopeless;
    for (std::size_t step = 0; step < steps; ++step) {
        Plan next = plan;
        if (step > 0) perturb(next, views, random);
        lay_out(next, problem.room, problem.cell, views);
        const bool has_area =
            std::ranges::all_of(views, [](const View& view) { return view.box.w > 0 && view.box.h > 0; });
        const double missing = has_area ? shortfall(views, problem) : 1;
        const double value = has_area ? score(views) - (missing > 0 ? 5 + (20 * missing) : 0) : hopeless;
        const double heat =
            hottest * std::pow(coldest / hottest, static_cast<double>(step) / static_cast<double>(steps));
        if (value < current && random.unit() >= std::exp((value - current) / heat)) continue;
        plan = std::move(next);
        if (std::exchange(current, value) == value || missing > 0) continue;
        Suggestion& known = finds[{structure_of(plan), bins_of(measure(views))[0]}];
        if (known.views.empty() || value > known.score) known = {value, views};
    }
    return finds;
}

/// Views of one type are alike to the model, so they keep the order in which they are read.
void restore_order(std::vector<View>& views, std::optional<std::size_t> focus) {
    std::map<std::string, std::vector<std::size_t>> alike;
    for (std::size_t v = 0; v < views.size(); ++v) {
        if (v != focus) alike[views[v].type].push_back(v);
    }
    for (const auto& [type, members] : alike) {
        std::vector<Box> boxes = mapped(members, [&](std::size_t v) { return views[v].box; });
        std::ranges::sort(boxes, {},
                          [](const Box& box) { return std::pair{static_cast<float>(box.y), box.x}; });
        for (std::size_t i = 0; i < members.size(); ++i) views[members[i]].box = boxes[i];
    }
}

/// A grid can be sliced into rows or into columns, and looks the same.
bool looks_like(const Suggestion& a, const Suggestion& b) {
    return std::ranges::all_of(a.views, [&](const View& view) {
        return std::ranges::any_of(b.views, [&, own = view.box](const View& other) {
            const auto [x, y, w, h] = other.box;
            return std::abs(x - own.x) + std::abs(w - own.w) < 0.1 * w &&
                   std::abs(y - own.y) + std::abs(h - own.h) < 0.1 * h;
        });
    });
}

std::vector<Suggestion> solve(const Problem& problem, const Model& model, std::size_t count) {
    if (problem.layout.views.size() > max_suggested_views)
        throw InputError{fmt::format("at most {} views can be arranged together", max_suggested_views),
                         "put them in rows, or split the layout"};
    const Scorer score{model, problem.layout, problem.focus};
    std::vector<Finds> all =
        parallel_map(searches, [&](std::size_t seed) { return anneal(problem, score, seed); });
    std::vector<Finds::value_type*> finds;
    for (Finds& some : all) {
        for (auto& find : some) finds.push_back(&find);
    }
    std::ranges::stable_sort(finds, std::greater{}, [](const auto* find) { return find->second.score; });

    std::vector<Suggestion> best;
    std::set<std::string> structures;
    std::set<Finds::key_type> taken;
    for (const bool may_repeat : {false, true}) {
        for (auto* find : finds) {
            if (best.size() == count || taken.contains(find->first)) continue;
            if (std::ranges::any_of(best,
                                    [&](const Suggestion& other) { return looks_like(find->second, other); }))
                continue;
            if (!structures.insert(find->first.first).second && !may_repeat) continue;
            taken.insert(find->first);
            restore_order(find->second.views, problem.focus);
            best.push_back(find->second);
        }
    }
    std::ranges::stable_sort(best, std::greater{}, &Suggestion::score);
    return best;
}

Problem problem_of(const Wish& wish, const std::vector<std::size_t>& members) {
    Problem problem{
        {mapped(members, [&](std::size_t v) { return wish.layout.views[v]; }), wish.layout.factors}};
    problem.room = wish.viewport ? *wish.viewport : bounds_of(problem.layout.views);
    if (problem.room.area() == 0) problem.room = {0, 0, 1600, 900};
    if (const std::optional<Grid>& grid = wish.layout.grid) {
        problem.cell = grid->cell;
        problem.room = {0, problem.room.y, grid->columns * grid->cell.w, problem.room.h};
    }
    if (!wish.least.empty()) problem.least = mapped(members, [&](std::size_t v) { return wish.least[v]; });
    if (wish.focus && contains(members, *wish.focus))
        problem.focus = static_cast<std::size_t>(std::ranges::find(members, *wish.focus) - members.begin());
    return problem;
}

} // namespace

std::vector<Suggestion> suggest(const Wish& wish, const Model& model) {
    if (wish.viewport && wish.layout.grid)
        throw InputError{"this dashboard has a grid of its own, and each row keeps its height",
                         "leave out the viewport"};
    std::map<std::size_t, std::vector<std::size_t>> sections;
    for (std::size_t v = 0; v < wish.layout.views.size(); ++v)
        sections[wish.layout.views[v].section].push_back(v);

    std::vector<Suggestion> suggestions(wish.count, {0, wish.layout.views});
    std::size_t distinct = 0;
    for (const auto& [section, members] : sections) {
        const std::vector<Suggestion> own = solve(problem_of(wish, members), model, wish.count);
        if (own.empty()) return {};
        distinct = std::max(distinct, own.size());
        for (std::size_t k = 0; k < wish.count; ++k) {
            const Suggestion& part = own[std::min(k, own.size() - 1)];
            suggestions[k].score += part.score;
            for (std::size_t i = 0; i < members.size(); ++i) suggestions[k].views[members[i]] = part.views[i];
        }
    }
    suggestions.resize(distinct);
    return suggestions;
}

Layout layout_of_types(const std::vector<std::string>& types) {
    if (types.empty())
        throw InputError{"there are no views to arrange", "give a layout, or a type for each view"};
    return {mapped(types, [](const std::string& name) {
        const std::optional<std::string> type = type_named(name);
        if (!type) throw InputError{"unknown view type " + excerpt(name), suggestion(name, view_types())};
        return View{*type};
    })};
}

std::size_t view_called(const std::string& word, const Layout& layout) {
    const std::vector<std::vector<std::string>> namings{
        mapped(indices(layout.views.size()), [](std::size_t v) { return std::to_string(v + 1); }),
        mapped(layout.views, &View::name)};
    for (const std::vector<std::string>& names : namings) {
        if (contains(names, word))
            return static_cast<std::size_t>(std::ranges::find(names, word) - names.begin());
    }
    const auto typed = std::ranges::find(layout.views, type_named(word).value_or(""), &View::type);
    if (typed != layout.views.end()) return static_cast<std::size_t>(typed - layout.views.begin());
    throw InputError{"there is no view " + excerpt(word),
                     fmt::format("give a number from 1 to {}, a name or a type", layout.views.size())};
}

} // namespace chartlore::layout

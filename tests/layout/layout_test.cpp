#include "layout/geometry/view_types.hpp"
#include "layout/model/model_file.hpp"
#include "layout/model/score.hpp"
#include "layout/search/suggest.hpp"
#include "support/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace chartlore::layout {
namespace {

Wish random_wish(Random& random) {
    Wish wish{.viewport = Box{0, 0, 300 + (1500 * random.unit()), 300 + (900 * random.unit())}, .count = 4};
    wish.layout.views.resize(1 + random.below(7));
    for (View& view : wish.layout.views) view.type = view_types()[random.below(view_types().size())];
    if (random.below(2) == 0) wish.focus = random.below(wish.layout.views.size());
    return wish;
}

double overlap(const Box& a, const Box& b) {
    return std::max(0.0, std::min(a.right(), b.right()) - std::max(a.x, b.x)) *
           std::max(0.0, std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y));
}

void expect_tiling(const std::vector<View>& views, const Wish& wish) {
    double area = 0;
    for (std::size_t v = 0; v < views.size(); ++v) {
        EXPECT_EQ(views[v].type, wish.layout.views[v].type);
        EXPECT_NEAR(overlap(views[v].box, *wish.viewport), views[v].box.area(), 1e-6);
        for (std::size_t other = 0; other < v; ++other)
            EXPECT_LT(overlap(views[v].box, views[other].box), 1e-6);
        if (wish.focus && v != *wish.focus) {
            EXPECT_GE(views[*wish.focus].box.area(), 1.499 * views[v].box.area());
        }
        area += views[v].box.area();
    }
    EXPECT_NEAR(area, wish.viewport->area(), 1e-5);
}

TEST(Layout, SuggestionsTileTheViewportBestFirst) {
    const Model model = load_model("mv");
    Random random{1};
    for (int round = 0; round < 25; ++round) {
        const Wish wish = random_wish(random);
        const std::vector<Suggestion> suggestions = suggest(wish, model);
        ASSERT_EQ(suggestions.size(), wish.layout.views.size() == 1 ? 1 : wish.count);
        EXPECT_TRUE(std::ranges::is_sorted(suggestions, std::greater{}, &Suggestion::score));
        for (const Suggestion& suggestion : suggestions) {
            expect_tiling(suggestion.views, wish);
            EXPECT_NEAR(suggestion.score, Scorer(model, wish.layout, wish.focus)(suggestion.views), 1e-9);
        }
    }
}

TEST(Layout, MetricsIgnoreScalePositionAndOrder) {
    Random random{2};
    for (int round = 0; round < 300; ++round) {
        std::vector<View> views(1 + random.below(5));
        for (View& view : views)
            view.box = {9 * random.unit(), 9 * random.unit(), 0.1 + random.unit(), 0.1 + random.unit()};
        const Metrics before = measure(views);
        const double scale = 0.01 + (100 * random.unit());
        for (View& view : views)
            view.box = {(view.box.x * scale) - 7, (view.box.y * scale) + 3, view.box.w * scale,
                        view.box.h * scale};
        random.shuffle(views);
        const Metrics after = measure(views);
        EXPECT_NEAR(before.mar, after.mar, 1e-12);
        EXPECT_NEAR(before.waar, after.waar, 1e-12);
        EXPECT_EQ(before.topology, after.topology);
    }
}

} // namespace
} // namespace chartlore::layout

#pragma once

#include "layout/model/model.hpp"

#include <optional>

namespace chartlore::layout {

inline constexpr std::size_t max_suggested_views = 100;

struct Wish {
    /// The views and factors. Without a `viewport`, each section keeps the room that its views now take,
    /// and views that have no boxes get a screen of 1600 by 900.
    Layout layout;
    std::optional<Box> viewport;
    std::optional<std::size_t> focus; ///< A view to make at least half as large again as any other.
    std::vector<Box> least;           ///< If it is not empty, the least width and height of each view.
    std::size_t count = 5;
};

struct Suggestion {
    double score = 0;
    std::vector<View> views; ///< In the wish's order.
};

/// The most probable arrangements that a search finds, the best first. They differ in how the room is
/// sliced, unless the views are too few for that. Throws InputError for too many views.
[[nodiscard]] std::vector<Suggestion> suggest(const Wish& wish, const Model& model);

/// Views that have no boxes yet. Throws InputError for an unknown type.
[[nodiscard]] Layout layout_of_types(const std::vector<std::string>& types);

/// The view that a number from 1, a name or a type stands for. Throws InputError.
[[nodiscard]] std::size_t view_called(const std::string& word, const Layout& layout);

} // namespace chartlore::layout

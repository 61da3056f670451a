#pragma once

#include "chartlore/json_fwd.hpp"
#include "chartlore/observer.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace chartlore::layout {

/// From the top left corner, in units that are as wide as they are high.
struct Box {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    [[nodiscard]] double area() const { return w * h; }
    [[nodiscard]] double right() const { return x + w; }
    [[nodiscard]] double bottom() const { return y + h; }
};

struct View {
    std::string type; ///< One of `view_types()`.
    Box box;
    std::string name;        ///< Its title, if it has one.
    std::string place;       ///< Its JSON pointer.
    std::size_t section = 0; ///< A view stays in its section, such as a Grafana row, when it is rearranged.
};

/// A value for each factor that is known, such as "coordination": "comparison+exploration".
using Factors = std::map<std::string, std::string>;

/// Columns and rows that all edges must fall on.
struct Grid {
    Box cell;
    int columns = 0;
};

struct Layout {
    std::vector<View> views;
    Factors factors;
    std::optional<Grid> grid;
    std::string usual_model = "mv"; ///< The built-in model of layouts like it.
    std::string file;
    std::size_t line = 0;
};

inline constexpr std::size_t max_views = 500;

[[nodiscard]] Box bounds_of(std::span<const View> views);

/// A factor's value from a set of words, the same in any order, case or spelling of "focus+context".
[[nodiscard]] std::string level_of(const std::string& factor, std::vector<std::string> words);

/// Its stated factors, with `views`, the class of their number, and `has_TYPE`, "yes" or "no" for each type.
[[nodiscard]] Factors factors_of(const Layout& layout);

/// "view 3 (line, "Load")", for messages.
[[nodiscard]] std::string mention_of(const Layout& layout, std::size_t view);

/// The number that all of `text` spells, if it does.
[[nodiscard]] std::optional<double> number_in(std::string_view text);

/// The ratio that "80:38", "80x38" or "2.1" stands for. Throws InputError.
[[nodiscard]] double ratio_of(std::string_view text);

/// Throws InputError unless there are some views, not too many, and each has an area. Gives each view one of
/// `view_types()` in place of the word that its format has.
[[nodiscard]] Layout checked(Layout layout, const Observer& observer);

/// The views in Chartlore's own format.
[[nodiscard]] Json views_json(std::span<const View> views);

} // namespace chartlore::layout

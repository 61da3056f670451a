#pragma once

#include "grammar/document.hpp"

#include <set>

namespace chartlore::web {

/// The charts on a page, in the form that web/charts.js draws.
class Pictures {
  public:
    /// Returns the picture's position.
    std::size_t add(const Chart& chart, const Drawing& drawing);

    /// `pictures`, and the `tables` that they share. A table has only the columns that some spec mentions.
    [[nodiscard]] Json json() const;

    /// Whether some picture is of the kind "vega" or "gosling", and so needs that script.
    [[nodiscard]] bool has(std::string_view kind) const;

  private:
    struct Use {
        std::shared_ptr<vegalite::Store> store;
        std::set<std::size_t> columns;
    };

    /// False if some of the spec's data is unknown.
    bool name_tables(Json& spec, const Drawing& drawing);

    std::vector<Json> pictures_;
    std::vector<Use> tables_;
};

/// The kind of picture that a chart gets: "vega", "gosling", "sketch" or "tree".
[[nodiscard]] std::string kind_of(const Chart& chart, const Drawing& drawing);

} // namespace chartlore::web

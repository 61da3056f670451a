#pragma once

#include "support/json_fwd.hpp"
#include "table/table.hpp"

#include <map>
#include <span>

namespace chartlore {

/// Something that a recommended chart must have, or must not.
struct Demand {
    std::string text; ///< As the user gave it, for messages.
    bool is_prohibition = false;

    /// By the keys mark, field, channel, aggregate, scale, bin, stack and zero. All but the mark are
    /// about one and the same encoding. Values are in a chart's terms.
    std::map<std::string, std::string> tests;

    [[nodiscard]] std::optional<std::string> field() const;
};

/// Reads terms such as `bar`, `price,log` or `channel=x,field=price`. Throws InputError.
[[nodiscard]] Demand parse_demand(const std::string& text, bool is_prohibition, const Table& table);

/// All that a partial Vega-Lite spec states about its mark and channels. Throws InputError.
[[nodiscard]] std::vector<Demand> demands_of(const Json& partial, const Table& table);

/// The column that the user named. Throws InputError if there is none.
[[nodiscard]] const Column& column_called(const std::string& name, const Table& table);

/// Rules, for use beside the `general` domain's hard rules, that derive `fault(demand(N),root)` if the
/// Nth demand is not met, and `_asked(Key,Value)` for what the requirements name.
[[nodiscard]] std::string demand_rules(std::span<const Demand> demands);

} // namespace chartlore

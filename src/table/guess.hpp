#pragma once

#include "table/table.hpp"

namespace chartlore {

/// Whether it is a whole number from 1000 to 2999.
[[nodiscard]] bool is_year(double value);

/// Whether it is one from 1800 to 2100, which needs less to be taken for a year.
[[nodiscard]] bool is_likely_year(double value);

/// What a column of numbers seems to hold, by its name and values alone.
[[nodiscard]] Guess guess_for(const Column& column);

} // namespace chartlore

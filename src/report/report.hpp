#pragma once

#include "learn/learn.hpp"

namespace chartlore::report {

/// The text of report.html, for rules that were learned from all of `dataset`.
[[nodiscard]] std::string report_of(const Learned& learned, const Dataset& dataset, const Json& summary,
                                    const Observer& observer);

} // namespace chartlore::report

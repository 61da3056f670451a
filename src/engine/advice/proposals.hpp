#pragma once

#include "advise/recommend/recommend.hpp"
#include "engine/call/call.hpp"

// What `recommend` and `dashboard` share.
namespace chartlore {

namespace options {

[[nodiscard]] Option no_rows();

} // namespace options

/// With the call's `kb` and `domain`, in the first format that can write charts.
[[nodiscard]] Recommender recommender_for(const Call& call);

/// The bytes of `file`, as SVG or PNG by its name, for a spec that has no data yet.
[[nodiscard]] std::string picture_of_proposal(Json spec, const TablePtr& data, const Format& format,
                                              const std::filesystem::path& file, const Call& call);

} // namespace chartlore

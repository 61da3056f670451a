#pragma once

#include "engine/call/call.hpp"
#include "formats/reader/layout_reader.hpp"
#include "layout/model/model.hpp"

// What the layout operations share.
namespace chartlore {

namespace options {

[[nodiscard]] Option layout_source(const std::string& name, const std::string& flag, std::size_t most = 1);
[[nodiscard]] Option cell();
[[nodiscard]] Options layout_model(); ///< `model`, `coordination` and `given`.

} // namespace options

/// Those in a file or folder, or the one that is given as a value.
[[nodiscard]] std::vector<LayoutDocument> layouts_in(const Json& source, const Call& call);

/// The one under the option `layout`. Throws InputError if there are several.
[[nodiscard]] LayoutDocument only_layout(const Call& call);

/// Loads the model that suits `subject`, and gives that the call's factors.
[[nodiscard]] layout::Model model_for(layout::Layout& subject, const Call& call);

} // namespace chartlore

#pragma once

#include "advise/lint/lint.hpp"
#include "engine/call/call.hpp"
#include "engine/lint/inputs.hpp"

// What `lint` gives and writes for one chart.
namespace chartlore {

[[nodiscard]] Json lint_json(const InputChart& chart, const Lint& lint);

/// The text of the fixed spec, which is also written if the call names an output.
[[nodiscard]] std::string fixed_text(const Document& document, const Variant& fixed,
                                     const ChartReader& reader, const Call& call);

/// Replaces a spec's file by the fixed spec. False if nothing was fixed, or it is no file of its own.
bool fix_in_place(const InputChart& chart, const Variant& fixed);

} // namespace chartlore

#pragma once

#include "advise/lint/finding.hpp"

namespace chartlore {

/// Makes each fix that proves safe once the chart is drawn again: its finding is gone, none is new, and the
/// same data is shown with the same meaning. A fix for data that was misread or not found changes what is
/// shown, and may bring to light what the fault had hidden. Those findings are then fixed or reported in
/// turn.
void fix_findings(Fixed& chart, const Editor& editor, const Inspector& inspector);

} // namespace chartlore

#pragma once

#include "learn/model.hpp"

namespace chartlore {

/// Marks each new rule of `kb` that corrects a broader one as its exception. Such a rule pushes the other
/// way, and the broader one counts whatever it does. `kb` has the model's rules, in the same order.
void mark_exceptions(KnowledgeBase& kb, const Model& model, const Dataset& dataset);

} // namespace chartlore

#pragma once

#include "advise/lint/finding.hpp"

// Soft findings: what the knowledge base would rather see.
namespace chartlore {

/// At most `count` times, finds the greatest notable saving, and makes the smallest edit that wins most of it
/// for the same reason. No edit changes the faults, unless it removes them all.
void improve(Fixed& chart, const Editor& editor, std::size_t count);

/// For a chart that cannot be edited: those of its `count` costliest rules that are notable.
[[nodiscard]] std::vector<Finding> heaviest_penalties(const Variant& variant, const KnowledgeBase& kb,
                                                      std::size_t count);

} // namespace chartlore

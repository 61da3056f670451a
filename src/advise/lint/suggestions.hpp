#pragma once

#include "advise/lint/finding.hpp"

// Suggestions: what the knowledge base would rather see.
namespace chartlore {

/// At most `count` times, finds the greatest notable saving, and makes the smallest edit that wins most of it
/// for the same reason. Each is drawn, and must keep the data and its meaning and bring no finding.
void improve(Fixed& chart, const Editor& editor, const Inspector& inspector, std::size_t count);

/// Those of a chart's costliest rules that are worth a word though no edit removes them, at most `count`. If
/// edits `have_been_tried`, a learned rule must stand out more, since every chart pays for something.
[[nodiscard]] std::vector<Finding> heaviest_penalties(const Variant& variant, const Inspector& inspector,
                                                      std::size_t count, bool have_been_tried);

/// Rewards for the whole chart that it misses: those that have a severity, and at most `count` heavy ones
/// that were learned from drawn charts. No edit sets a font or a title, so such a house style would go
/// unsaid.
[[nodiscard]] std::vector<Finding> missed_rewards(const Variant& variant, const Inspector& inspector,
                                                  std::size_t count);

} // namespace chartlore

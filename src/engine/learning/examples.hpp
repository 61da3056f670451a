#pragma once

#include "corpus/corpus.hpp"
#include "engine/call/call.hpp"

namespace chartlore {

/// Adds pairs in which each of the call's examples beats the alternatives for its columns, and records what
/// became of the examples. Returns the built-in rules for their kind of chart, which may be empty. Throws
/// InputError if none has any alternative.
KnowledgeBasePtr add_examples(Corpus& corpus, const Call& call);

} // namespace chartlore

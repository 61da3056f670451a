#pragma once

#include "engine/call/call.hpp"
#include "learn/learn.hpp"

// What the operations that read a corpus share.
namespace chartlore {

namespace options {

[[nodiscard]] Option learning_domain();
[[nodiscard]] Options corpus(); ///< With `examples`, `domain`, `draw` and `allow`.
[[nodiscard]] Options training();
[[nodiscard]] Option needing_the_paper(Option option); ///< It is only for the paper's method.

} // namespace options

/// A call's corpus, and the dataset that points into it.
struct TrainingData {
    /// The charts are drawn if the call asks for that, or if `base` or `other` rules need it.
    TrainingData(const Call& call, const KnowledgeBasePtr& base, const KnowledgeBasePtr& other = nullptr);
    TrainingData(const TrainingData&) = delete;
    TrainingData& operator=(const TrainingData&) = delete;

    bool is_drawn = false;
    Corpus corpus;
    Dataset dataset;
};

[[nodiscard]] LearnOptions learn_options(const Arguments& arguments);

} // namespace chartlore

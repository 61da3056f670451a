#pragma once

#include "learn/model.hpp"

namespace chartlore {

/// What each rule of a model rests on, where the model was trained on all the dataset's pairs with `options`.
[[nodiscard]] std::vector<Evidence> gather_evidence(const Model& model, const Dataset& dataset,
                                                    const TrainOptions& options);

} // namespace chartlore

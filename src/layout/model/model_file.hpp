#pragma once

#include "chartlore/observer.hpp"
#include "layout/model/model.hpp"

#include <filesystem>
#include <optional>

// A model as JSON. The format is in docs/layouts.md.
namespace chartlore::layout {

inline constexpr int model_format = 1;

/// Throws InputError if `path` exists and is no model that this Chartlore can read.
void check_model_destination(const std::filesystem::path& path, bool force);

void save_model(const Model& model, const std::filesystem::path& path, bool force = false);

/// A file, or else a built-in's name. Throws InputError.
[[nodiscard]] Model load_model(const std::string& name_or_path);

/// The model called `name`, or else the built-in that suits `layout`, which gets the factors in `given`.
/// Throws InputError if the model has not seen one of those.
[[nodiscard]] Model model_for(Layout& layout, const std::optional<std::string>& name, const Factors& given,
                              const Observer& observer);

[[nodiscard]] Json pooling_json(const Model& model);

} // namespace chartlore::layout

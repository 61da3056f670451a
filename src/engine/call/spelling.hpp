#pragma once

#include "chartlore/error.hpp"
#include "chartlore/operation.hpp"
#include "chartlore/request.hpp"

namespace chartlore {

/// Writes out the mentions of options in the library's messages.
struct Speller {
    Spelling spelling = Spelling::keywords;
    const Operation* operation = nullptr; ///< Whose options come first, where several have one name.

    [[nodiscard]] std::string operator()(const std::string& text) const;
    [[nodiscard]] InputError operator()(const InputError& error) const;
};

} // namespace chartlore

#pragma once

#include "domain/domain.hpp"
#include "support/json.hpp"

namespace chartlore {

inline constexpr int domain_format = 1;

/// Checks a domain's definition and compiles its prior knowledge to ASP. Throws InputError with
/// the path of the faulty value.
[[nodiscard]] Domain compile_domain(const Json& definition);

/// Throws InputError unless `raw_asp` is fit to be a domain's own rules.
void check_helpers(const std::string& raw_asp);

} // namespace chartlore

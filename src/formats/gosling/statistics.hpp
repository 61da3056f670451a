#pragma once

#include "support/json.hpp"

#include <optional>

namespace chartlore::gosling {

/// What is known of a spec's data, which Chartlore never fetches: what was given beside the spec, or else
/// what the spec lets on. The format is in docs/genomics.md.
class Statistics {
  public:
    /// `given` may be null. Throws InputError with the path of a faulty value.
    explicit Statistics(Json given = nullptr);

    [[nodiscard]] const Json& given() const { return given_; }

    /// "dense" or "sparse".
    [[nodiscard]] std::string density(const Json& data) const;

    /// How many categories a nominal channel shows.
    [[nodiscard]] std::optional<double> cardinality(const Json& channel, const Json& data) const;

    /// The URLs that were given but are not among `used`.
    [[nodiscard]] std::vector<std::string> unused_urls(const std::vector<std::string>& used) const;

  private:
    /// The last value given at `pointer` for this data, or null.
    [[nodiscard]] Json stated(const Json& data, const Json::json_pointer& pointer) const;

    Json given_;
};

} // namespace chartlore::gosling

#pragma once

#include "chartlore/operation.hpp"
#include "chartlore/request.hpp"
#include "support/access.hpp"

#include <optional>
#include <span>

namespace chartlore {

/// A request's options, checked against their declarations. To ask for one that is not declared is a bug, and
/// throws std::logic_error.
class Arguments {
  public:
    /// Both must outlive it. Throws InputError for an unknown option, a bad value or a bad combination.
    Arguments(const Operation& operation, const Request& request);

    [[nodiscard]] bool is_declared(std::string_view name) const;
    [[nodiscard]] bool takes_list(std::string_view name) const { return declared(name).most_items > 1; }

    /// Whether it was given, as a value or a handle. A flag that is off and an empty list were not.
    [[nodiscard]] bool has(const std::string& name) const;

    /// As given, or else its default, or else null. One that takes a list always is a list.
    [[nodiscard]] const Json& operator[](const std::string& name) const;

    template <class T = std::string>
    [[nodiscard]] std::optional<T> optional(const std::string& name) const {
        const Json& value = (*this)[name];
        return value.is_null() ? std::nullopt : std::optional<T>{value.get<T>()};
    }

    [[nodiscard]] std::optional<std::filesystem::path> path(const std::string& name) const {
        return optional(name);
    }
    [[nodiscard]] std::vector<std::string> texts(const std::string& name) const { return (*this)[name]; }
    [[nodiscard]] Paths paths(const std::string& name) const;

    /// The command that gives the same options, apart from those `left_out`. None if some value is no path,
    /// word or number.
    [[nodiscard]] std::optional<std::vector<std::string>>
    command_line(std::span<const std::string> left_out) const;

  private:
    [[nodiscard]] const Option& declared(std::string_view name) const;
    void check_combination(const Option& one) const;

    const Operation* operation_;
    const Request* request_;
    std::map<std::string, const Json*> given_;
    std::map<std::string, Json> wrapped_; ///< A lone item that stands for a list of itself.
};

} // namespace chartlore
